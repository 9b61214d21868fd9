#include "core/games/dungeon/solver/exhaustive_search.h"

#include "core/games/dungeon/solver/search_tree.h"

#include <QByteArray>
#include <QHash>

namespace lc::dungeon {
namespace {

constexpr qint64 mostBytes = qint64{256} * 1024 * 1024;
constexpr qint64 bytesBesideEntities = 160;

/// A number for each cell, shared by those that plain floor joins. Where in such a zone the hero stands changes nothing
/// but the turn.
std::vector<int> zonesOf(const Board& board, PathFinder& finder) {
    const auto isPlain = [&](int cell) { return board.at(cell) == Empty || board.at(cell) == Door; };
    std::vector<int> zones(static_cast<size_t>(board.cellCount()));
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (zones[cell] != 0)
            continue;
        zones[cell] = cell;
        if (!isPlain(cell))
            continue;
        finder.spread(cell,
                      [&](const Approach& next) { return isPlain(next.cell) ? PathFinder::Enter : PathFinder::Avoid; });
        for (const int joined : finder.entered())
            zones[joined] = cell;
    }
    return zones;
}

/// All of a run but its health and turn: the hero's other figures follow from what is gone.
QByteArray keyOf(const Run& run, int zone) {
    QByteArray key(reinterpret_cast<const char*>(run.entities().data()),
                   std::ssize(run.entities()) * qsizetype{sizeof(EntityState)});
    return key.append(reinterpret_cast<const char*>(&zone), sizeof zone);
}

} // namespace

std::vector<int> thingsInReach(const Board& board) {
    std::vector<int> things;
    PathFinder(board).spread(board.start(), [&](const Approach& approach) {
        const Tile tile = board.at(approach.cell);
        if (isThing(tile))
            things.push_back(approach.cell);
        return tile == Wall || tile == Boss ? PathFinder::Avoid : PathFinder::Enter;
    });
    std::ranges::sort(things);
    things.erase(std::unique(things.begin(), things.end()), things.end());
    return things;
}

bool isProvedLost(const Run& run, const std::vector<int>& things) {
    Hero best = run.hero();
    int health = best.health;
    for (const int cell : things) {
        const Tile tile = run.tileAt(cell);
        best.weapons += tile == Weapon ? 1 : 0;
        best.armour += tile == Armour ? 1 : 0;
        health += tile == Potion ? balance::potion : 0;
        if (isEnemy(tile))
            best.gainExperience(statsOf(tile).experience);
    }
    for (Hero levelled = run.hero(); levelled.level < best.level; health += levelled.fullHealth() - 1)
        ++levelled.level;

    return std::ranges::all_of(things, [&](int cell) {
        if (run.tileAt(cell) != Boss)
            return true;
        int bossHealth = run.entityAt(cell).left;
        int left = health;
        for (int exchange = run.entityAt(cell).exchanges; left > 0; ++exchange) {
            const CombatRolls dice(run.board().seed(), run.board().pointOf(cell), exchange);
            bossHealth -= dice.strike(best.damage());
            if (bossHealth <= 0)
                return false;
            left -= dice.counterattack(best.damageFrom(statsOf(Boss)));
        }
        return true;
    });
}

ExhaustiveSearch searchEverything(const std::shared_ptr<const Board>& board, Budget& budget) {
    PathFinder finder(*board);
    const std::vector<int> zones = zonesOf(*board, finder);
    const std::vector<int> things = thingsInReach(*board);
    const qint64 stateBytes = bytesBesideEntities + 2 * std::ssize(board->things()) * qint64{sizeof(EntityState)};
    SearchTree tree;
    // More health is never worse, so only the most of each state is kept.
    QHash<QByteArray, int> mostHealth;
    qint64 bytes = 0;
    std::vector<std::pair<Run, int>> open{{Run(board), SearchTree::root}};
    while (!open.empty()) {
        const auto [run, leg] = std::move(open.back());
        open.pop_back();
        std::vector<Approach> approaches = approachesOf(run, finder);
        budget.spend(std::ssize(finder.entered()));
        // Gear is never worse either: whoever has it can leave out strikes until the enemy is meant to fall.
        for (const Approach approach : approaches) {
            if (isGear(run.tileAt(approach.cell))) {
                approaches.assign(1, approach);
                break;
            }
        }
        std::ranges::reverse(approaches);
        for (const Approach& approach : approaches) {
            if (!budget.spend(stateBytes / 8) || bytes > mostBytes)
                return {};
            Run next = run;
            next.skipTo(approach.from, approach.steps);
            next.step(approach.direction);
            if (next.outcome() == Outcome::Won)
                return {Verdict::Winnable, tree.directionsTo(tree.add(leg, approach, 1), board)};
            if (next.isOver() || isProvedLost(next, things))
                continue;
            if (int& most = mostHealth[keyOf(next, zones[next.cell()])]; next.hero().health > most) {
                most = next.hero().health;
                bytes += stateBytes;
                open.emplace_back(std::move(next), tree.add(leg, approach, 1));
            }
        }
    }
    return {Verdict::Unwinnable, {}};
}

} // namespace lc::dungeon
