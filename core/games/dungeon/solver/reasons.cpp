#include "core/games/dungeon/solver/reasons.h"

#include "core/games/dungeon/solver/planner/fight_planner.h"
#include "core/games/dungeon/solver/reach.h"

namespace lc::dungeon {
namespace {

constexpr qint64 stepsPerExplanation = 1'000'000;
constexpr int mostGuardsAsked = 6;

Solution lostBecause(const Run& run, const QString& reason, const std::vector<int>& cells) {
    Solution solution{.verdict = Verdict::Unwinnable, .reason = reason};
    for (const int cell : cells)
        solution.cells.append(run.board().pointOf(cell));
    return solution;
}

template <typename Test>
std::vector<int> cellsWhere(const Run& run, Test test) {
    std::vector<int> cells;
    for (int cell = 0; cell < run.board().cellCount(); ++cell) {
        if (test(cell, run.groundAt(cell)))
            cells.push_back(cell);
    }
    return cells;
}

Solution explainDoor(const Run& run, int door) {
    const int colour = colourOf(run.groundAt(door));
    const auto isItsKey = [colour](Tile tile) { return isKey(tile) && colourOf(tile) == colour; };
    const auto isItsTile = [&](int cell) { return run.board().thingAt(cell) == run.board().thingAt(door); };
    const std::vector<int> cells =
        cellsWhere(run, [&](int cell, Tile tile) { return isItsTile(cell) || isItsKey(tile); });
    Reach reach(run);
    reach.spread([&](int cell, Tile tile) { return isItsTile(cell) || !isLock(tile); }, Reach::KeysAreNeverUsedUp);
    const auto holdsKey = [&](int cell) { return isItsKey(run.groundAt(cell)); };
    const std::array<QString, 3> missing{DungeonStrings::tr("The red door bars the way, and there is no red key."),
                                         DungeonStrings::tr("The blue door bars the way, and there is no blue key."),
                                         DungeonStrings::tr("The green door bars the way, and there is no green key.")};
    const std::array<QString, 3> behind{DungeonStrings::tr("The red door needs a key that lies behind it."),
                                        DungeonStrings::tr("The blue door needs a key that lies behind it."),
                                        DungeonStrings::tr("The green door needs a key that lies behind it.")};
    const std::array<QString, 3> cutOff{DungeonStrings::tr("The red door needs a key that is out of reach."),
                                        DungeonStrings::tr("The blue door needs a key that is out of reach."),
                                        DungeonStrings::tr("The green door needs a key that is out of reach.")};
    const auto& reasons = std::ranges::none_of(cells, holdsKey)           ? missing
                          : std::ranges::any_of(reach.pieces(), holdsKey) ? behind
                                                                          : cutOff;
    return lostBecause(run, reasons.at(colour), cells);
}

bool holdsKeyFor(const Run& run, const Reach& reach, Tile lock) {
    return run.hero().keys.at(colourOf(lock)) > 0 || std::ranges::any_of(reach.pieces(), [&](int cell) {
               return isKey(run.groundAt(cell)) && colourOf(run.groundAt(cell)) == colourOf(lock);
           });
}

/// The monsters that every way to the boss leads through, nearest first.
std::vector<int> unavoidableGuards(const Run& run, Budget& budget) {
    std::vector<int> guards;
    Reach reach(run);
    const auto costOf = [&](int cell) { return run.groundAt(cell) == Wall ? -1 : isEnemy(run.groundAt(cell)) ? 1 : 0; };
    for (const int guard : cheapestWay(run, bossOf(run.board()), costOf)) {
        if (!isEnemy(run.groundAt(guard)) || run.groundAt(guard) == Boss || std::ssize(guards) == mostGuardsAsked)
            continue;
        reach.spread([guard](int cell, Tile tile) { return cell != guard && !isLock(tile); },
                     Reach::KeysAreNeverUsedUp);
        if (budget.spend(std::ssize(reach.nodes())) && !reach.hasMetBoss())
            guards.push_back(guard);
    }
    return guards;
}

/// If traps alone kill a hero who has all the healing in reach.
std::optional<Solution> explainTraps(const Run& run) {
    const auto costOf = [&](int cell) { return run.groundAt(cell) == Wall ? -1 : run.groundAt(cell) == Trap ? 1 : 0; };
    std::vector<int> traps = cheapestWay(run, bossOf(run.board()), costOf);
    std::erase_if(traps, [&](int cell) { return cell == run.cell() || run.groundAt(cell) != Trap; });
    const int health = heroWithEverything(run, thingsInReach(run)).health;
    const int shortfall = balance::trapDamage * static_cast<int>(traps.size()) + 1 - health;
    if (shortfall <= 0)
        return std::nullopt;
    return lostBecause(
        run,
        DungeonStrings::tr("The traps on the way take at least %1 more health than the hero can spare.").arg(shortfall),
        traps);
}

Solution explainEnemy(const Run& run, int cell, int shortfall) {
    const std::array<QString, 4> byLevel{
        DungeonStrings::tr("This slime bars the way, and deals at least %1 more damage than the hero can take."),
        DungeonStrings::tr("This skeleton bars the way, and deals at least %1 more damage than the hero can take."),
        DungeonStrings::tr("This ogre bars the way, and deals at least %1 more damage than the hero can take."),
        DungeonStrings::tr(
            "The dragon deals at least %1 more damage than the hero can take, in any order of fights and potions.")};
    return lostBecause(run, byLevel.at(levelOf(run.groundAt(cell)) - 1).arg(shortfall), {cell});
}

} // namespace

std::vector<int> leastBarredWay(const Run& run) {
    constexpr int perShutCell = 1 << 10;
    constexpr int perWall = 1 << 20;
    Reach reach(run);
    reach.spreadPastObstacles();
    std::vector<bool> isEntered(static_cast<size_t>(run.board().cellCount()));
    for (const int node : reach.nodes())
        isEntered[cellOfNode(node)] = true;
    return cheapestWay(run, bossOf(run.board()), [&](int cell) {
        const Tile tile = run.groundAt(cell);
        return tile == Wall                                                                                ? perWall
               : (isLock(tile) || tile == BlockUp || tile == Portal || tile == Switch) && !isEntered[cell] ? perShutCell
                                                                                                           : 1;
    });
}

Solution explainShutOut(const Run& run) {
    const std::vector<int> way = leastBarredWay(run);
    std::vector<int> walls;
    std::ranges::copy_if(way, std::back_inserter(walls), [&](int cell) { return run.groundAt(cell) == Wall; });
    if (!walls.empty()) {
        walls.insert(walls.begin(), way.back());
        return lostBecause(run, DungeonStrings::tr("Walls cut the boss off from the start."), walls);
    }
    Reach reach(run);
    reach.spreadPastObstacles();
    // The way ends at the boss, which is not met.
    const auto beyond = std::ranges::find_if(way.begin() + 1, way.end(), [&](int cell) { return !reach.hasMet(cell); });
    const int last = *(beyond - 1);
    const Tile tile = run.groundAt(last);
    if (isLock(tile) && !holdsKeyFor(run, reach, tile))
        return explainDoor(run, last);
    if (tile == Portal)
        return lostBecause(
            run, DungeonStrings::tr("This portal is in the way: it leads somewhere else, with no way on to the boss."),
            {last, run.board().partnerOf(last)});
    std::vector<int> cells = cellsWhere(run, [](int /*cell*/, Tile held) { return held == Switch; });
    const bool hasSwitch = std::ranges::any_of(cells, [&](int cell) { return reach.hasMet(cell); });
    cells.insert(cells.begin(), last);
    return lostBecause(run,
                       hasSwitch ? DungeonStrings::tr("Blocks bar the way to the boss, however the switches are used.")
                                 : DungeonStrings::tr("A raised block bars the way, and no switch is in reach."),
                       cells);
}

Solution explainTooFewKeys(const Run& run) {
    Reach reach(run);
    reach.spreadPastObstacles();
    return lostBecause(
        run, DungeonStrings::tr("The keys run out before the boss, whichever doors they open."),
        cellsWhere(run, [&](int cell, Tile tile) { return (isKey(tile) || isLock(tile)) && reach.hasMet(cell); }));
}

Solution explainDefeat(const Run& run, int shortfall, Budget& budget) {
    const int boss = bossOf(run.board());
    if (const std::optional<Solution> byTraps = explainTraps(run))
        return *byTraps;
    std::optional<Solution> byGuard;
    if (suitsPlanner(run, thingsInReach(run))) {
        budget.lend(stepsPerExplanation, [&](Budget& part) {
            for (const int guard : unavoidableGuards(run, part)) {
                if (const std::optional<int> lack = byGuard ? std::nullopt : shortfallAgainst(run, guard, part))
                    byGuard = explainEnemy(run, guard, *lack);
            }
            if (!byGuard)
                shortfall = std::max(shortfall, shortfallAgainst(run, boss, part).value_or(1));
        });
    }
    if (byGuard)
        return *byGuard;
    if (shortfall > 1)
        return explainEnemy(run, boss, shortfall);
    return lostBecause(run,
                       DungeonStrings::tr("Every order of fights and potions ends in death. Add weapons, armour or "
                                          "potions, or try another seed."),
                       {boss});
}

} // namespace lc::dungeon
