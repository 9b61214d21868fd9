#include "core/editing/edit_session.h"

#include "core/games/games.h"
#include "core/level/limits.h"

#include <QMimeData>
#include <QScopedValueRollback>

namespace lc {
namespace {

constexpr auto tilesMimeType = "application/x-levelcrafter-tiles-1";

/// A line with the game, the width and the height, then a byte a tile. Empty if that is not what it holds.
Grid pieceFromBytes(const QByteArray& bytes, const Game& game) {
    const qsizetype lineEnd = bytes.indexOf('\n');
    const QList<QByteArray> words = bytes.left(lineEnd).split(' ');
    const QSize size(words.value(1).toInt(), words.value(2).toInt());
    const QByteArray tiles = bytes.mid(lineEnd + 1);
    if (words.value(0) != game.id.toUtf8() || size.isEmpty() ||
        std::max(size.width(), size.height()) > limits::maxBoardSide ||
        tiles.size() != qsizetype{size.width()} * size.height())
        return {};
    Grid piece(size);
    for (int index = 0; index < piece.cellCount(); ++index) {
        if (static_cast<Tile>(tiles[index]) >= game.schema->tiles().size())
            return {};
        piece.set(index, static_cast<Tile>(tiles[index]));
    }
    return piece;
}

} // namespace

EditSession::EditSession(LevelModel& model, QObject* parent)
    : QObject(parent), m_model(model), m_selection(&model), m_objects(model), m_locks(model), m_game(&model.game()) {
    connect(&model, &LevelModel::changed, this, [this] {
        if (m_stroke && !m_stroking)
            dropUnfinished();
    });
    connect(&model, &LevelModel::modelReset, this, [this] {
        dropUnfinished();
        if (std::exchange(m_game, &m_model.game()) != &m_model.game()) {
            m_tile = 1;
            emit tileChanged();
        }
    });
    connect(&m_objects.model(), &ObjectModel::kindsChanged, this, [this] {
        if (m_tool == ToolKind::Objects && !m_objects.model().isInUse())
            setTool(m_paintingTool);
    });
    connect(&m_objects, &ObjectEditor::changed, this, [this] {
        if (m_tool != ToolKind::Objects && !m_objects.selected().isEmpty())
            setTool(ToolKind::Objects);
    });
}

QPoint EditSession::nearestCell(QPoint cell) const {
    return movedInside({cell, cell}, m_model.grid().rect()).topLeft();
}

void EditSession::setTool(ToolKind tool) {
    release();
    dropUnfinished();
    if (tool == ToolKind::Objects && !m_objects.model().isInUse())
        return;
    if (tool != ToolKind::Objects) {
        m_objects.chooseKind({});
        m_objects.select({});
    }
    if (QList{ToolKind::Brush, ToolKind::Line, ToolKind::Rectangle, ToolKind::Fill}.contains(tool))
        m_paintingTool = tool;
    if (std::exchange(m_tool, tool) == tool)
        return;
    if (tool != ToolKind::Select && tool != ToolKind::Hand)
        select({});
    emit toolChanged();
}

void EditSession::setMirrors(Qt::Orientations mirrors) {
    release();
    m_objects.setMirrors(mirrors);
    if (std::exchange(m_mirrors, mirrors) != mirrors)
        emit mirrorsChanged();
}

void EditSession::chooseTile(Tile tile) {
    setTool(m_paintingTool);
    if (std::exchange(m_tile, tile) != tile)
        emit tileChanged();
}

void EditSession::chooseTileByKey(QChar key) {
    const QList<TileKind>& kinds = m_model.game().schema->tiles();
    const qsizetype first = kinds[m_tile].key == key && isPainting() ? m_tile + 1 : 0;
    for (qsizetype step = 0; step < kinds.size(); ++step) {
        if (const qsizetype tile = (first + step) % kinds.size(); kinds[tile].key == key)
            return chooseTile(static_cast<Tile>(tile));
    }
}

void EditSession::chooseObjectKind(const QString& kind) {
    setTool(ToolKind::Objects);
    if (m_tool == ToolKind::Objects)
        m_objects.chooseKind(kind);
}

void EditSession::chooseNextObjectKind() {
    const QList<ObjectKind>& kinds = m_objects.model().kinds();
    const auto next = std::ranges::find(kinds, m_objects.kind(), &ObjectKind::id) - kinds.begin() + 1;
    chooseObjectKind(kinds.value(next < kinds.size() ? next : 0).id);
}

void EditSession::press(QPoint cell, bool shift, bool erase) {
    release();
    m_pointer = cell;
    if (isPasting()) {
        const QPoint corner = floatingCorner();
        const Grid piece = m_floating;
        dropUnfinished();
        if (!erase)
            pastePiece(tr("Paste"), piece, corner);
        return;
    }
    const ToolKind tool = erase && !isPainting() ? ToolKind::Eraser : m_tool;
    m_stroke = startStroke(tool, *this, cell, erase ? emptyTile : m_tile);
    moveTo(cell, shift);
}

void EditSession::moveTo(QPoint cell, bool shift) {
    m_pointer = cell;
    if (m_stroke) {
        const QScopedValueRollback stroking(m_stroking, true);
        m_stroke->moveTo(cell, shift);
    }
    if (m_stroke || isPasting())
        emit previewChanged();
}

void EditSession::release() {
    m_objects.release();
    if (const std::unique_ptr<Stroke> stroke = std::move(m_stroke)) {
        stroke->finish();
        emit previewChanged();
    }
}

void EditSession::cancel() {
    m_objects.cancel();
    if (!m_stroke && !isPasting())
        select({});
    dropUnfinished();
}

void EditSession::dropUnfinished() {
    m_stroke.reset();
    m_floating = {};
    emit previewChanged();
}

QPoint EditSession::floatingCorner() const {
    const QPoint middle((m_floating.width() - 1) / 2, (m_floating.height() - 1) / 2);
    return movedInside({m_pointer - middle, m_floating.size()}, m_model.grid().rect()).topLeft();
}

ToolPreview EditSession::preview() const {
    if (isPasting()) {
        const QPoint corner = floatingCorner();
        return {m_mirrors ? symmetry().imagesOf(editsOf(m_floating, corner)) : QList<CellEdit>(), m_floating, corner};
    }
    return m_stroke ? m_stroke->preview() : ToolPreview();
}

void EditSession::undo() {
    release();
    m_model.undoStack().undo();
}

void EditSession::redo() {
    release();
    m_model.undoStack().redo();
}

QRect EditSession::selectedArea() const {
    QRect area;
    for (const QItemSelectionRange& range : m_selection.selection())
        area |= QRect(QPoint(range.left(), range.top()), QPoint(range.right(), range.bottom()));
    return area;
}

void EditSession::select(const QRect& area) {
    const QRect inside = area & m_model.grid().rect();
    if (inside.isEmpty()) {
        m_selection.clearSelection();
        return;
    }
    m_selection.select({m_model.indexOf(inside.topLeft()), m_model.indexOf(inside.bottomRight())},
                       QItemSelectionModel::ClearAndSelect);
}

bool EditSession::hasSelection() const {
    return !selectedArea().isEmpty() || !m_objects.selected().isEmpty();
}

void EditSession::selectAll() {
    if (m_tool == ToolKind::Objects)
        return m_objects.selectAll();
    setTool(ToolKind::Select);
    select(m_model.grid().rect());
}

void EditSession::eraseSelection() {
    release();
    if (m_tool == ToolKind::Objects)
        return m_objects.eraseObjects();
    eraseArea(tr("Erase selection"), selectedArea());
}

void EditSession::eraseArea(const QString& title, const QRect& area) {
    const QList<CellEdit> edits = editsOf(Grid(area.size()), area.topLeft());
    m_model.rearrange(title, symmetry().imagesOf(edits) + edits);
}

QMimeData* EditSession::copySelection() const {
    if (m_tool == ToolKind::Objects)
        return m_objects.copy();
    const Grid piece = m_model.grid().copy(selectedArea());
    if (piece.cellCount() == 0)
        return nullptr;
    QByteArray bytes = QString("%1 %2 %3\n").arg(m_model.game().id).arg(piece.width()).arg(piece.height()).toUtf8();
    for (const Tile tile : piece.tiles())
        bytes.append(static_cast<char>(tile));
    auto* data = new QMimeData;
    data->setData(tilesMimeType, bytes);
    return data;
}

bool EditSession::paste(const QMimeData& data) {
    if (holdsObjects(data)) {
        chooseObjectKind({});
        m_objects.paste(data, QPointF(nearestCell(m_pointer)) + QPointF(0.5, 0.5));
        return true;
    }
    for (const Game* game : levelGames()) {
        if (const Grid piece = pieceFromBytes(data.data(tilesMimeType), *game); piece.cellCount() > 0) {
            pasteTiles(*game, piece);
            return true;
        }
    }
    return false;
}

void EditSession::pasteTiles(const Game& game, Grid piece) {
    QList<std::optional<Tile>> own{emptyTile};
    for (const TileKind& kind : game.schema->tiles().mid(1))
        own.append(m_model.game().schema->tileNamed(kind.id));
    for (int index = 0; index < piece.cellCount(); ++index) {
        const std::optional<Tile> tile = own.at(piece.at(index));
        if (!tile) {
            emit m_model.refused(tr("The tiles were copied from another game, and this one has no “%1”.")
                                     .arg(game.schema->tiles()[piece.at(index)].title));
            return;
        }
        piece.set(index, *tile);
    }
    setTool(ToolKind::Select);
    select({});
    m_floating = piece;
    emit previewChanged();
}

void EditSession::transform(TileTransform turn) {
    release();
    const QStringList titles{tr("Flip left to right"), tr("Flip top to bottom"), tr("Rotate right"), tr("Rotate left")};
    const QString& title = titles[static_cast<int>(turn)];
    const QRect area = selectedArea();
    const QRect board = m_model.grid().rect();
    if (isPasting()) {
        m_floating = transformedGrid(m_floating, turn, m_model.game());
        emit previewChanged();
    } else if (!m_objects.selected().isEmpty()) {
        m_objects.transform(title, turn);
    } else if (area.isEmpty()) {
        if (const Result<Level> level = transformedLevel(m_model.level(), turn))
            m_model.replaceMoved(title, *level, movementOf(turn, board.size()));
        else
            emit m_model.refused(level.message());
    } else if (area == board) {
        Level level = m_model.level();
        level.grid = transformedGrid(level.grid, turn, m_model.game());
        m_model.replaceMoved(title, level, movementOf(turn, board.size()));
    } else {
        const Grid piece = transformedGrid(m_model.grid().copy(area), turn, m_model.game());
        const QPoint shift((area.width() - piece.width()) / 2, (area.height() - piece.height()) / 2);
        const QRect target = movedInside({area.topLeft() + shift, piece.size()}, board);
        if (board.contains(target))
            movePiece(title, area, piece, target.topLeft());
        else
            emit m_model.refused(tr("Turned, the selection would not fit on the board."));
    }
}

void EditSession::resize(QSize size, Qt::Alignment anchor) {
    release();
    if (size == m_model.grid().size())
        return;
    m_objects.select({});
    const QRect kept = keptArea(m_model.grid().size(), size, anchor);
    m_locks.forgetOutside();
    m_model.replaceMoved(tr("Resize to %1×%2").arg(size.width()).arg(size.height()),
                         resizedLevel(m_model.level(), size, anchor).level,
                         QTransform::fromTranslate(-kept.x(), -kept.y()));
}

void EditSession::pastePiece(const QString& title, const Grid& piece, QPoint corner) {
    const QRect area(corner, piece.size());
    const QList<CellEdit> edits = editsOf(piece, corner);
    if (!m_model.place(title, symmetry().imagesOf(edits) + edits))
        return;
    select(area);
    if (!m_model.grid().rect().contains(area))
        emit m_model.refused(tr("The piece is larger than the board, so only part of it was put down."));
}

void EditSession::movePiece(const QString& title, const QRect& from, const Grid& piece, QPoint corner) {
    if (m_model.rearrange(title, editsOf(Grid(from.size()), from.topLeft()) + editsOf(piece, corner)))
        select({corner, piece.size()});
}

} // namespace lc
