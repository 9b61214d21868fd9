#include "core/games/platformer/hints.h"

#include "core/games/platformer/appearance.h"
#include "core/games/platformer/rules/terrain.h"
#include "core/games/platformer/rules_adapter.h"

#include <QtMath>

namespace lc::platformer {
namespace {

/// The tile that opens or changes this one, or else Air.
Tile workerOf(Tile tile) {
    const TileBehaviour& behaviour = behaviourOf(tile);
    if (behaviour.solidity == Solidity::UntilSwitched || behaviour.solidity == Solidity::OnceSwitched)
        return Switch;
    return behaviour.role == Role::Locks ? std::array{KeyRed, KeyBlue, KeyGreen}.at(behaviour.colour) : Air;
}

/// The cells of all that the tile would work, if the grid lacks it.
QList<QPoint> cellsLacking(const Grid& grid, Tile worker) {
    QList<QPoint> cells;
    for (const Tile worked : grid.tiles().contains(worker) ? QList<Tile>() : tilesLinkedTo(worker))
        cells += grid.find(worked);
    return cells;
}

/// Even with every door and block open.
QList<QPoint> cellsWithoutRoom(const CompiledLevel& compiled, QList<QPoint> cells) {
    const Terrain terrain = Terrain::lastingOf(compiled);
    cells.removeIf([&](QPoint cell) { return terrain.placedIn(cell, playerWidth, playerHeight).has_value(); });
    return cells;
}

/// Some may have no cells, and then do not apply.
QList<Problem> possiblePieceHints(const Level& level) {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    const Grid& grid = level.grid;
    const QList<QPoint> portals = grid.find(Portal);
    const qsizetype paired = portals.size() / 2 * 2;
    return {
        {"no-key", PlatformerStrings::tr("There is no red key, so no red door will open."), cellsLacking(grid, KeyRed)},
        {"no-key", PlatformerStrings::tr("There is no blue key, so no blue door will open."),
         cellsLacking(grid, KeyBlue)},
        {"no-key", PlatformerStrings::tr("There is no green key, so no green door will open."),
         cellsLacking(grid, KeyGreen)},
        {"no-switch", PlatformerStrings::tr("There is no switch, so no block will move."), cellsLacking(grid, Switch)},
        {"lone-portal", PlatformerStrings::tr("The last portal has no partner. Add another, or remove one."),
         portals.mid(paired)},
        {"portal-blocked",
         PlatformerStrings::tr("The player cannot come out of a portal without a free cell above or below it."),
         cellsWithoutRoom(*compiled, portals.first(paired))},
        {"checkpoint-blocked",
         PlatformerStrings::tr("The player cannot stand at a checkpoint without a free cell above or below it."),
         cellsWithoutRoom(*compiled, grid.find(Checkpoint))}};
}

QList<Problem> signHints(const Level& level) {
    const QJsonArray entries = signEntriesOf(level);
    const QList<Sign> signs = appearanceOf(level).signs;
    QList<QPoint> blank;
    QList<QPoint> cut;
    for (const Sign& sign : signs) {
        const QPoint cell(std::clamp(qFloor(sign.box.center().x()), 0, level.grid.width() - 1),
                          std::clamp(qFloor(sign.box.center().y()), 0, level.grid.height() - 1));
        if (sign.text.trimmed().isEmpty())
            blank.append(cell);
        else if (sign.text != textOfSign(entries[sign.entry]))
            cut.append(cell);
    }
    QList<Problem> hints;
    if (!blank.isEmpty())
        hints.append({"sign-blank", PlatformerStrings::tr("A sign has no text. Select it and type one."), blank});
    if (!cut.isEmpty()) {
        hints.append({"sign-too-long",
                      PlatformerStrings::tr("A sign shows only its first %1 characters.").arg(maxSignLength), cut});
    }
    if (const auto hidden = static_cast<int>(entries.size() - signs.size()); hidden > 0) {
        hints.append(
            {"sign-not-shown",
             PlatformerStrings::tr(
                 "The file has %n sign(s) that cannot be shown. Each needs “x” and “y”, and a level holds at most %1.",
                 nullptr, hidden)
                 .arg(maxSigns)});
    }
    return hints;
}

} // namespace

QList<Problem> hintsFor(const Level& level) {
    QList<Problem> hints = level.rules > 1 ? possiblePieceHints(level) : QList<Problem>();
    hints.removeIf([](const Problem& hint) { return hint.cells.isEmpty(); });
    return hints + signHints(level);
}

QList<Tile> tilesLinkedTo(Tile tile) {
    if (const Tile worker = workerOf(tile); worker != Air)
        return {worker};
    QList<Tile> worked;
    for (const auto& row : tileTable) {
        if (tile != Air && workerOf(row.tile) == tile)
            worked.append(row.tile);
    }
    return worked;
}

} // namespace lc::platformer
