#include "tests/support/drawn_level.h"

#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"

namespace lc::test {
namespace {

constexpr QLatin1String tileCharacters(".#c*vPE-|sSfF$xO%rbgRBGC_H!Uu~^V<>8246X");

} // namespace

Level drawnLevel(const QStringList& rows, int previewSeconds) {
    const QSize size(static_cast<int>(rows.first().size()), static_cast<int>(rows.size()));
    Level level = puzzle::game().blankLevel(puzzle::game().schema->difficultyOfSize(size), size);
    level.name = "Drawn";
    level.properties[puzzle::previewKey] = previewSeconds;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const qsizetype tile = x < rows[y].size() ? tileCharacters.indexOf(rows[y][x]) : -1;
            if (tile < 0)
                qFatal("Row %d has no tile in column %d.", y, x);
            level.grid.set({x, y}, static_cast<Tile>(tile));
        }
    }
    level.rules = puzzle::game().schema->rulesNeeded(level.grid);
    return level;
}

Level drawnLevel(const QStringList& rows, const QStringList& floors) {
    Level level = drawnLevel(rows);
    const Grid under = drawnLevel(floors).grid;
    for (int index = 0; index < under.cellCount(); ++index)
        level.grid.set(index, puzzle::game().schema->stacked(level.grid.at(index), under.at(index)).value());
    level.rules = puzzle::game().schema->rulesNeeded(level.grid);
    return level;
}

QStringList rowsOf(const Grid& grid) {
    QStringList rows(grid.height());
    for (int index = 0; index < grid.cellCount(); ++index) {
        const Tile thing = puzzle::thingOf(grid.at(index));
        rows[grid.cellAt(index).y()] += tileCharacters.at(thing != emptyTile ? thing : grid.at(index));
    }
    return rows;
}

} // namespace lc::test
