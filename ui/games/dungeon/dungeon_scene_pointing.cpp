#include "ui/games/dungeon/dungeon_scene.h"

#include "ui/games/dungeon/piece_sprites.h"

// The part of DungeonScene that follows what the player points at, chooses and clicks.
namespace lc::dungeon {

void DungeonScene::walkTo(QPoint cell) {
    m_input.walk(m_input.pathTo(cell));
    const Tile tile = m_known.tileAt(cell);
    for (const Direction way : allDirections) {
        if (m_run.place() + offsetOf(way) == cell && (costsHealth(tile) || (isLock(tile) && m_input.isShut(cell)))) {
            tryStep(way);
            return;
        }
    }
}

void DungeonScene::chooseNext() {
    QList<QPoint> cells;
    QSet<int> listed;
    for (int cell = 0; cell < m_board->cellCount(); ++cell) {
        const Tile tile = m_known.tileAt(cell);
        // A door of several tiles is listed once.
        if (!isLandmark(tile) || (isLock(tile) && listed.contains(m_board->thingAt(cell))))
            continue;
        if (isLock(tile))
            listed.insert(m_board->thingAt(cell));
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
        if (mapped ? isLandmark(tile) : tile == Boss && m_known.tileAt(cell) == Empty)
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

std::optional<QPoint> DungeonScene::adjacentDanger() const {
    for (const Direction way : {m_ways.isEmpty() ? Direction::Down : m_ways.last(), Direction::Up, Direction::Down,
                                Direction::Left, Direction::Right}) {
        if (const QPoint cell = m_run.place() + offsetOf(way);
            isEnemy(m_known.tileAt(cell)) || m_known.tileAt(cell) == Shrine)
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
    if (const std::optional<QPoint> danger = adjacentDanger(); danger && !m_focus.info && !m_input.isWalking())
        m_focus.info = entityInfoOf(m_run, m_known, *danger);
    m_needsRepaint = true;
}

} // namespace lc::dungeon
