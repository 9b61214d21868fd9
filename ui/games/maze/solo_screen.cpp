#include "ui/games/maze/solo_screen.h"

#include "core/formats/json/board_levels.h"
#include "core/games/maze/maze_file.h"
#include "core/level/theme.h"
#include "core/library/library.h"
#include "ui/art/medals.h"
#include "ui/games/maze/maze_animation.h"
#include "ui/games/maze/maze_view.h"
#include "ui/play/cards/choice_card.h"
#include "ui/settings/preferences.h"

#include <QKeyEvent>
#include <QToolButton>

namespace lc::race {
namespace {

constexpr int ticksToCard = maze::ticksPerSecond * 2 / 3;
constexpr int ticksOfConfetti = maze::ticksPerSecond * 2;

QJsonObject themeWithWalls(const MazeTheme& walls) {
    return walls.name.isEmpty() ? QJsonObject() : QJsonObject{{"name", walls.name}};
}

} // namespace

SoloScreen::SoloScreen(Library& library, Preferences& preferences)
    : RunningScreen(preferences), m_library(library),
      m_previous(addButton("step-back", tr("Previous level (Page Up)"), [this] { changeLevel(-1); })),
      m_next(addButton("step-forward", tr("Next level (Page Down)"), [this] { changeLevel(1); })),
      m_saveAnimation(addButton("share", tr("Save as animated GIF…"), [this] { saveAnimation(); })),
      m_share(addButton("globe", tr("Share this maze"), [this] { share(); })) {
    addButton("retry", tr("Start again"), [this] { restart(); });
    addButton("pause", tr("Pause"), [this] { setPaused(m_phase != Phase::Paused); });
    connect(&ticker(), &Ticker::ticked, this, &SoloScreen::tick);
    connect(&ticker(), &Ticker::frameDue, this, &SoloScreen::showFrame);
    connect(&preferences, &Preferences::promptsChanged, this, [this] {
        if (m_ticks == 0)
            setPrompt(controlsText());
    });
}

void SoloScreen::start(const maze::Maze& maze, const MazeTheme& walls, int level,
                       const std::optional<BoardToPlay>& given) {
    m_maze = maze;
    m_walls = walls;
    m_level = level;
    m_given = given;
    m_best.reset();
    m_ghost.reset();
    restart();
    emit themeChanged();
}

void SoloScreen::playLevel(int level) {
    start(maze::Maze(maze::endlessSize(level), static_cast<quint32>(level)), MazeTheme::numbered(level), level, {});
}

void SoloScreen::playMaze(const maze::Maze& maze, const MazeTheme& walls) {
    start(maze, walls, 0, {});
}

void SoloScreen::playGiven(const maze::Maze& maze, const BoardToPlay& given) {
    start(maze, MazeTheme::named(themeOf(given.level).value("name").toString()), 0, given);
    if (given.story.isEmpty())
        return;
    m_phase = Phase::Paused;
    ticker().stop();
    auto* card = new ChoiceCard(given.level.name, {});
    card->setText(given.story);
    card->addChoice(primaryButton(tr("Play"), "play"), [this] { setPaused(false); });
    card->addChoice(pushButton(tr("Leave the maze"), "back"), [this] { emit left(); });
    showCard(card, 1);
}

QJsonObject SoloScreen::theme() const {
    return m_given ? themeOf(m_given->level) : m_level > 0 ? QJsonObject() : themeWithWalls(m_walls);
}

void SoloScreen::share() {
    const Result<Pack> pack = maze::toPack(m_maze);
    if (!pack) {
        emit errorOccurred(pack.message());
        return;
    }
    emit shareRequested(m_given ? m_given->level
                                : withTheme(formats::levelsWithBoards(*pack).first(), themeWithWalls(m_walls)),
                        m_share->mapToGlobal(m_share->rect().bottomLeft()));
}

void SoloScreen::raceAgainst(const maze::Maze& maze, const Timeline<maze::Stick>& run, const QString& name) {
    playMaze(maze, MazeTheme::numbered(1));
    m_ghost = Ghost{name, run, maze::Run(maze)};
    m_saveAnimation->show();
    const maze::Run end = playTimeline(m_ghost->run, run);
    const QString who = name.isEmpty() ? tr("The ghost") : name;
    setPrompt(end.isOver() ? tr("%1 reached the flag in %2. Set off to race that run.")
                                 .arg(who, timeText(maze::millisecondsOf(end.tick())))
                           : tr("%1 did not reach the flag. Set off to race that run.").arg(who));
    showFrame(0, 0);
}

void SoloScreen::saveAnimation() {
    if (m_ghost)
        emit animationSaveRequested(tr("Maze"),
                                    animatedRunOf(m_maze, m_walls, m_ghost->sticks, {.name = m_ghost->name}));
}

void SoloScreen::changeLevel(int by) {
    if (m_level > 0 && m_level + by >= 1 && m_level + by <= m_library.endlessProgress().levelReached())
        playLevel(m_level + by);
}

void SoloScreen::restart() {
    m_phase = Phase::Ready;
    m_position = m_before = maze::startPosition;
    m_heading = {};
    if (m_ghost)
        m_ghost->run = maze::Run(m_maze);
    m_ticks = m_ticksSinceWin = 0;
    m_avatar = m_library.currentProfile().avatar;
    if (m_level > 0)
        m_best = m_library.endlessProgress().bestTime(m_level);
    m_saveAnimation->setVisible(m_ghost.has_value());
    m_previous->setVisible(m_level > 0);
    m_previous->setEnabled(m_level > 1);
    m_next->setVisible(m_level > 0);
    m_next->setEnabled(m_level < m_library.endlessProgress().levelReached());
    const QString facts = tr("%1 × %1, seed %2").arg(m_maze.size()).arg(m_maze.seed());
    if (m_given)
        setTitle(m_given->level.name, m_given->subtitle.isEmpty() ? facts : m_given->subtitle);
    else
        setTitle(m_level > 0 ? tr("Endless: level %L1").arg(m_level) : tr("Your maze"), facts);
    setPrompt(controlsText());
    view().setRenderer({m_maze, m_walls});
    view().renderer().walkTo({0, 0});
    hideCard();
    showFrame(0, 0);
    if (isVisible())
        ticker().start();
}

int SoloScreen::milliseconds() const {
    return maze::millisecondsOf(m_ticks);
}

void SoloScreen::tick() {
    m_before = m_position;
    if (m_phase == Phase::Won) {
        if (++m_ticksSinceWin == ticksToCard)
            showWin();
        if (m_ticksSinceWin >= ticksOfConfetti)
            ticker().stop();
        // The run ends on the cell's edge; the runner is seen to walk on to the flag.
        m_position += (maze::middleOf(m_maze.home()) - m_position) / 8;
        return;
    }
    const maze::Stick stick = maze::steer(m_maze, m_position, push());
    if (!stick.isNeutral()) {
        if (std::exchange(m_phase, Phase::Running) == Phase::Ready)
            setPrompt(tr("The beads lead back to the start. Lighter ground is where you have been."));
        m_heading = QPointF(stick.x, stick.y);
    }
    if (m_phase != Phase::Running)
        return;
    ++m_ticks;
    if (m_ghost && m_ticks <= m_ghost->sticks.lastTick)
        m_ghost->run.advance(m_ghost->sticks.at(m_ticks));
    m_position = maze::step(m_maze, m_position, stick);
    if (maze::cellOf(m_position) != maze::cellOf(m_before)) {
        view().renderer().walkTo(maze::cellOf(m_position));
        emit soundRequested(Sound::Step);
    }
    if (maze::isHome(m_maze, m_position))
        win();
}

void SoloScreen::win() {
    m_phase = Phase::Won;
    m_heading = {};
    view().showConfetti();
    setPrompt(tr("You reached the flag in %1.").arg(timeText(milliseconds())));
    emit soundRequested(Sound::Win);
    if (m_level == 0)
        return;
    m_library.recordEndlessTime({m_level, milliseconds()}, this,
                                [this](const QString& notice) { emit errorOccurred(notice); });
    m_next->setEnabled(true);
}

void SoloScreen::showWin() {
    const int time = milliseconds();
    const int par = maze::millisecondsOf(maze::parTicks(m_maze));
    const int silver = maze::millisecondsOf(maze::silverTicks(maze::parTicks(m_maze)));
    const Medal medal = time <= par ? Medal::Gold : time <= silver ? Medal::Silver : Medal::Bronze;
    QStringList lines{m_level > 0 ? tr("Level %L1 is cleared.").arg(m_level) : tr("The maze is cleared.")};
    if (m_best)
        lines.append(
            (time < *m_best ? tr("A new best time! It was %1.") : tr("Your best time is %1.")).arg(timeText(*m_best)));
    lines.append(medal == Medal::Gold     ? tr("Gold, for %1 or less.").arg(timeText(par))
                 : medal == Medal::Silver ? tr("Silver. Gold takes %1.").arg(timeText(par))
                                          : tr("Bronze. Silver takes %1.").arg(timeText(silver)));
    if (m_given && !m_given->ending.isEmpty())
        lines.append('\n' + m_given->ending);
    m_best = std::min(m_best.value_or(time), time);

    auto* card = new ChoiceCard(timeText(time), medalSprite(medal));
    card->setText(lines.join('\n'));
    if (m_level > 0) {
        card->addChoice(primaryButton(tr("Next level"), "next"), [this] { playLevel(m_level + 1); });
        card->addChoice(pushButton(tr("Run it again"), "retry"), [this] { restart(); });
    } else if (m_given) {
        card->addChoice(primaryButton(m_given->nextText, "next"), [this] { emit playedThrough(); });
        card->addChoice(pushButton(tr("Run it again"), "retry"), [this] { restart(); });
    } else {
        card->addChoice(primaryButton(tr("Run it again"), "retry"), [this] { restart(); });
    }
    card->addChoice(pushButton(tr("Leave the maze"), "back"), [this] { emit left(); });
    showCard(card, 0.5);
}

void SoloScreen::setPaused(bool paused) {
    if (m_phase == Phase::Won || paused == (m_phase == Phase::Paused))
        return;
    if (!paused) {
        m_phase = m_ticks > 0 ? Phase::Running : Phase::Ready;
        hideCard();
        ticker().start();
        return;
    }
    m_phase = Phase::Paused;
    ticker().stop();
    releaseInput();
    auto* card = new ChoiceCard(tr("Paused"), {});
    card->addChoice(primaryButton(tr("Resume"), "play"), [this] { setPaused(false); });
    card->addChoice(pushButton(tr("Start again"), "retry"), [this] { restart(); });
    card->addChoice(pushButton(tr("Leave the maze"), "back"), [this] { emit left(); });
    showCard(card, 1);
}

void SoloScreen::showFrame(qreal fraction, qreal seconds) {
    const QPointF place = maze::inCells(m_before) + maze::inCells(m_position - m_before) * fraction;
    QList<RunnerSprite> runners{{.place = view().renderer().clearOfWalls(place),
                                 .avatar = m_avatar,
                                 .heading = m_heading,
                                 .isMoving = m_position != m_before,
                                 .isOwn = m_phase == Phase::Ready}};
    if (m_ghost)
        runners.prepend(RunnerSprite{.place = view().renderer().clearOfWalls(maze::inCells(m_ghost->run.position())),
                                     .name = m_ghost->name});
    view().setRunners(runners);
    view().frame(place, seconds);
    QList<HudItem> hudItems{{"clock", tr("Time"), clockText(milliseconds())},
                            {"trophy", tr("Best"), m_best ? clockText(*m_best) : "-"}};
    if (m_level > 0)
        hudItems.prepend({"race-maze-flag", tr("Level"), QString::number(m_level)});
    setHudItems(hudItems);
}

void SoloScreen::keyPressEvent(QKeyEvent* event) {
    const std::optional<Control> control = preferences()->keys.controlOf(*event);
    const bool isFresh = !event->isAutoRepeat();
    const bool isUnderWay = m_phase == Phase::Running || m_phase == Phase::Paused;
    if (isFresh && (control == Control::Pause || (event->key() == Qt::Key_Escape && isUnderWay)))
        setPaused(m_phase != Phase::Paused);
    else if (isFresh && control == Control::Retry)
        restart();
    else if (!control && (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown))
        changeLevel(event->key() == Qt::Key_PageUp ? -1 : 1);
    else
        RunningScreen::keyPressEvent(event);
}

void SoloScreen::pressPad(Control control) {
    if (control == Control::Pause)
        setPaused(m_phase != Phase::Paused);
    else if (control == Control::Retry)
        restart();
    // Not during a run, which a finger that brushes a shoulder button would end.
    else if ((control == Control::Undo || control == Control::Redo) && m_phase != Phase::Running)
        changeLevel(control == Control::Undo ? -1 : 1);
}

void SoloScreen::focusOutEvent(QFocusEvent* event) {
    RunningScreen::focusOutEvent(event);
    setPaused(true);
}

void SoloScreen::showEvent(QShowEvent* /*event*/) {
    if (m_phase != Phase::Paused)
        ticker().start();
}

void SoloScreen::hideEvent(QHideEvent* /*event*/) {
    setPaused(true);
    ticker().stop();
}

} // namespace lc::race
