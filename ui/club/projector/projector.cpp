#include "ui/club/projector/projector.h"

#include "ui/art/sprites.h"
#include "ui/club/club_captions.h"
#include "ui/club/projector/level_ghosts.h"
#include "ui/library/common/captions.h"
#include "ui/pictures/level_painter.h"
#include "ui/play/spectator_ui.h"

#include <QPointer>

namespace lc {
namespace {

// In units.
constexpr qreal slideMargin = 26;
constexpr qreal slideGap = 22;
constexpr qreal headingHeight = 92;
constexpr qreal wideJoinPanel = 480;
constexpr qreal narrowJoinPanel = 290;
constexpr qreal countdownWidth = 210;

constexpr int mostGhosts = 8;
constexpr int lastSeconds = 10;
constexpr int secondsPerPage = 8;

int wholeSecondsLeft(const club::Snapshot& club) {
    return club.round ? static_cast<int>((club.round->msLeft() + 999) / 1000) : 0;
}

QList<slides::BoardLine> linesOf(const club::Board& board, const club::LevelStatus& level) {
    QList<slides::BoardLine> lines;
    for (const club::Standing& line : board.mid(0, slides::Ranking::mostLines)) {
        const QString time = captions::clubTime(level, line.elapsedTicks);
        // A maze has no score.
        lines.append(level.maze.isEmpty()
                         ? slides::BoardLine{line.rank, {line.nickname, line.hero}, captions::number(line.score), time}
                         : slides::BoardLine{line.rank, {line.nickname, line.hero}, time, {}});
    }
    return lines;
}

SpectatorUi* spectatorUiAmong(const GameUiList& games, QWidget* projector) {
    for (const GameUi& ui : games) {
        if (ui.screens.makeSpectatorUi != nullptr)
            return ui.screens.makeSpectatorUi(projector);
    }
    qFatal("No game has races");
}

} // namespace

std::pair<QRectF, QRectF> Projector::Areas::split(qreal share) const {
    const qreal first = (body.width() - slideGap) * share;
    return {QRectF(body.topLeft(), QSizeF(first, body.height())), body.adjusted(first + slideGap, 0, 0, 0)};
}

Projector::Projector(Presentation& presentation, const GameUiList& games, QWidget* parent)
    : QWidget(parent), m_presentation(presentation), m_join(new slides::PartOf<slides::JoinPanel>("join", this)),
      m_heading(new slides::PartOf<slides::Heading>("heading", this)),
      m_countdown(new slides::PartOf<slides::Countdown>("countdown", this)),
      m_wall(new slides::PartOf<slides::GuestWall>("wall", this)),
      m_ranking(new slides::PartOf<slides::Ranking>("ranking", this)),
      m_winners(new slides::PartOf<slides::Winners>("winners", this)),
      m_leaders(new slides::PartOf<slides::LevelLeaders>("leaders", this)),
      m_picture(new slides::PartOf<slides::Picture>("picture", this)), m_levelGhosts(new LevelGhosts(games, this)),
      m_spectator(spectatorUiAmong(games, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Projector"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (QWidget* stage : QList<QWidget*>{m_levelGhosts, m_spectator->ghostView(), m_spectator->raceView()})
        stage->hide();
    m_clock.setInterval(100);
    connect(&m_clock, &QTimer::timeout, this, &Projector::refresh);
    connect(&presentation, &Presentation::changed, this, &Projector::refresh);
    connect(&presentation.host(), &club::Host::raceChanged, m_spectator, &SpectatorUi::showRace);
    // Each time round brings the runs that are the best by then.
    const auto playAgain = [this] {
        m_ghostLevel.clear();
        refresh();
    };
    connect(m_levelGhosts, &LevelGhosts::finished, this, playAgain, Qt::QueuedConnection);
    connect(m_spectator, &SpectatorUi::ghostsFinished, this, playAgain, Qt::QueuedConnection);
}

void Projector::paintEvent(QPaintEvent* /*event*/) {
    const slides::SlidePainter backdrop(*this, m_unit);
}

void Projector::resizeEvent(QResizeEvent* /*event*/) {
    m_unit = std::max(0.05, std::min(width() / slides::leastSize.width(), height() / slides::leastSize.height()));
    m_spectator->setTextScale(m_unit * 1.4);
    refresh();
}

void Projector::showEvent(QShowEvent* /*event*/) {
    m_guestsHeard = m_presentation.snapshot().guests.size();
    m_secondHeard = wholeSecondsLeft(m_presentation.snapshot());
    refresh();
}

void Projector::hideEvent(QHideEvent* /*event*/) {
    m_clock.stop();
    stopGhosts();
}

void Projector::refresh() {
    using View = Presentation::View;
    if (!isVisible())
        return;
    const View view = m_presentation.view();
    const club::LevelStatus* level = m_presentation.level();
    m_shown.clear();
    if (view != View::Ghosts || level == nullptr)
        stopGhosts();
    if (level == nullptr || view == View::Welcome)
        showWelcome();
    else if (view == View::Pack)
        showPack();
    else if (view == View::Level)
        showLevel(*level);
    else if (view == View::Round)
        showRound(*level);
    else if (view == View::Ghosts)
        showGhosts(*level);
    else
        showRace();
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!m_shown.contains(part))
            part->hide();
    }
    if (view != View::Pack && !m_presentation.isRoundRunning())
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();
    playSounds();
}

