#include "ui/games/puzzle/puzzle_scene.h"

#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/solver/solver.h"
#include "core/level/validation.h"
#include "ui/art/digits.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/route_painter.h"
#include "ui/art/sprites.h"
#include "ui/games/puzzle/run_text.h"
#include "ui/games/puzzle/vent_marks.h"

#include <QPainter>

namespace lc::puzzle {
namespace {

constexpr int bombFadeTicks = 8;
/// The start, and this many steps after it.
constexpr int hintLength = 9;

} // namespace

PuzzleScene::PuzzleScene(const Level& level, const QString& avatar)
    : GameScene(level.grid.size()), m_level(level), m_board(boardOf(level)), m_run(m_board), m_input(m_run),
      m_world(addRect({}, Qt::NoPen)), m_tiles(new TileLayer(game(), level.grid, m_world)),
      m_ghost(new HeroItem(avatar, m_world)), m_hero(new HeroItem(avatar, m_world)), m_skull(new SpriteItem(m_world)),
      m_dangers(m_world) {
    m_tiles->tiles().setSprite(Start, "start-pad");
    m_tiles->tiles().setTraitOpacity(TileTraits::Moving, 0);
    m_ghost->setOpacity(0.4);
    m_skull->setZValue(1);
    addItem(new DrawnLayer([this](QPainter& painter) { paintOnTop(painter); }));
    startFrom(m_run);
}

void PuzzleScene::startFrom(const Run& run) {
    m_run = run;
    m_clock = run.tick();
    m_input.releaseAll();
    m_inputs.clear();
    m_tiles->grid() = m_level.grid;
    m_changesShown = 0;
    showChangedTiles();
    m_hero->stand(run.hero());
    m_effects.clear();
    m_hintSearch.cancel();
    m_hint = Hint::None;
    m_usedHint = false;
    movingCamera().snapNext();
    seekGhost();
}

void PuzzleScene::showChangedTiles() {
    for (; m_changesShown < m_run.changedCells().size(); ++m_changesShown) {
        const int cell = m_run.changedCells()[m_changesShown];
        m_tiles->grid().set(m_board->pointOf(cell), m_run.tiles().at(cell));
    }
}

void PuzzleScene::restart() {
    m_watched.reset();
    startFrom(Run(m_board));
}

void PuzzleScene::watch(const Replay& replay) {
    m_watched = cursorOf(m_board, replay);
    seek(0);
}

void PuzzleScene::seek(int tick) {
    if (m_watched)
        startFrom(m_watched->runAt(std::min(tick, m_watched->lastTick())));
}

void PuzzleScene::setGhost(const std::optional<Replay>& replay) {
    m_ghostCursor = replay ? std::optional(cursorOf(m_board, *replay)) : std::nullopt;
    seekGhost();
}

void PuzzleScene::seekGhost() {
    m_ghostRun = m_ghostCursor ? std::optional(m_ghostCursor->runAt(m_run.tick())) : std::nullopt;
    if (m_ghostRun)
        m_ghost->stand(m_ghostRun->hero());
}

void PuzzleScene::tickGhost() {
    if (!m_ghostRun || m_ghostRun->isOver())
        return;
    const std::optional<Move> move = m_ghostCursor->actionAt(m_ghostRun->tick() + 1);
    Events events;
    m_ghostRun->advance(move, &events);
    m_ghost->follow(move.value_or(Move()), events, m_ghostRun->hero(), m_clock);
}

void PuzzleScene::tick() {
    ++m_clock;
    if (m_run.isOver() || m_run.tick() >= (m_watched ? m_watched->lastTick() : lastPossibleTick))
        return;
    const int countdown = m_run.tick() == 0 ? -1 : countdownOf(m_run);
    const QPoint from = m_run.hero();
    const std::optional<Move> move = m_watched ? m_watched->actionAt(m_run.tick() + 1) : m_input.next();
    Events events;
    m_run.advance(move, &events);
    if (move) {
        m_inputs.append(inputOf(*move, m_run.tick()));
        m_hero->follow(*move, events, m_run.hero(), m_clock);
        followHint();
    }
    tickGhost();
    if (countdown != countdownOf(m_run) && !m_run.isOver())
        emit soundRequested(m_run.takesInput() ? Sound::Go : Sound::Countdown);
    react(events, from);
}

void PuzzleScene::react(const Events& events, QPoint from) {
    const qreal now = 1.0 * m_clock / ticksPerSecond;
    const QPoint hero = m_run.hero();
    if (happened(events, Event::Stepped))
        m_effects.add(Effects::Dust, from, now);
    if (happened(events, Event::Jumped)) {
        m_effects.add(Effects::Warp, from, now);
        m_effects.add(Effects::Warp, hero, now);
    }
    if (happened(events, Event::CoinTaken))
        m_effects.add(Effects::Coin, hero, now, '+' + QString::number(Score::perCoin));
    showChangedTiles();
    if (m_run.isOver()) {
        const bool won = m_run.outcome() == Outcome::Won;
        m_effects.add(won ? Effects::Confetti : Effects::Explosion, hero, now);
        emit soundRequested(won ? Sound::Win : Sound::Explosion);
    } else if (happened(events, Event::Stepped) || happened(events, Event::Jumped) || happened(events, Event::Bumped)) {
        emit soundRequested(happened(events, Event::CoinTaken) ? Sound::Coin
                            : happened(events, Event::Jumped)  ? Sound::Teleport
                            : happened(events, Event::Bumped)  ? Sound::Bump
                                                               : Sound::Step);
    }
}

void PuzzleScene::skipPreview() {
    Events events;
    while (countdownOf(m_run) > 0)
        m_run.advance({}, &events);
    m_clock = m_run.tick();
    seekGhost();
    react(events, m_run.hero());
    if (!m_run.isOver())
        emit soundRequested(Sound::Go);
}

void PuzzleScene::press(Control control) {
    if (control == Control::Use && countdownOf(m_run) > 0)
        skipPreview();
    else
        m_input.press(control);
}

void PuzzleScene::pressPointer(QPointF place) {
    if (countdownOf(m_run) > 0)
        skipPreview();
    QPoint cell = camera().cellAt(place);
    for (const VentMark& mark : ventMarks(m_run, m_input, camera())) {
        if (mark.isOutOfView && mark.box.contains(place))
            cell = mark.vent;
    }
    m_input.pressCell(cell);
}

void PuzzleScene::showHint() {
    if (m_run.isOver())
        return;
    m_hint = Hint::Seeking;
    m_hintSearch.start(
        [level = m_level, run = m_run](const Cancellation& stop) {
            Budget quick = Budget::ofSteps(firstParSteps, stop);
            const QList<Waypoint> route = findHint(level, run, quick);
            Budget thorough = Budget::ofSteps(parSteps, stop);
            return route.isEmpty() ? findHint(level, run, thorough) : route;
        },
        [this](const QList<Waypoint>& route) {
            if (m_run.isOver())
                return;
            m_hintRoute = route.first(std::min<qsizetype>(route.size(), hintLength + 1));
            m_hint = route.isEmpty() ? Hint::NoWay : Hint::Shown;
            if (m_hint == Hint::Shown) {
                m_usedHint = true;
                followHint();
            }
        });
}

void PuzzleScene::followHint() {
    if (m_hint == Hint::NoWay)
        m_hint = Hint::None;
    if (m_hint != Hint::Shown)
        return;
    if (m_hintRoute.size() > 1 && m_hintRoute[1].cell == m_run.hero())
        m_hintRoute.removeFirst();
    if (m_hintRoute.size() < 2 || m_hintRoute.first().cell != m_run.hero())
        m_hint = Hint::None;
}

qreal PuzzleScene::bombOpacity() const {
    const qreal faded = (m_time - (m_board->firstInputTick() - 1)) / bombFadeTicks;
    // In eighths, so that the painter's pictures are not made again for every frame.
    return std::clamp(std::ceil((1 - faded) * 8) / 8, m_watched ? 0.375 : 0.0, 1.0);
}

void PuzzleScene::frame(qreal fraction, qreal seconds) {
    m_time = m_clock + fraction;
    const bool stopped = !m_run.isOver() && m_clock > m_run.tick();
    movingCamera().follow(m_hero->placeAt(m_time) + QPointF(0.5, 0.5), countdownOf(m_run) > 0, seconds);
    const int side = camera().side();
    m_world->setScale(camera().shrink());
    m_world->setPos(camera().corner() + (m_effects.shake(m_time / ticksPerSecond) * side).toPoint());
    setCovered(camera().shrink() < 1 ? QRect() : QRect(m_world->pos().toPoint(), m_level.grid.size() * side));
    m_tiles->tiles().setTraitOpacity(TileTraits::Secret, bombOpacity());
    m_tiles->showFrame(side, isMotionReduced() ? 0 : m_clock / 3);
    m_dangers.showAt(m_run, stopped ? m_run.tick() : m_time, side, camera().visibleCells());

    m_hero->showAt(m_time, side);
    m_hero->setVisible(m_run.outcome() != Outcome::Died);
    m_skull->showSprite("skull", 0, QPoint(m_run.hero()), side);
    m_skull->setVisible(m_run.outcome() == Outcome::Died);
    m_ghost->showAt(m_time, side);
    m_ghost->setVisible(m_ghostRun.has_value() && !m_run.isOver() && !m_ghostRun->isOver());
    update();
}

void PuzzleScene::paintOnTop(QPainter& painter) const {
    const qreal now = m_time / ticksPerSecond;
    paintBorder(painter);
    if (m_hint == Hint::Shown && !m_run.isOver()) {
        painter.translate(camera().corner());
        paintRoute(painter, {camera().side(), camera().visibleCells()}, m_hintRoute, ticksPerSecond);
        painter.translate(-camera().corner());
    }
    if (!m_watched)
        paintVentMarks(painter, ventMarks(m_run, m_input, camera()), camera(), m_run.isOnVent(), now);
    m_effects.paint(painter, camera(), now);
    if (countdownOf(m_run) > 0)
        paintCountdown(painter);
}

void PuzzleScene::paintBorder(QPainter& painter) const {
    const qreal width = qRound(3 * camera().pixelsPerPoint());
    const QRectF board(m_world->pos(), QSizeF(m_level.grid.size()) * camera().side() * camera().shrink());
    painter.setPen(QPen(art_colours::brick, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(board.marginsAdded(QMarginsF() + width / 2));
}

void PuzzleScene::paintCountdown(QPainter& painter) const {
    const qreal point = camera().pixelsPerPoint();
    const QSize room = camera().viewSize();
    const qreal left = 1 - m_time / (m_board->firstInputTick() - 1);
    painter.fillRect(QRectF(room.width() * (1 - left) / 2, 0, room.width() * left, 4 * point), art_colours::gold);

    // Beside the board, where it hides no bomb.
    const QImage figures = digitsImage(QString::number(countdownOf(m_run)), art_colours::gold);
    QRect box({}, figures.size() * qRound(12 * point));
    box.moveCenter({camera().corner().x() / 2, room.height() / 2});
    if (box.left() > 8 * point)
        painter.drawImage(box, figures);

    const qreal ring = std::max(camera().side() * 0.7, 12 * point) * (1 + 0.12 * std::sin(m_time / 2));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(art_colours::white, 0.7), 2 * point));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(camera().pixelOf(QPoint(m_run.hero()) + QPointF(0.5, 0.5)), ring, ring);
}

Replay PuzzleScene::replay() const {
    Replay replay{m_level.mode, m_level.rules, m_inputs};
    if (replay.lastTick() < m_run.tick())
        replay.endTick = m_run.tick();
    return replay;
}

QList<HudItem> PuzzleScene::hudItems() const {
    return hudItemsOf(m_run);
}

QString PuzzleScene::prompt(const KeyMap& keys) const {
    if (!m_run.isOver() && m_hint == Hint::Seeking)
        return tr("Looking for a way…");
    if (!m_run.isOver() && m_hint == Hint::NoWay)
        return tr("No way on was found from here. %1 starts again.").arg(keys.keyName(Control::Retry));
    const QString prompt = promptOf(m_run, keys);
    return (prompt.isEmpty() || (m_hint == Hint::Shown && !m_run.isOnVent())) && m_usedHint && !m_run.isOver()
               ? tr("You used a hint, so this run is not ranked.")
               : prompt;
}

QList<ScoreLine> PuzzleScene::breakdown() const {
    return breakdownOf(m_run.score());
}

} // namespace lc::puzzle
