#include "core/games/dungeon/advisor/supplies.h"

#include "core/games/dungeon/advisor/danger.h"
#include "core/games/dungeon/advisor/edit_sites.h"
#include "core/games/dungeon/solver/decision.h"

namespace lc::dungeon {
namespace {

constexpr int mostSupplies = 20;
constexpr qint64 stepsPerSupplyTrial = 600'000;

/// The level with whichever gear in that cell helps most.
Level withBestItem(const Level& level, QPoint cell) {
    std::optional<std::pair<int, Level>> best;
    // No potions: beside the start, a hero who is hurt would walk over them and waste them.
    for (const Tile item : {Weapon, Armour}) {
        Level edited = level;
        edited.grid.set(cell, item);
        if (const int danger = dangerOf(Run(boardOf(edited))); !best || danger < best->first)
            best = {danger, edited};
    }
    return best->second;
}

} // namespace

std::optional<Edit> suppliesFor(const Level& level, Budget& budget) {
    const EditSites sites(level);
    Reach reach(sites.run());
    reach.spreadPastObstacles();
    if (!reach.hasMetBoss())
        return std::nullopt;
    Level edited = level;
    Edit edit{.cost = 2};
    for (const QPoint cell : sites.floor(true).mid(0, mostSupplies)) {
        if (!budget.spend(24 * qint64{level.grid.cellCount()}))
            break;
        edited = withBestItem(edited, cell);
        edit.cells.append({cell, edited.grid.at(cell)});
        budget.lend(stepsPerSupplyTrial,
                    [&](Budget& part) { edit.known = decideAfter(boardOf(edited), {}, Reason::Quick, part); });
        if (edit.known.isWinnable()) {
            edit.title =
                DungeonStrings::tr("Add %n item(s) near the start", nullptr, static_cast<int>(edit.cells.size()));
            return edit.cells.size() > 1 ? std::optional(edit) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace lc::dungeon