void Projector::playSounds() {
    const club::Snapshot& club = m_presentation.snapshot();
    if (std::exchange(m_guestsHeard, club.guests.size()) < club.guests.size() && m_wall->isVisible())
        emit soundRequested(Sound::Coin);
    const int left = wholeSecondsLeft(club);
    if (const int before = std::exchange(m_secondHeard, left); before != left && club.round && left <= lastSeconds / 2)
        emit soundRequested(left > 0 ? Sound::Countdown : Sound::Win);
}

template <typename Content>
void Projector::put(slides::PartOf<Content>* part, const QRectF& box, const Content& content) {
    part->setContent(content);
    part->place(box, m_unit);
    m_shown.append(part);
}

void Projector::putStage(QWidget* stage, const QRectF& box) {
    stage->setGeometry(slides::inPoints(box, m_unit));
    stage->show();
    m_shown.append(stage);
}

Projector::Areas Projector::beside(qreal joinWidth) {
    const club::Snapshot& club = m_presentation.snapshot();
    QRectF room = QRectF(QPointF(), QSizeF(size()) / m_unit).marginsRemoved(QMarginsF() + slideMargin);
    if (joinWidth > 0) {
        const QString warning = club.isLocked      ? tr("The room is locked.")
                                : club.isOnNetwork ? QString()
                                                   : tr("Phones cannot join yet: the club is not open to a network.");
        put(m_join, {room.topLeft(), QSizeF(joinWidth, room.height())}, {club.urls.value(0), club.code, warning});
        room.setLeft(room.left() + joinWidth + slideMargin);
    }
    Areas areas{{room.topLeft(), QSizeF(room.width(), headingHeight)}, room.adjusted(0, headingHeight + 12, 0, 0)};
    // A round's clock stays in sight whatever else is shown.
    const bool isRoundView = m_presentation.view() == Presentation::View::Round;
    if (const bool runs = m_presentation.isRoundRunning(); runs || isRoundView) {
        const int seconds = club.round ? wholeSecondsLeft(club) : m_presentation.roundSeconds();
        put(m_countdown, {room.right() - countdownWidth, room.top(), countdownWidth, headingHeight},
            {seconds,
             !runs                    ? art_colours::pale
             : seconds <= lastSeconds ? art_colours::red
                                      : art_colours::gold,
             club.round ? 1.0 * seconds / std::max(1, club.round->seconds) : 1.0});
        areas.heading.setRight(room.right() - countdownWidth - slideGap);
    }
    return areas;
}

void Projector::showWelcome() {
    const club::Snapshot& club = m_presentation.snapshot();
    const Areas areas = beside(wideJoinPanel);
    slides::GuestWall wall{.whenEmpty = tr("Who will be the first?")};
    int present = 0;
    for (const club::Guest& guest : club.guests) {
        if (guest.isPresent)
            m_guestsSeen.insert(guest.id);
        // A phone whose screen goes dark keeps its card, so that the others do not jump about.
        if (guest.isRemoved || !m_guestsSeen.contains(guest.id))
            continue;
        wall.people.append(slides::Person{guest.nickname, guest.hero, !guest.isPresent});
        present += guest.isPresent ? 1 : 0;
    }
    put(m_heading, areas.heading, {club.name, tr("%Ln guest(s) here", nullptr, present)});
    put(m_wall, areas.body, wall);
}

