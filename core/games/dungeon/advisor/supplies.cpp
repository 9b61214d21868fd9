#include "core/games/dungeon/advisor/supplies.h"

#include "core/games/dungeon/advisor/danger.h"
#include "core/games/dungeon/advisor/edit_sites.h"
#include "core/games/dungeon/solver/decision.h"

namespace lc::dungeon {
namespace {

constexpr int mostSupplies = 20;
constexpr qint64 stepsPerSupplyTrial = 600'000;

/// The level with whichever of the items in that cell helps most.
Level withBestItem(const Level& level, QPoint cell, const QList<Tile>& items) {
    std::optional<std::pair<int, Level>> best;
    for (const Tile item : items) {
        Level edited = level;
        edited.grid.set(cell, item);
        if (const int danger = dangerOf(Run(boardOf(edited))); !best || danger < best->first)
            best = {danger, edited};
    }
    return best->second;
}

/// Fills one of the cells after another, until the level is won.
std::optional<Edit> fillUntilWon(Level level, const QList<QPoint>& cells, const QList<Tile>& items, Budget& budget) {
    Edit edit{.cost = 2};
    for (const QPoint cell : cells) {
        if (!budget.spend(8 * items.size() * level.grid.cellCount()))
            break;
        level = withBestItem(level, cell, items);
        edit.cells.append({cell, level.grid.at(cell)});
        budget.lend(stepsPerSupplyTrial,
                    [&](Budget& part) { edit.known = decideAfter(boardOf(level), {}, Reason::Quick, part); });
        if (edit.known.isWinnable()) {
            edit.title =
                DungeonStrings::tr("Add %n item(s) near the start", nullptr, static_cast<int>(edit.cells.size()));
            return edit;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Edit> suppliesFor(const Level& level, Budget& budget) {
    const EditSites sites(level);
    Reach reach(sites.run());
    reach.spreadPastObstacles();
    if (!reach.hasMetBoss())
        return std::nullopt;
    QList<QPoint> cells = sites.floor(true).mid(0, mostSupplies);
    std::optional<Edit> fewest;
    // Potions can do more than gear, but beside the start they may lie in the way and be wasted.
    for (const QList<Tile>& items : {QList<Tile>{Weapon, Armour}, QList<Tile>{Weapon, Potion, Armour}}) {
        if (const std::optional<Edit> edit = fillUntilWon(level, cells, items, budget)) {
            fewest = edit;
            cells.resize(edit->cells.size() - 1);
        }
    }
    return fewest && fewest->cells.size() > 1 ? fewest : std::nullopt;
}

} // namespace lc::dungeon
