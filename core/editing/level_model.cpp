#include "core/editing/level_model.h"

#include "core/editing/commands.h"
#include "core/games/games.h"
#include "core/level/limits.h"

#include <QLocale>

namespace lc {

bool playsAlike(const Level& one, const Level& other) {
    return one.mode == other.mode && one.rules == other.rules && one.difficulty == other.difficulty &&
           one.grid == other.grid && one.properties == other.properties;
}

LevelModel::LevelModel(Level level, QObject* parent)
    : QAbstractTableModel(parent), m_level(std::move(level)), m_game(&gameOf(m_level)) {
    m_histories.setActiveStack(addHistory());
    recount();
}

QUndoStack* LevelModel::addHistory() {
    auto* history = new QUndoStack(&m_histories);
    history->setUndoLimit(2000);
    return history;
}

void LevelModel::load(const Level& level) {
    reset(level, [this] { undoStack().clear(); });
}

void LevelModel::resume(const Level& level, QUndoStack& history) {
    reset(level, [&] { m_histories.setActiveStack(&history); });
}

void LevelModel::reset(const Level& level, const std::function<void()>& setHistory) {
    emit aboutToChange();
    beginResetModel();
    m_level = level;
    m_game = &gameOf(level);
    recount();
    endResetModel();
    emit loaded();
    setHistory();
    emit propertiesChanged();
    emit playChanged();
    emit changed();
}

bool LevelModel::place(const QString& title, const QList<CellEdit>& edits, int gesture) {
    const QList<TileKind>& kinds = game().schema->tiles();
    const auto uniquePartOf = [&](Tile tile) { return kinds[tile].isStacked() ? kinds[tile].thing : tile; };
    QSet<Tile> moved;
    for (const CellEdit& edit : edits) {
        if (kinds[edit.tile].is(TileTraits::Unique) && grid().contains(edit.cell))
            moved.insert(uniquePartOf(edit.tile));
    }
    QList<CellEdit> all;
    for (const int index : std::as_const(m_uniqueCells)) {
        if (const Tile old = grid().at(index); moved.contains(uniquePartOf(old)))
            all.append({grid().cellAt(index), kinds[old].floor});
    }
    return rearrange(title, all.isEmpty() ? edits : all + edits, gesture);
}

bool LevelModel::rearrange(const QString& title, const QList<CellEdit>& edits, int gesture) {
    const QList<TileKind>& kinds = game().schema->tiles();
    QList<CellDiff> changes;
    changes.reserve(edits.size());
    std::vector<bool> covered(grid().cellCount());
    int moving = m_movingThings;
    // NOLINTNEXTLINE(modernize-loop-convert): clang 14 cannot compile libstdc++ 12's views.
    for (auto edit = edits.crbegin(); edit != edits.crend(); ++edit) {
        const int index = grid().indexOf(edit->cell);
        if (!grid().contains(edit->cell) || covered[index])
            continue;
        covered[index] = true;
        if (const Tile before = grid().at(index); before != edit->tile) {
            changes.append({index, before, edit->tile});
            moving += int{kinds[edit->tile].is(TileTraits::Moving)};
            moving -= int{kinds[before].is(TileTraits::Moving)};
        }
    }
    if (moving > limits::maxMovingThings) {
        emit refused(tr("That would make %1 moving things, and a level can hold %2.")
                         .arg(QLocale().toString(moving), QLocale().toString(limits::maxMovingThings)));
        return false;
    }
    changes.squeeze();
    if (!changes.isEmpty())
        undoStack().push(new PaintCells(*this, title, std::move(changes), gesture));
    return true;
}

void LevelModel::replace(const QString& title, const Level& level, int gesture) {
    if (level != m_level)
        undoStack().push(new SwapLevel(*this, title, level, gesture));
}

void LevelModel::replaceMoved(const QString& title, const Level& level, const QTransform& movement) {
    if (level != m_level)
        undoStack().push(new SwapLevel(*this, title, level, 0, movement));
}

void LevelModel::applyCells(const QList<CellDiff>& changes, bool forwards) {
    emit aboutToChange();
    QPoint first(grid().width(), grid().height());
    QPoint last;
    const QSet<int> uniqueCells = m_uniqueCells;
    const QList<TileKind>& kinds = game().schema->tiles();
    bool mayChangeRules = false;
    for (qsizetype step = 0; step < changes.size(); ++step) {
        const CellDiff& change = changes[forwards ? step : changes.size() - 1 - step];
        const Tile old = grid().at(change.index);
        const Tile fresh = forwards ? change.after : change.before;
        m_level.grid.set(change.index, fresh);
        mayChangeRules = mayChangeRules || kinds[fresh].since > m_level.rules ||
                         (kinds[old].since == m_level.rules && kinds[fresh].since < m_level.rules);
        if (((kinds[old].traits | kinds[fresh].traits) & (TileTraits::Moving | TileTraits::Unique)) != 0) {
            tally(change.index, old, -1);
            tally(change.index, fresh, 1);
        }
        const QPoint cell = grid().cellAt(change.index);
        first = {std::min(first.x(), cell.x()), std::min(first.y(), cell.y())};
        last = {std::max(last.x(), cell.x()), std::max(last.y(), cell.y())};
    }
    // That scans the whole board.
    if (mayChangeRules)
        m_level.rules = game().schema->rulesNeeded(grid());
    emit dataChanged(indexOf(first), indexOf(last));
    // Such a tile may take the place of an object.
    if (game().schema->objects() != nullptr && m_uniqueCells != uniqueCells)
        emit propertiesChanged();
    emit playChanged();
    emit changed();
}

void LevelModel::applyLevel(const Level& level) {
    const bool resized = level.grid.size() != grid().size();
    const bool repainted = level.grid != grid();
    const bool affectsPlay = !playsAlike(level, m_level);
    emit aboutToChange();
    if (resized)
        beginResetModel();
    m_level = level;
    m_level.rules = game().schema->rulesNeeded(grid());
    if (repainted)
        recount();
    if (resized)
        endResetModel();
    else if (repainted)
        emit dataChanged(index(0, 0), indexOf(grid().rect().bottomRight()));
    emit propertiesChanged();
    if (affectsPlay)
        emit playChanged();
    emit changed();
}

void LevelModel::tally(int index, Tile tile, int sign) {
    const TileKind& kind = game().schema->tiles()[tile];
    if (kind.is(TileTraits::Moving))
        m_movingThings += sign;
    if (kind.is(TileTraits::Unique) && sign > 0)
        m_uniqueCells.insert(index);
    else if (kind.is(TileTraits::Unique))
        m_uniqueCells.remove(index);
}

void LevelModel::recount() {
    m_uniqueCells.clear();
    m_movingThings = 0;
    for (int index = 0; index < grid().cellCount(); ++index)
        tally(index, grid().at(index), 1);
}

int LevelModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : grid().height();
}

int LevelModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : grid().width();
}

QVariant LevelModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || !grid().contains(cellOf(index)))
        return {};
    const Tile tile = grid().at(cellOf(index));
    const QString& title = game().schema->tiles()[tile].title;
    switch (role) {
    case TileRole:
        return int{tile};
    case Qt::DisplayRole:
        return title;
    case Qt::AccessibleTextRole:
        return tr("Column %1, row %2: %3").arg(index.column() + 1).arg(index.row() + 1).arg(title);
    default:
        return {};
    }
}

bool LevelModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    bool isNumber = false;
    const int tile = value.toInt(&isNumber);
    if (!index.isValid() || role != TileRole || !isNumber || tile < 0 || tile >= game().schema->tiles().size())
        return false;
    return place(game().schema->tiles()[tile].title, {{cellOf(index), static_cast<Tile>(tile)}});
}

Qt::ItemFlags LevelModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace lc
