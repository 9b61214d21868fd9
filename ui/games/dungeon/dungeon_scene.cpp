#include "ui/games/dungeon/dungeon_scene.h"

#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>

namespace lc::dungeon {
namespace {

constexpr int ticksPerFlameFrame = 2;
constexpr int longestLog = 50;
/// For this many turns, the prompt says how to play.
constexpr int turnsWithInstructions = 30;

std::optional<Direction> directionOf(Control control) {
    constexpr std::array controls{Control::Up, Control::Down, Control::Left, Control::Right};
    const auto place = static_cast<size_t>(std::ranges::find(controls, control) - controls.begin());
    return place < allDirections.size() ? std::optional(allDirections.at(place)) : std::nullopt;
}

Sound soundOf(const Run& run, const Events& events) {
    if (run.isOver())
        return run.outcome() == Outcome::Won ? Sound::Win : Sound::Defeat;
    if (events.levelledUp || isGear(events.item))
        return Sound::PowerUp;
    if (events.item == Potion)
        return Sound::Heal;
    if (events.enemy != Empty)
        return events.killed ? Sound::Stomp : Sound::Hurt;
    return events.stepped ? Sound::Step : Sound::Bump;
}

} // namespace

DungeonScene::DungeonScene(const Level& level, const QString& avatar)
    : GameScene(level.grid.size()), m_board(boardOf(level)), m_run(m_board), m_known(m_run), m_input(m_run, m_known),
      m_mapPainter(m_known), m_renderer(m_run, m_known, avatar), m_panels(m_run, m_known, camera()) {
    addItem(new DrawnLayer([this](QPainter& painter) { paint(painter); }));
    startFrom({});
}

void DungeonScene::startFrom(const QList<Direction>& ways) {
    m_run = Run(m_board);
    m_known = KnownMap(m_run);
    m_ways.clear();
    m_log = {{tr("Somewhere in the dark, a dragon waits."), art_colours::pale}};
    for (qsizetype turn = 0; turn < ways.size() && !m_run.isOver(); ++turn)
        advance(ways[turn]);
    m_input.releaseAll();
    m_renderer.reset(m_ways.isEmpty() ? Direction::Down : m_ways.last());
    m_panels.redrawMinimap();
    m_chosen.reset();
    m_focus = {};
    m_hasNothingToExplore = false;
    movingCamera().snapNext();
    seekGhost();
}

void DungeonScene::resume(const Replay& replay) {
    m_watched.reset();
    startFrom(directionsOf(replay).valueOr({}));
}

void DungeonScene::watch(const Replay& replay) {
    m_watched = directionsOf(replay).valueOr({});
    seek(0);
}

void DungeonScene::seek(int tick) {
    if (m_watched)
        startFrom(m_watched->mid(0, std::max(0, tick)));
}

void DungeonScene::setGhost(const std::optional<Replay>& replay) {
    m_ghostWays = replay ? directionsOf(*replay).valueOr({}) : QList<Direction>();
    seekGhost();
}

void DungeonScene::seekGhost() {
    m_ghostRun.reset();
    m_renderer.ghost().reset();
    if (m_run.tick() < m_ghostWays.size()) {
        m_ghostRun = playDirections(m_board, m_ghostWays.first(m_run.tick()));
        m_renderer.ghost() = HeroPosition();
        m_renderer.ghost()->stand(m_ghostRun->place());
    }
    m_needsRepaint = true;
}

bool DungeonScene::advance(Direction way) {
    m_lastTurn = m_run.step(way);
    m_ways.append(way);
    const std::vector<int> found = m_known.reveal(m_run);
    m_log += logMessagesOf(m_run, m_lastTurn, found);
    m_log.remove(0, std::max<qsizetype>(0, m_log.size() - longestLog));
    return !found.empty();
}

void DungeonScene::takeTurn(Direction way) {
    if (advance(way) || m_lastTurn.item != Empty)
        m_input.stop();
    m_renderer.show(way, m_lastTurn, m_time);
    m_panels.redrawMinimap();
    m_chosen.reset();
    m_hasNothingToExplore = false;
    if (m_ghostRun && m_run.tick() < m_ghostWays.size()) {
        const Direction ghostWay = m_ghostWays.at(m_run.tick() - 1);
        m_ghostRun->step(ghostWay);
        m_renderer.ghost()->follow(ghostWay, m_ghostRun->place(), m_time);
    } else {
        seekGhost();
    }
    if (m_lastTurn.enemy != Empty)
        emit soundRequested(Sound::Strike);
    emit soundRequested(soundOf(m_run, m_lastTurn));
}

void DungeonScene::tick() {
    m_time = ++m_clock;
    const bool catchingUp = std::exchange(m_hasTickedSinceFrame, true);
    if (m_run.isOver())
        return;
    if (m_watched && m_run.tick() < m_watched->size())
        takeTurn(m_watched->at(m_run.tick()));
    else if (const std::optional<Direction> way = m_watched ? std::nullopt : m_input.next(catchingUp))
        takeTurn(*way);
}

void DungeonScene::press(Control control) {
    if (m_run.isOver() || m_watched)
        return;
    m_pointer.reset();
    m_needsRepaint = true;
    if (const std::optional<Direction> way = directionOf(control)) {
        m_input.hold(*way);
        if (m_known.tileAt(m_board->beside(m_run.cell(), *way)) != Wall) {
            takeTurn(*way);
        } else {
            // A step into a wall costs no turn.
            m_renderer.hero().follow(*way, m_run.place(), m_time);
            emit soundRequested(Sound::Bump);
        }
    } else if (control == Control::Choose) {
        chooseNext();
    } else if (control == Control::Use && m_input.isWalking()) {
        m_input.stop();
    } else if (control == Control::Use && m_chosen) {
        walkTo(*m_chosen);
    } else if (control == Control::Use) {
        m_hasNothingToExplore = !m_input.explore();
    }
}

void DungeonScene::release(Control control) {
    if (const std::optional<Direction> way = directionOf(control))
        m_input.release(*way);
}

void DungeonScene::walkTo(QPoint cell) {
    m_input.walk(m_input.pathTo(cell));
    for (const Direction way : allDirections) {
        if (m_run.place() + offsetOf(way) == cell && isEnemy(m_known.tileAt(cell)))
            takeTurn(way);
    }
}

void DungeonScene::chooseNext() {
    QList<QPoint> cells;
    for (const int cell : m_known.seenThings()) {
        if (isThing(m_known.tileAt(cell)))
            cells.append(m_board->pointOf(cell));
    }
    std::ranges::stable_sort(cells, {}, [this](QPoint cell) { return (cell - m_run.place()).manhattanLength(); });
    const qsizetype next = m_chosen ? cells.indexOf(*m_chosen) + 1 : 0;
    m_chosen = next < cells.size() ? std::optional(cells[next]) : std::nullopt;
    m_input.stop();
}

QPoint DungeonScene::cellUnder(QPointF place) const {
    const std::optional<QPoint> mapped = m_panels.cellOnMap(place);
    const QPoint cell = mapped.value_or(camera().cellAt(place));
    // A mark on the minimap is larger than its cell, and so is the boss.
    const QList<QPoint> offsets =
        mapped ? QList<QPoint>{{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}
               : QList<QPoint>{{0, 1}};
    for (const QPoint offset : offsets) {
        const Tile tile = m_known.tileAt(cell + offset);
        if (mapped ? isThing(tile) : tile == Boss && m_known.tileAt(cell) == Empty)
            return cell + offset;
    }
    return cell;
}

void DungeonScene::pressPointer(QPointF place) {
    if (m_run.isOver() || m_watched)
        return;
    hoverPointer(place);
    m_chosen.reset();
    walkTo(cellUnder(place));
}

void DungeonScene::hoverPointer(std::optional<QPointF> place) {
    m_pointer = place;
    updateFocus();
}

std::optional<QPoint> DungeonScene::adjacentEnemy() const {
    for (const Direction way : {m_ways.isEmpty() ? Direction::Down : m_ways.last(), Direction::Up, Direction::Down,
                                Direction::Left, Direction::Right}) {
        if (const QPoint cell = m_run.place() + offsetOf(way); isEnemy(m_known.tileAt(cell)))
            return cell;
    }
    return std::nullopt;
}

void DungeonScene::updateFocus() {
    std::optional<QPoint> cell = m_chosen;
    if (!cell && m_pointer && !m_input.isWalking() && !m_run.isOver())
        cell = cellUnder(*m_pointer);
    if (cell == m_focus.cell && m_run.tick() == m_focus.turn)
        return;
    m_focus = {.cell = cell, .turn = m_run.tick()};
    if (cell)
        m_focus.info = entityInfoOf(m_run, m_known, *cell);
    if (cell && !m_watched)
        m_focus.path = m_input.pathTo(*cell);
    if (const std::optional<QPoint> enemy = adjacentEnemy(); enemy && !m_focus.info && !m_input.isWalking())
        m_focus.info = entityInfoOf(m_run, m_known, *enemy);
    m_needsRepaint = true;
}

void DungeonScene::frame(qreal fraction, qreal seconds) {
    m_time = m_clock + fraction;
    m_hasTickedSinceFrame = false;
    if (isMotionReduced())
        movingCamera().snapNext();
    const QPointF watched = m_chosen && !m_input.isWalking() && !KnownMap::reaches(*m_chosen - m_run.place())
                                ? QPointF(*m_chosen)
                                : m_renderer.hero().placeAt(m_time);
    movingCamera().follow(watched + QPointF(0.5, 0.5), false, seconds);
    updateFocus();
    // While the player thinks, only the flames need repainting.
    const int flameFrame = isMotionReduced() ? 0 : m_clock / ticksPerFlameFrame;
    if (m_needsRepaint || flameFrame != m_flameFrame || camera().corner() != m_shownCorner || m_renderer.isBusy(m_time))
        update();
    m_needsRepaint = false;
    m_flameFrame = flameFrame;
    m_shownCorner = camera().corner();
}

void DungeonScene::paint(QPainter& painter) {
    painter.save();
    painter.setFont(font());
    painter.save();
    painter.translate((m_renderer.shake(m_time) * camera().side()).toPoint());
    m_mapPainter.paint(painter, camera(), m_renderer.hero().placeAt(m_time), std::max(0, m_flameFrame));
    paintPath(painter);
    m_renderer.paint(painter, camera(), m_time, std::max(0, m_flameFrame));
    painter.restore();
    m_panels.paint(painter, m_log, m_focus.info);
    painter.restore();
}

void DungeonScene::paintPath(QPainter& painter) const {
    const int side = camera().side();
    const int grain = std::max(1, side / 16);
    const QRect visible = camera().visibleCells();
    QPoint cell = m_run.place();
    for (const Direction way : m_input.isWalking() ? m_input.path() : m_focus.path) {
        cell += offsetOf(way);
        if (!visible.contains(cell))
            continue;
        const QPoint centre = camera().pixelOf(cell + QPointF(0.5, 0.5)).toPoint();
        painter.fillRect(QRect(centre - QPoint(grain, grain), QSize(2 * grain, 2 * grain)),
                         withAlpha(art_colours::gold, 0.55));
    }
    if (m_focus.cell && m_known.tileAt(*m_focus.cell) != Unseen && m_known.tileAt(*m_focus.cell) != Wall)
        painter.drawPixmap(camera().pixelOf(*m_focus.cell).toPoint(), spritePixmap("dungeon-cursor", 0, side));
}

QString DungeonScene::prompt(const KeyMap& keys) const {
    if (m_run.isOver())
        return m_run.outcome() == Outcome::Died ? causeOfDeath(m_lastTurn) : QString();
    const QString use = keys.keyName(Control::Use);
    const QString choose = keys.keyName(Control::Choose);
    if (m_hasNothingToExplore && !m_chosen)
        return tr("Nothing more can be explored without a fight or a potion. %1 goes through what you have seen.")
            .arg(choose);
    if (m_focus.info)
        return m_chosen ? tr("%1 %2 goes there.").arg(m_focus.info->summary, use) : m_focus.info->summary;
    if (m_run.hero().health * 4 <= m_run.hero().fullHealth())
        return tr("You are badly hurt. A potion or a new level would heal you.");
    if (m_run.tick() < turnsWithInstructions && keys.namesPad())
        return tr("Move with the d-pad or the left stick. %1 explores, and %2 looks at what you have seen.")
            .arg(use, choose);
    if (m_run.tick() < turnsWithInstructions)
        return tr("Move with the arrows or a click. %1 explores, and %2 looks at what you have seen.").arg(use, choose);
    return {};
}

} // namespace lc::dungeon
