#include "core/games/puzzle/mechanics_level.h"

#include "core/formats/parsing/messages.h"
#include "core/games/puzzle/checks.h"
#include "core/games/puzzle/mechanics/mechanics_grid.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"

#include <bit>

namespace lc::puzzle {
namespace {

QString mechanicIds(MechanicSet mechanics) {
    QStringList ids;
    for (const MechanicRow& row : mechanicTable) {
        if (has(mechanics, row.mechanic))
            ids.append(row.id);
    }
    return ids.join(", ");
}

/// Its bit, or none.
MechanicSet mechanicNamed(const QString& id) {
    for (const MechanicRow& row : mechanicTable) {
        if (id == QLatin1String(row.id))
            return bitOf(row.mechanic);
    }
    return 0;
}

Result<MechanicSet> mechanicsNamed(const QStringList& ids) {
    MechanicSet mechanics = 0;
    for (const QString& id : ids) {
        const MechanicSet named = mechanicNamed(id);
        if (named == 0) {
            return Error{PuzzleStrings::tr("“%1” is not a mechanic. Use any of %2.")
                             .arg(formats::excerpt(id), mechanicIds(~MechanicSet{0}))};
        }
        mechanics |= named;
    }
    return mechanics;
}

/// The usual size, or the next that has room.
QSize sizeForMechanics(Difficulty difficulty, int count) {
    int side = usualSide(difficulty);
    while (mostMechanicsOn(side, side) < count)
        ++side;
    return {side, side};
}

} // namespace

GeneratorKind mechanicsKind() {
    GeneratorKind kind{"mechanics", PuzzleStrings::tr("Mechanics"),
                       PuzzleStrings::tr("A proved puzzle that needs each of its mechanics.")};
    for (const MechanicRow& row : mechanicTable)
        kind.mechanics.append({row.id, PuzzleStrings::tr(row.title), tileTable[row.tile].name});
    return kind;
}

Result<Level> mechanicsLevel(const GeneratorRequest& request, const Cancellation& cancellation) {
    const Result<MechanicSet> mechanics = mechanicsNamed(request.mechanics);
    if (!mechanics)
        return mechanics.error();
    const int count = std::popcount(*mechanics);
    const QSize size = request.size.value_or(sizeForMechanics(request.difficulty, count));
    if (std::min(size.width(), size.height()) < minMechanicsSide ||
        std::max(size.width(), size.height()) > maxMechanicsSide) {
        return Error{PuzzleStrings::tr("A puzzle from mechanics needs a board from %1 to %2 a side.")
                         .arg(minMechanicsSide)
                         .arg(maxMechanicsSide)};
    }
    const std::optional<Problem> mismatch = checkSize(size, request.difficulty);
    if (mismatch && request.size)
        return Error{mismatch->message};
    if (const int most = mostMechanicsOn(size.width(), size.height()); count > most) {
        return Error{PuzzleStrings::tr("A %1×%2 board has room for %3 mechanics. Choose fewer, or a larger board.")
                         .arg(size.width())
                         .arg(size.height())
                         .arg(most)};
    }

    const MechanicsRequest wanted{size.width(), size.height(), request.difficulty, *mechanics, request.seed};
    const std::optional<PlainGrid> grid = mechanicsGrid(wanted, [&] { return cancellation.isCancelled(); });
    if (!grid)
        return Error{PuzzleStrings::tr("This seed gave no good puzzle at this size. Try another.")};
    Level level = game().blankLevel(mismatch ? Difficulty::Custom : request.difficulty, size);
    // Not translated, so that a seed gives the same file everywhere.
    level.name = QString("Mechanics %1").arg(request.seed);
    level.description = QString("Needs %1.").arg(mechanicIds(mechanicsOf(wanted)));
    level.properties[previewKey] = shortestPreview;
    for (int index = 0; index < grid->cellCount(); ++index)
        level.grid.set(index, grid->at(index));
    return level;
}

} // namespace lc::puzzle
