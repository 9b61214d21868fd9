#include "tests/bench/solver_boards.h"

#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"
#include "core/level/limits.h"

namespace lc::bench {
namespace {

using namespace puzzle;

constexpr int largest = limits::maxBoardSide;
constexpr int dangersEachWay = limits::maxMovingThings / 2;

using Strewing = QList<std::pair<Tile, int>>;

void strew(Grid& grid, Random& random, const Strewing& strewing) {
    QList<QPoint> cells = grid.find(Empty);
    random.shuffle(cells);
    for (const auto& [tile, count] : strewing) {
        for (int placed = 0; placed < count && !cells.isEmpty(); ++placed)
            grid.set(cells.takeLast(), tile);
    }
}

/// The start and the exit lie in opposite corners, and no danger can reach the start.
Level field(const QString& name, int side, const Strewing& strewing) {
    Level level = game().blankLevel(Difficulty::Custom, {side, side});
    level.name = name;
    level.grid.set(QPoint(0, 0), Start);
    level.grid.set(QPoint(0, 1), Wall);
    level.grid.set(QPoint(2, 0), Wall);
    level.grid.set(QPoint(1, 0), Coin);
    level.grid.set(QPoint(side - 1, side - 1), Exit);
    Random random(1);
    strew(level.grid, random, strewing);
    return level;
}

/// Shuts the exit behind a danger that cannot move.
Level guarded(Level level) {
    const QPoint exit = level.grid.rect().bottomRight();
    level.grid.fill(QRect(exit - QPoint(1, 1), QSize(2, 1)), Wall);
    level.grid.set(exit - QPoint(1, 0), SawVertical);
    return level;
}

/// Fills the one corridor to the exit with dangers that come out into the crowd.
Level besieged(Level level) {
    const QPoint exit = level.grid.rect().bottomRight();
    level.grid.fill(QRect(exit - QPoint(40, 1), QSize(41, 1)), Wall);
    level.grid.fill(QRect(exit - QPoint(40, 0), QSize(40, 1)), SawHorizontal);
    return level;
}

Level maze(const QString& name, const Strewing& strewing) {
    Level level = *game().generator->generate({"maze", 1, Difficulty::Custom, QSize(largest - 1, largest - 1)});
    level.name = name;
    Random random(2);
    strew(level.grid, random, strewing);
    return level;
}

/// One way winds over most of the board, and the dangers are shut away where only the rules must move them.
Level windingPastACrowd() {
    Level level = game().blankLevel(Difficulty::Custom, {largest, largest});
    level.name = "long way, 10,000 dangers shut away";
    constexpr int rows = 440;
    for (int y = 1; y < rows; y += 2)
        level.grid.fill(QRect(y % 4 == 1 ? 0 : 1, y, largest - 1, 1), Wall);
    level.grid.fill(QRect(0, rows - 1, largest, 1), Wall);
    for (int danger = 0; danger < limits::maxMovingThings; ++danger)
        level.grid.set(rows * largest + 3 * danger, danger % 2 == 0 ? SawHorizontal : SawVertical);
    level.grid.set(QPoint(0, 0), Start);
    level.grid.set(QPoint(0, rows - 2), Exit);
    return level;
}

Level withItsRules(Level level) {
    level.rules = game().schema->rulesNeeded(level.grid);
    return level;
}

/// Shuts the exit behind a row of tiles.
Level barred(Level level, const QList<Tile>& tiles) {
    const QPoint exit = level.grid.rect().bottomRight();
    const int length = static_cast<int>(tiles.size());
    level.grid.fill(QRect(exit - QPoint(length, 1), QSize(length + 1, 1)), Wall);
    for (int at = 0; at < length; ++at)
        level.grid.set(exit - QPoint(length - at, 0), tiles[at]);
    return level;
}

/// Plain Sokoban, with the crates and the targets off the edge and apart from each other.
Level warehouse(const QString& name, int side, int crates) {
    Level level = game().blankLevel(Difficulty::Custom, {side, side});
    level.name = name;
    QList<QPoint> cells;
    for (int y = 1; y < side - 1; y += 2) {
        for (int x = 1; x < side - 1; x += 2)
            cells.append({x, y});
    }
    Random(3).shuffle(cells);
    for (int at = 0; at < 2 * crates; ++at)
        level.grid.set(cells[at], at < crates ? Crate : Target);
    level.grid.set(QPoint(0, 0), Start);
    return level;
}

QList<Level> hostileMechanicsLevels() {
    constexpr int everywhere = largest * largest;
    QList<Level> levels{
        barred(field("key and door, 1,000 crates", largest, {{KeyRed, 1}, {Crate, 1000}}), {DoorRed}),
        barred(field("one key, two doors, 1,000 crates", largest, {{KeyRed, 1}, {Crate, 1000}}), {DoorRed, DoorRed}),
        field("all ice, 20,000 walls", largest, {{Wall, 20'000}, {Ice, everywhere}}),
        field("all belts", largest, {{BeltUp, 50'000}, {BeltLeft, 50'000}, {BeltDown, 70'000}, {BeltRight, 70'000}}),
        field("all cracked", largest, {{Cracked, everywhere}}),
        field("10,000 chasers", largest, {{Chaser, limits::maxMovingThings}}),
        field("500 lasers, 5,000 crates", largest, {{LaserUp, 250}, {LaserLeft, 250}, {Crate, 5000}, {Wall, 5000}}),
        barred(field("coin door, 300 coins", 100, {{Coin, 299}}), {CoinDoor}),
        warehouse("3 crates and targets", largest, 3),
        warehouse("10,000 crates and targets", largest, 10'000),
        warehouse("48 a side, 30 crates and targets", 48, 30),
        warehouse("48 a side, 250 crates and targets", 48, 250),
    };
    std::transform(levels.begin(), levels.end(), levels.begin(), withItsRules);
    return levels;
}

} // namespace

Level strewnLevel(Random& random) {
    Level level = game().blankLevel(Difficulty::Hard, {12, 12});
    Strewing strewing{{Start, 1}, {Exit, 1}};
    for (int dangers = random.between(1, 10); dangers > 0; --dangers)
        strewing.append({static_cast<Tile>(random.between(EnemyHorizontal, FireVertical)), 1});
    strewing.append({Wall, random.between(10, 45)});
    strewing.append({Bomb, random.between(0, 8)});
    strewing.append({Coin, random.between(0, 10)});
    strewing.append({Vent, random.chance(50) ? random.between(2, 4) : 0});
    strew(level.grid, random, strewing);
    return level;
}

QList<Level> hostileLevels() {
    const Strewing crowd{{SawHorizontal, dangersEachWay}, {SawVertical, dangersEachWay}};
    const Strewing nearlyFull{{SawHorizontal, dangersEachWay - 40}, {SawVertical, dangersEachWay}};
    return QList<Level>{
               field("10,000 dangers", largest, crowd),
               guarded(field("10,000 dangers, exit guarded", largest, nearlyFull)),
               besieged(field("10,000 dangers, exit besieged", largest, nearlyFull)),
               field("10,000 dangers, 20 coins", largest, crowd + Strewing{{Coin, 19}}),
               field("10,000 dangers, 5,000 coins and vents", largest, crowd + Strewing{{Coin, 5000}, {Vent, 5000}}),
               field("300 coins", largest, {{Coin, 299}}),
               field("all coins", largest, {{Coin, largest * largest}}),
               field("all vents, 10,000 dangers, 12 coins", largest,
                     crowd + Strewing{{Coin, 11}, {Vent, largest * largest}}),
               field("64 a side, 300 dangers, 20 coins", 64, {{SawHorizontal, 150}, {SawVertical, 150}, {Coin, 19}}),
               besieged(
                   field("long period, exit besieged", 100, {{SawHorizontal, 40}, {SawVertical, 40}, {Wall, 300}})),
               maze("maze, 2,000 coins", {{Coin, 2000}}),
               maze("maze, 200 dangers, 1,000 vents", {{SawHorizontal, 100}, {SawVertical, 100}, {Vent, 1000}}),
               windingPastACrowd(),
           } +
           hostileMechanicsLevels();
}

QList<Level> endlessLevels() {
    // No switch can be entered from between the blocks, which only a search can tell.
    const Level blocked =
        barred(field("no way past two blocks, 12 crates", 20, {{Crate, 12}, {Switch, 1}}), {Vent, BlockUp, BlockDown});
    return {withItsRules(blocked), withItsRules(warehouse("Sokoban, 12 crates in the open", 16, 12))};
}

} // namespace lc::bench
