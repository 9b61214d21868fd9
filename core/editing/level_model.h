#pragma once

#include "core/level/game.h"

#include <QAbstractTableModel>
#include <QSet>
#include <QTransform>
#include <QUndoGroup>
#include <QUndoStack>

namespace lc {

/// A tile to put on a cell.
struct CellEdit {
    QPoint cell;
    Tile tile = emptyTile;

    bool operator==(const CellEdit&) const = default;
};

struct CellDiff {
    int index = 0;
    Tile before = emptyTile;
    Tile after = emptyTile;
};

/// Whether two levels differ only in what does not affect play, such as their names.
bool playsAlike(const Level& one, const Level& other);

/// The only copy of the level being edited. Rows and columns are those of its grid. Every change is a command on its
/// undo stack, and one that changes nothing leaves no trace there.
class LevelModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role { TileRole = Qt::UserRole };

    explicit LevelModel(Level level, QObject* parent = nullptr);

    const Level& level() const { return m_level; }
    const Grid& grid() const { return m_level.grid; }
    const Game& game() const { return *m_game; }
    QUndoStack& undoStack() { return *m_histories.activeStack(); }
    const QUndoStack& undoStack() const { return *m_histories.activeStack(); }
    /// One for each level that is open. It passes on the signals of the one in use, and owns them all.
    QUndoGroup& histories() { return m_histories; }
    /// An empty history for another level, which the model owns.
    QUndoStack* addHistory();

    /// Starts on another level, with no history.
    void load(const Level& level);
    /// Goes on with a level where it was left, with the history that it had then.
    void resume(const Level& level, QUndoStack& history);

    /// Changes that are given the same gesture, one after another, are one step of the history.
    int newGesture() { return ++m_lastGesture; }
    /// Puts tiles down; a later edit covers an earlier one, and those off the board are left out. A tile that a level
    /// has only one of leaves its old place. False if refused.
    bool place(const QString& title, const QList<CellEdit>& edits, int gesture = 0);
    /// The same, for tiles that are on the board already: nothing else moves.
    bool rearrange(const QString& title, const QList<CellEdit>& edits, int gesture = 0);
    /// Any other change, of the same game.
    void replace(const QString& title, const Level& level, int gesture = 0);
    /// The same, when the whole board moves. `movement` takes a place in tiles to where it is in `level`.
    void replaceMoved(const QString& title, const Level& level, const QTransform& movement);

    QModelIndex indexOf(QPoint cell) const { return index(cell.y(), cell.x()); }
    static QPoint cellOf(const QModelIndex& index) { return {index.column(), index.row()}; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void aboutToChange();
    /// Another level has been opened, perhaps of another game.
    void loaded();
    /// After every change, undo and load.
    void changed();
    /// The same, when it may affect play.
    void playChanged();
    /// Something other than cells has changed.
    void propertiesChanged();
    /// The whole board has been resized or turned, or that has been undone.
    void cellsMoved(const QTransform& movement);
    void refused(const QString& message);

private:
    friend class PaintCells;
    friend class SwapLevel;

    void reset(const Level& level, const std::function<void()>& setHistory);
    void applyCells(const QList<CellDiff>& changes, bool forwards);
    void applyLevel(const Level& level);
    void tally(int index, Tile tile, int sign);
    void recount();

    Level m_level;
    const Game* m_game;
    QUndoGroup m_histories;
    int m_lastGesture = 0;
    /// Kept up as cells change, so that a stroke never scans the board.
    QSet<int> m_uniqueCells;
    int m_movingThings = 0;
};

} // namespace lc
