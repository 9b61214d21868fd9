#include "core/games/dungeon/advisor/danger.h"

#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/solver/exhaustive_search.h"
#include "core/games/dungeon/solver/reach.h"

#include <span>

namespace lc::dungeon {
namespace {

/// Costs here are in sixteenths of a point of health, as `roughCost` gives them.
constexpr int sixteenths = 16;
/// A door or a block costs no health, but a search for what opens it.
constexpr int costOfBarrier = 4 * sixteenths;

int tollOf(const Hero& hero, Tile tile) {
    if (isEnemy(tile))
        return roughCost(hero, statsOf(tile), statsOf(tile).health);
    return tile == Trap ? sixteenths * balance::trapDamage : isLock(tile) || tile == BlockUp ? costOfBarrier : 0;
}

/// The most health that is to spare after the boss, over each number of `monsters` that is at least `forced`.
int bestMargin(Hero hero, const std::vector<Tile>& monsters, size_t forced) {
    int health = sixteenths * hero.health;
    int best = std::numeric_limits<int>::min();
    for (size_t fought = 0;; ++fought) {
        if (fought >= forced)
            best = std::max(best, health - tollOf(hero, Boss));
        if (fought == monsters.size() || (fought >= forced && hero.isAtTopLevel()))
            return best;
        health -= tollOf(hero, monsters[fought]);
        // What is left at a new level is lost, unless it has been spent on wounding, by a weaker hero.
        if (hero.gainExperience(statsOf(monsters[fought]).experience))
            health = std::min(health, health / 2) + sixteenths * hero.fullHealth();
    }
}

} // namespace

int dangerOf(const Run& start) {
    const Board& board = start.board();
    const std::vector<int> things = thingsInReach(start);
    Hero hero;
    int spare = 0;
    int shrines = 0;
    for (const int thing : things) {
        const Tile tile = board.at(board.things()[thing]);
        const Tile gear = tile == Chest ? board.lootOf(board.things()[thing]) : tile;
        hero.weapons += gear == Weapon ? 1 : 0;
        hero.armour += gear == Armour ? 1 : 0;
        shrines += tile == Shrine ? 1 : 0;
        spare += sixteenths * (tile == Potion ? balance::potion : tile == Chest ? balance::chestHealing : 0);
    }

    std::vector<Tile> monsters;
    std::vector<bool> isOnWay(board.things().size());
    const auto costOf = [&](int cell) { return board.at(cell) == Wall ? -1 : tollOf(hero, start.groundAt(cell)); };
    for (const int cell : cheapestWay(start, bossOf(board), costOf)) {
        const Tile tile = start.groundAt(cell);
        if (!isEnemy(tile)) {
            spare -= tollOf(hero, tile);
        } else if (tile != Boss) {
            monsters.push_back(tile);
            isOnWay[board.thingAt(cell)] = true;
        }
    }
    const size_t forced = monsters.size();
    for (const int thing : things) {
        if (const Tile tile = board.at(board.things()[thing]); isEnemy(tile) && tile != Boss && !isOnWay[thing])
            monsters.push_back(tile);
    }
    std::ranges::sort(std::span(monsters).subspan(forced), {},
                      [&](Tile tile) { return std::pair(tollOf(hero, tile) / statsOf(tile).experience, tile); });

    constexpr int mostShrines = 16;
    int best = std::numeric_limits<int>::min();
    for (; hero.shrines <= std::min(shrines, mostShrines); ++hero.shrines)
        best = std::max(best, bestMargin(hero, monsters, forced) - sixteenths * balance::shrineCost * hero.shrines);
    return -(best + spare) / sixteenths;
}

} // namespace lc::dungeon