void Projector::showPack() {
    const club::Snapshot& club = m_presentation.snapshot();
    const Areas areas = beside(narrowJoinPanel);
    slides::Ranking ranking{.whenEmpty = tr("Win a level to get on the board.")};
    for (const club::Standing& line : club.board.mid(0, slides::Ranking::mostLines)) {
        ranking.lines.append(slides::BoardLine{line.rank,
                                               {line.nickname, line.hero},
                                               captions::number(line.points),
                                               tr("%Ln level(s)", nullptr, line.levelsWon)});
    }
    constexpr qsizetype perPage = slides::LevelLeaders::mostLines;
    // Pages on which nothing has been won are passed over.
    QList<qsizetype> pageStarts;
    for (qsizetype place = 0; place < club.levels.size(); ++place) {
        const qsizetype start = place - place % perPage;
        if (!club.levels[place].board.isEmpty() && !pageStarts.endsWith(start))
            pageStarts.append(start);
    }
    if (m_leaders->isHidden())
        m_sincePackShown.start();
    const qsizetype first = pageStarts.value(m_sincePackShown.elapsed() / 1000 / secondsPerPage %
                                             std::max<qsizetype>(1, pageStarts.size()));
    slides::LevelLeaders leaders;
    for (qsizetype place = first; place < std::min(first + perPage, club.levels.size()); ++place) {
        const club::Board& board = club.levels[place].board;
        leaders.lines.append(slides::LevelLeaders::Line{captions::numberedLevel(club, place),
                                                        {board.value(0).nickname, board.value(0).hero},
                                                        static_cast<int>(board.size())});
    }
    const auto [left, right] = areas.split(0.6);
    put(m_heading, areas.heading, {club.name, tr("Points from every level")});
    put(m_ranking, left, ranking);
    put(m_leaders, right, leaders);
}

void Projector::showLevel(const club::LevelStatus& level) {
    const Areas areas = beside(narrowJoinPanel);
    QString note = tr("Won by %Ln guest(s)", nullptr, static_cast<int>(level.board.size()));
    if (!level.maker.isEmpty())
        note += " · " + tr("Made by %1").arg(level.maker);
    const auto [left, right] = areas.split(0.44);
    put(m_heading, areas.heading, {captions::clubLevel(level), note});
    putPicture(level, left);
    put(m_ranking, right, {linesOf(level.board, level), tr("Nobody has won this level yet.")});
}

void Projector::showRound(const club::LevelStatus& level) {
    const std::optional<club::Round>& round = m_presentation.snapshot().round;
    const bool isOver = round && !m_presentation.isRoundRunning();
    const QList<slides::BoardLine> lines = round ? linesOf(round->board, level) : QList<slides::BoardLine>();
    const Areas areas = beside(narrowJoinPanel);
    const auto [left, right] = areas.split(isOver ? 0.54 : 0.44);
    put(m_heading, areas.heading,
        {captions::clubLevel(level), !round   ? tr("Get ready for a timed round")
                                     : isOver ? tr("Time is up")
                                              : tr("Your best run counts. Go!")});
    if (isOver && !lines.isEmpty())
        put(m_winners, left, {lines.mid(0, 3)});
    else
        putPicture(level, left);
    put(m_ranking, right,
        {lines, !round   ? tr("Everyone plays this level against the clock.")
                : isOver ? tr("Nobody won this round.")
                         : tr("Who will be the first?")});
}

void Projector::showGhosts(const club::LevelStatus& level) {
    const std::optional<club::Round>& round = m_presentation.snapshot().round;
    const bool hasRound = round && round->levelId == level.id;
    const bool isOfRound = hasRound && !round->board.isEmpty();
    const club::Board& board = isOfRound ? round->board : level.board;
    // They would show the way, and where the hidden bombs are, to those who are still trying.
    const bool mustWait = hasRound && m_presentation.isRoundRunning();
    // The name of a guest who was removed or renamed must not stay on the wall until the runs end.
    const bool isOutdated = std::ranges::any_of(m_ghostBoard, [&board](const club::Standing& shown) {
        return std::ranges::find(board, shown.nickname, &club::Standing::nickname) == board.end();
    });
    if (isOutdated || mustWait)
        stopGhosts();
    if (!mustWait && m_ghostLevel != level.id && !board.isEmpty())
        fetchGhosts(level, board.mid(0, mostGhosts));

    const Areas areas = beside(0);
    const auto [left, right] = areas.split(0.67);
    put(m_heading, areas.heading,
        {captions::clubLevel(level), mustWait    ? tr("The ghosts come when the time is up")
                                     : isOfRound ? tr("The round’s best runs, together")
                                                 : tr("The best runs, together")});
    if (m_ghostBoard.isEmpty())
        putPicture(level, left);
    else
        putStage(level.maze.isEmpty() ? m_levelGhosts : m_spectator->ghostView(), left);
    put(m_ranking, right,
        {linesOf(m_ghostBoard.isEmpty() ? board.mid(0, mostGhosts) : m_ghostBoard, level),
         tr("Nobody has won this level yet.")});
}

