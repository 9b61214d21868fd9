#include "ui/games/puzzle/board_layers.h"

#include "core/games/puzzle/puzzle_game.h"
#include "ui/art/reduced_motion.h"
#include "ui/games/puzzle/art/puzzle_art.h"
#include "ui/games/puzzle/visible_items.h"

#include <QPainter>

namespace lc::puzzle {
namespace {

constexpr qreal barrierTicks = 3;
constexpr qreal remnantTicks = 7;
/// Smaller cells show only the layer of tiles. They are seen only before the first move.
constexpr int sideForMovingParts = 8;

/// A crate has no tile of its own on a gate or a block.
std::optional<Tile> crateTileOn(Tile ground) {
    static const auto tiles = [] {
        std::array<std::optional<Tile>, tileTable.size()> found;
        found[Empty] = Crate;
        for (const Tile floor : stackedFloors)
            found[floor] = stacked(Crate, floor);
        return found;
    }();
    return tiles[ground];
}

Tile bareTileAt(const Run& state, int cell) {
    const Tile tile = state.tiles().at(cell);
    return tile == Empty && state.board().at(cell) == Start ? Tile{Start} : tile;
}

Grid bareGridOf(const Run& start) {
    Grid grid({start.board().width(), start.board().height()});
    for (int index = 0; index < grid.cellCount(); ++index)
        grid.set(index, bareTileAt(start, start.board().cellOf(grid.cellAt(index))));
    return grid;
}

QString spriteNameOf(Tile tile) {
    return spriteOf(game(), tileTable[tile].name);
}

/// The top of the picture, as if the rest had sunk into the floor.
void paintRisen(QPainter& painter, const QRect& box, const QPixmap& picture, qreal height) {
    const int shown = qRound(box.height() * height);
    if (shown > 0)
        painter.drawPixmap(box.left(), box.bottom() + 1 - shown, picture, 0, 0, box.width(), shown);
}

QRectF shrunk(const QRectF& box, qreal scale) {
    return {box.center() - QPointF(box.width(), box.height()) * scale / 2, box.size() * scale};
}

} // namespace

BoardLayers::BoardLayers(const Run& start, QGraphicsItem* parent)
    : m_bareGrid(bareGridOf(start)),
      m_tiles(new TileLayer(game(), m_bareGrid, parent)), m_barriers{
                                                              {Gate, "puzzle-gate", "puzzle-gate-open"},
                                                              {CoinDoor, "puzzle-coinDoor", "puzzle-coinDoor-open"},
                                                              {BlockUp, "puzzle-blockUp", "puzzle-blockDown"},
                                                              {BlockDown, "puzzle-blockUp", "puzzle-blockDown"},
                                                              {Exit, "puzzle-exit-shut", "exit"}} {
    for (Barrier& barrier : m_barriers)
        barrier.isOnBoard = m_bareGrid.tiles().contains(barrier.tile);
    m_tiles->tiles().setSprite(Start, "start-pad");
    (new DrawnLayer([this](QPainter& painter) { paint(painter); }))->setParentItem(parent);
}

void BoardLayers::reset(const Run& state) {
    m_tiles->grid() = m_bareGrid;
    m_movingCrateCell = -1;
    for (const std::vector<int>* cells : {&state.changedCells(), &state.crates()}) {
        for (const int cell : *cells)
            showCell(state, cell);
    }
    m_remnants.clear();
    followBarriers(state, 0);
    for (Barrier& barrier : m_barriers)
        barrier.changedAt = -barrierTicks;
    forgetBeams();
}

void BoardLayers::showCell(const Run& state, int cell) {
    const bool hasRestingCrate = cell != m_movingCrateCell && state.hasCrate(cell);
    const std::optional<Tile> crate = hasRestingCrate ? crateTileOn(state.tiles().at(cell)) : std::nullopt;
    m_tiles->grid().set(state.board().pointOf(cell), crate.value_or(bareTileAt(state, cell)));
}

void BoardLayers::follow(const Run& state, const Event& event, qreal time) {
    if (event.kind == Event::Bumped)
        return;
    showCell(state, event.cell);
    if (event.kind == Event::CratePushed || event.kind == Event::CrateSlid)
        showCell(state, event.from);
    const bool leavesRemnant =
        event.kind == Event::DoorOpened || event.kind == Event::FloorCollapsed || event.kind == Event::CrateFell;
    if (leavesRemnant && !isMotionReduced())
        m_remnants.append({event.kind, event.cell, time});
    forgetBeams();
}

QList<Tile> BoardLayers::followBarriers(const Run& state, qreal time) {
    QList<Tile> changed;
    for (Barrier& barrier : m_barriers) {
        const bool isShut = state.isSolidNow(behaviourOf(barrier.tile).solid);
        if (!barrier.isOnBoard || std::exchange(barrier.isShut, isShut) == isShut)
            continue;
        // One that is still on its way turns round where it is.
        barrier.changedAt = time - std::max(0.0, barrierTicks - (time - barrier.changedAt));
        changed.append(barrier.tile);
    }
    return changed;
}

void BoardLayers::setMovingCrate(const Run& state, QPoint cell, std::optional<QPointF> place) {
    const int crate = state.board().cellOf(cell);
    const int before = std::exchange(m_movingCrateCell, place && state.hasCrate(crate) ? crate : -1);
    m_movingCratePlace = place.value_or(QPointF());
    for (const int changed : {before, m_movingCrateCell}) {
        if (changed >= 0)
            showCell(state, changed);
    }
}

qreal BoardLayers::heightOf(const Barrier& barrier) const {
    const qreal progress = isMotionReduced() ? 1 : std::clamp((m_time - barrier.changedAt) / barrierTicks, 0.0, 1.0);
    return barrier.isShut ? progress : 1 - progress;
}

void BoardLayers::showAt(const Run& state, qreal time, const BoardSpace& space) {
    m_state = &state;
    m_time = time;
    m_space = space;
    BoardPainter& tiles = m_tiles->tiles();
    showTileStates(tiles, state);
    for (const Barrier& barrier : std::as_const(m_barriers)) {
        if (barrier.isShut && heightOf(barrier) < 1)
            tiles.setSprite(barrier.tile, barrier.openSprite);
    }
    m_tiles->showFrame(space.side, isMotionReduced() ? 0 : static_cast<int>(time / 3));
    m_remnants.removeIf([time](const Remnant& remnant) { return time - remnant.since >= remnantTicks; });
    if (std::exchange(m_beamsArea, space.cells) != space.cells)
        m_beams = beamsIn(state, space.cells);
}

void BoardLayers::paint(QPainter& painter) const {
    if (m_state == nullptr)
        return;
    if (m_space.side >= sideForMovingParts) {
        paintMovingBarriers(painter);
        paintPressedPlates(painter);
        for (const Remnant& remnant : m_remnants) {
            if (m_space.cells.contains(m_state->board().pointOf(remnant.cell)))
                paintRemnant(painter, remnant);
        }
    }
    paintBeams(painter, m_space, m_beams, m_time);
    if (m_space.side >= sideForMovingParts)
        paintLooseCrates(painter);
    paintFatalBeam(painter, m_space, *m_state, m_time);
}

void BoardLayers::paintMovingBarriers(QPainter& painter) const {
    for (const Barrier& barrier : m_barriers) {
        const qreal height = heightOf(barrier);
        if (height == 0 || height == 1)
            continue;
        const QPixmap picture = spritePixmap(barrier.shutSprite, 0, m_space.side);
        for (int y = m_space.cells.top(); y <= m_space.cells.bottom(); ++y) {
            for (QPoint cell(m_space.cells.left(), y); cell.x() <= m_space.cells.right(); ++cell.rx()) {
                if (m_bareGrid.at(cell) == barrier.tile)
                    paintRisen(painter, m_space.rectOf(cell), picture, height);
            }
        }
    }
}

void BoardLayers::paintRemnant(QPainter& painter, const Remnant& remnant) const {
    const QRect box = m_space.rectOf(QPoint(m_state->board().pointOf(remnant.cell)));
    const qreal left = 1 - std::max(0.0, m_time - remnant.since) / remnantTicks;
    const auto pictureOf = [this](Tile tile) { return spritePixmap(spriteNameOf(tile), 0, m_space.side); };
    if (remnant.cause == Event::DoorOpened) {
        paintRisen(painter, box, pictureOf(m_state->board().at(remnant.cell)), left * left * left);
    } else if (remnant.cause == Event::CrateFell) {
        painter.setOpacity(std::min(1.0, 3 * left));
        painter.drawPixmap(box, pictureOf(Pit));
        painter.drawPixmap(shrunk(box, 0.45 + 0.55 * left * left).toRect(), pictureOf(Crate));
        painter.setOpacity(1);
    } else {
        const QPixmap floor = pictureOf(Cracked);
        const QSizeF half = QSizeF(box.size()) / 2;
        for (int piece = 0; piece < 4; ++piece) {
            const QRectF part(QPointF(piece % 2 == 0 ? 0 : half.width(), piece < 2 ? 0 : half.height()), half);
            const qreal scale = std::clamp(left * (1 + 0.25 * piece) - 0.25 * (3 - piece) * (1 - left), 0.0, 1.0);
            painter.drawPixmap(shrunk(part.translated(box.topLeft()), scale), floor, part);
        }
    }
}

void BoardLayers::paintPressedPlates(QPainter& painter) const {
    if (m_state->isSolidNow(Solid::UnlessPlatePressed))
        return;
    const Board& board = m_state->board();
    const QPixmap picture = spritePixmap("puzzle-plate-pressed", 0, m_space.side);
    const auto press = [&](int cell) {
        if (m_state->tiles().at(cell) == Plate)
            painter.drawPixmap(QPoint(board.pointOf(cell)) * m_space.side, picture);
    };
    press(m_state->heroCell());
    forEachCrateIn(*m_state, m_space.cells, press);
    forEachDangerIn(board, m_space.cells, m_state->dangers(), [&](const Danger& danger) { press(danger.cell); });
}

void BoardLayers::paintLooseCrates(QPainter& painter) const {
    const QPixmap picture = spritePixmap("puzzle-crate", 0, m_space.side);
    forEachCrateIn(*m_state, m_space.cells, [&](int cell) {
        const Tile ground = m_state->tiles().at(cell);
        if (cell != m_movingCrateCell && (ground == Plate || !crateTileOn(ground)))
            painter.drawPixmap(QPoint(m_state->board().pointOf(cell)) * m_space.side, picture);
    });
    if (m_movingCrateCell >= 0)
        painter.drawPixmap((m_movingCratePlace * m_space.side).toPoint(), picture);
}

} // namespace lc::puzzle
