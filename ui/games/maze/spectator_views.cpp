#include "ui/games/maze/spectator_views.h"

#include "core/games/maze/maze_file.h"
#include "core/level/rules_adapter.h"
#include "ui/games/maze/maze_screen.h"

namespace lc {
namespace {

class MazeSpectatorUi final : public SpectatorUi {
public:
    explicit MazeSpectatorUi(QWidget* projector)
        : SpectatorUi(projector), m_ghosts(new MazeGhosts(projector)), m_race(new RaceSpectatorView(projector)) {
        connect(m_ghosts, &MazeGhosts::finished, this, &SpectatorUi::ghostsFinished);
    }

    QWidget* raceView() const override { return m_race; }
    QWidget* ghostView() const override { return m_ghosts; }
    void setTextScale(qreal scale) override {
        m_race->setTextScale(scale);
        m_ghosts->setTextScale(scale);
    }
    void showRace(const race::RoomState& state) override { m_race->setState(state); }
    void playGhosts(const QJsonObject& board, const QList<ClubRun>& runs) override { m_ghosts->play(board, runs); }
    void stopGhosts() override { m_ghosts->stop(); }

private:
    MazeGhosts* m_ghosts;
    RaceSpectatorView* m_race;
};

} // namespace

SpectatorUi* makeMazeSpectatorUi(QWidget* projector) {
    return new MazeSpectatorUi(projector);
}

RaceSpectatorView::RaceSpectatorView(QWidget* parent) : race::MazeView(parent) {
    setMinimumSize(0, 0);
    setShowsWhole(true);
    connect(&m_ticker, &Ticker::frameDue, this, [this](qreal /*fraction*/, qreal seconds) { showFrame(seconds); });
}

void RaceSpectatorView::setState(const race::RoomState& state) {
    const race::RoomState& before = m_watcher.state();
    if (state.maze.size() > 0 && (state.round != before.round || state.maze.size() != before.maze.size()))
        setRenderer({state.maze, race::MazeTheme::numbered(state.round)});
    if (state.phase == race::Phase::Results && before.phase != state.phase && state.lastResult &&
        state.lastResult->winner != 0)
        showConfetti();
    m_watcher.update(state);
}

void RaceSpectatorView::showFrame(qreal seconds) {
    const race::RoomState& state = m_watcher.state();
    QList<race::RunnerSprite> sprites;
    for (const race::RunnerView& runner : m_watcher.runners()) {
        const auto player = std::ranges::find(state.standings, runner.id, &race::Player::id);
        if (player == state.standings.end())
            continue;
        sprites.append(race::RunnerSprite{.place = renderer().clearOfWalls(runner.position),
                                          .avatar = player->avatar,
                                          .heading = runner.heading,
                                          .isMoving = runner.isMoving,
                                          .isCrowned = state.lastResult && state.lastResult->winner == runner.id,
                                          .name = player->name});
    }
    setRunners(sprites);
    setAnnouncement(announcement());
    frame({}, seconds);
}

race::Announcement RaceSpectatorView::announcement() const {
    const race::RoomState& state = m_watcher.state();
    if (state.phase == race::Phase::Countdown)
        return {.digits = QString::number(std::max(1, (state.msLeft + 999) / 1000))};
    if (state.phase != race::Phase::Results)
        return {};
    const race::RoundResult result = state.lastResult.value_or(race::RoundResult());
    if (result.winner == 0)
        return {.title = tr("Time is up"), .text = tr("Nobody reached the flag.")};
    const auto winner = std::ranges::find(state.standings, result.winner, &race::Player::id);
    return {.title = tr("%1 wins!").arg(result.winnerName),
            .text = race::timeText(result.milliseconds),
            .runner = race::RunnerSprite{.avatar = winner != state.standings.end() ? winner->avatar : QString(),
                                         .isCrowned = true}};
}

void RaceSpectatorView::showEvent(QShowEvent* /*event*/) {
    m_ticker.start();
}

void RaceSpectatorView::hideEvent(QHideEvent* /*event*/) {
    m_ticker.stop();
}

MazeGhosts::MazeGhosts(QWidget* parent) : race::MazeView(parent) {
    setMinimumSize(0, 0);
    setShowsWhole(true);
    m_ticker.setRate(maze::ticksPerSecond);
    connect(&m_ticker, &Ticker::ticked, this, &MazeGhosts::tick);
    connect(&m_ticker, &Ticker::frameDue, this, [this](qreal /*fraction*/, qreal seconds) {
        QList<race::RunnerSprite> sprites;
        for (const Ghost& ghost : std::as_const(m_ghosts)) {
            // The best is drawn last, over the others.
            sprites.prepend(ghost.sprite);
            sprites.first().place = renderer().clearOfWalls(maze::inCells(ghost.run.position()));
        }
        setRunners(sprites);
        frame({}, seconds);
    });
}

void MazeGhosts::play(const QJsonObject& board, const QList<ClubRun>& runs) {
    stop();
    const Result<maze::Maze> walls = maze::fromJson(board);
    if (!walls || runs.isEmpty())
        return;
    setRenderer({*walls, race::MazeTheme::numbered(1)});
    int slowest = 0;
    for (const ClubRun& run : runs) {
        if (const Checked<Timeline<maze::Stick>> sticks = maze::timelineOf(plainReplay(run.replay)))
            m_ghosts.append(Ghost{{.avatar = run.hero, .name = run.nickname}, *sticks, maze::Run(*walls)});
        slowest = std::max(slowest, run.elapsedTicks);
    }
    m_ticksLeft = std::min(slowest + secondsAfterGhosts * maze::ticksPerSecond,
                           runs.first().elapsedTicks + secondsForSlowGhosts * maze::ticksPerSecond);
    m_ticker.start();
}

void MazeGhosts::stop() {
    m_ticker.stop();
    m_ghosts.clear();
}

void MazeGhosts::tick() {
    for (Ghost& ghost : m_ghosts) {
        const maze::Stick stick = ghost.run.isOver() ? maze::Stick() : ghost.sticks.at(ghost.run.tick() + 1);
        ghost.run.advance(stick);
        ghost.sprite.isMoving = !stick.isNeutral();
        ghost.sprite.heading = QPointF(stick.x, stick.y);
    }
    if (--m_ticksLeft > 0)
        return;
    m_ticker.stop();
    emit finished();
}

} // namespace lc