void Projector::fetchGhosts(const club::LevelStatus& level, const club::Board& board) {
    if (!m_ghostLevel.isEmpty())
        stopGhosts();
    m_ghostLevel = level.id;
    QList<qint64> runIds;
    for (const club::Standing& line : board)
        runIds.append(line.runId);
    m_presentation.host().fetchReplays(
        runIds, [this, alive = QPointer(this), fetch = ++m_ghostFetches, level, board](const auto& runs) {
            if (!alive || fetch != m_ghostFetches)
                return;
            if (!runs || runs->isEmpty()) {
                QTimer::singleShot(std::chrono::seconds(secondsAfterGhosts), this, &Projector::stopGhosts);
                return;
            }
            m_ghostBoard = board;
            if (level.maze.isEmpty())
                m_levelGhosts->play(level.level, *runs);
            else
                m_spectator->playGhosts(level.maze, *runs);
            refresh();
        });
}

void Projector::stopGhosts() {
    if (m_ghostLevel.isEmpty() && m_ghostBoard.isEmpty())
        return;
    ++m_ghostFetches;
    m_ghostLevel.clear();
    m_ghostBoard.clear();
    m_levelGhosts->stop();
    m_spectator->stopGhosts();
}

void Projector::showRace() {
    const std::optional<club::RaceStatus>& status = m_presentation.snapshot().race;
    const QList<race::Player> players = status ? status->players : QList<race::Player>();
    if (!status || status->phase == race::Phase::Lobby) {
        const Areas areas = beside(narrowJoinPanel);
        slides::GuestWall wall{.whenEmpty = status ? tr("The race is open. Join it on your screen.")
                                                   : tr("Everyone runs the same maze. The first to the flag wins.")};
        for (const race::Player& player : players)
            wall.people.append(slides::Person{player.name, player.avatar, !player.isPresent});
        put(m_heading, areas.heading,
            {tr("Maze race"), status ? tr("In LevelCrafter, join %1").arg(status->url.toString()) : tr("Get ready")});
        put(m_wall, areas.body, wall);
        return;
    }
    slides::Ranking ranking{.whenEmpty = tr("Who will be the first?")};
    for (const race::Player& player : players.mid(0, slides::Ranking::mostLines)) {
        if (player.wins == 0)
            break;
        const auto rank = std::ranges::find(players, player.wins, &race::Player::wins) - players.begin() + 1;
        ranking.lines.append(slides::BoardLine{
            static_cast<int>(rank), {player.name, player.avatar, !player.isPresent}, QString::number(player.wins), {}});
    }
    // The maze takes the whole height, with the heading beside it.
    const Areas areas = beside(0);
    const auto [left, right] = areas.split(0.62);
    const bool hasClock = m_shown.contains(m_countdown);
    const qreal headingLeft = hasClock ? areas.heading.left() : right.left();
    put(m_heading, {QPointF(headingLeft, areas.heading.top()), areas.heading.bottomRight()},
        {tr("Maze race"), tr("%Ln runner(s)", nullptr, static_cast<int>(players.size()))});
    putStage(m_spectator->raceView(), hasClock ? left : QRectF(areas.heading.topLeft(), left.bottomRight()));
    put(m_ranking, right, ranking);
}

void Projector::putPicture(const club::LevelStatus& level, const QRectF& box) {
    const std::pair wanted(
        level.id,
        slides::inPoints(box.marginsRemoved(QMarginsF() + slides::Picture::inset), m_unit * devicePixelRatio()).size());
    if (m_pictureOf.first != level.id)
        m_picture->setContent({});
    if (std::exchange(m_pictureOf, wanted) != wanted) {
        m_drawing.start(
            [board = level.level, wanted](const Cancellation& /*stop*/) { return thumbnail(board, wanted.second); },
            [this](const QImage& picture) { m_picture->setContent({picture}); });
    }
    m_picture->place(box, m_unit);
    m_shown.append(m_picture);
}

} // namespace lc
