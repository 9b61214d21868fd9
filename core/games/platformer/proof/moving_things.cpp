#include "core/games/platformer/proof/moving_things.h"

#include "core/games/platformer/rules/terrain.h"

#include <cmath>

namespace lc::platformer {
namespace {

/// No less than it moves up or down in a tick.
int largestShiftOf(const Motion& motion, Budget& budget) {
    constexpr int mostSamples = 4000;
    if (motion.period() > mostSamples || !budget.spend(motion.period() / 2))
        return std::min(motion.range().height(), 2 * maxPlatformSpeed * unitsPerPixel / ticksPerSecond);
    int largest = 0;
    for (int tick = 0; tick < motion.period(); ++tick)
        largest = std::max(largest, std::abs(motion.offsetAt(tick + 1).y() - motion.offsetAt(tick).y()));
    return largest;
}

/// The stretch of floor that a walker paces, unless something could take it off that floor.
std::optional<Box> beatOf(const CompiledLevel& compiled, Point home) {
    const PlainGrid& grid = compiled.grid();
    const auto floorAt = [&](int column) {
        const Point cell(column, home.y() + 1);
        return grid.contains(cell) ? grid.at(cell) : Tile{Air};
    };
    const auto bears = [](Tile tile) { return behaviourOf(tile).solidity != Solidity::Never || tile == Ladder; };
    if (!compiled.platforms().empty() || !bears(floorAt(home.x())))
        return std::nullopt;
    Box beat = Box::ofCell(home);
    for (const int way : {-1, 1}) {
        for (Point cell = home; bears(floorAt(cell.x())) && grid.at(cell) != Wall; cell = cell + Point(way, 0)) {
            if (const Tile floor = floorAt(cell.x()); floor != Wall && floor != Ice && floor != Ledge)
                return std::nullopt;
            beat = beat.united(Box::ofCell(cell));
        }
    }
    return beat.grown(2 * enemySpeed, 0);
}

/// Feet that have been as high as `lowestFeetAbove` may get over it, or come down on its head.
void addGuard(ProofModel& model, const Guard& guard, const Box& lane, int lowestFeetAbove) {
    const int number = static_cast<int>(model.guards.size());
    model.guards.push_back(guard);
    if (model.unlocked.allGuards || model.unlocked.guards.contains(number))
        return;
    model.space.addDanger(placesTouching(guard.box));
    const Span xs = xsOf(placesTouching(lane)).grown(model.runSpeed);
    model.triggers.push_back(
        {{xs.begin, -farAway, xs.end, lowestFeetAbove - playerHeight + 1}, Trigger::PastGuard, number});
    model.triggers.push_back({{xs.begin, lane.bottom, xs.end, farAway}, Trigger::PastGuard, number});
}

} // namespace

void addMovingPlatforms(ProofModel& model, Budget& budget) {
    int largestShift = 0;
    for (const Platform& platform : model.compiled.movingPlatforms()) {
        // With the places that only touch it.
        const Box places = placesTouching(platform.travel()).grown(1, 1);
        model.space.floors[places.top].mayStop.add(xsOf(places));
        model.space.ceilings[places.bottom - 1].mayStop.add(xsOf(places));
        if (platform.motion.range().height() == 0) {
            model.triggers.push_back({places, Trigger::Shuttle});
        } else {
            // One tick may run into its way and end on it.
            model.triggers.push_back({places.grown(model.runSpeed, 0), Trigger::Lift});
            largestShift = std::max(largestShift, largestShiftOf(platform.motion, budget));
        }
    }
    // A fall that outruns every lift loses height, and the height that there is to lose bounds its speed.
    const int pull = gravity(model.compiled.physics());
    const int highest = std::min(model.from.y, model.space.floors.empty() ? 0 : model.space.floors.begin()->first);
    const double height = model.compiled.bounds().bottom - highest + model.rise;
    model.fastestFall = model.compiled.hasPieces() ? maxFallSpeed
                                                   : std::max(0, model.from.fallSpeed) + largestShift + 2 * pull +
                                                         static_cast<int>(std::sqrt(2 * height * pull));
}

void addBounces(ProofModel& model, Budget& budget) {
    const CompiledLevel& compiled = model.compiled;
    const PieceLayout& pieces = compiled.pieces();
    const Box all = compiled.bounds();
    const auto add = [&](const Box& box) { model.triggers.push_back({placesTouching(box), Trigger::Bounce}); };
    const auto addLane = [&](Point cell, int direction) {
        const Box shot = Box::ofCell(cell).grown(0, (shotHeight - unitsPerTile) / 2);
        const int room = Terrain::lastingOf(compiled).roomAcross(shot, direction * shotLifeTicks * shotSpeed);
        budget.spend(std::abs(room) / unitsPerTile);
        add(shot.united(shot.moved(room, 0)));
    };
    for (const FlyerPath& flyer : pieces.flyers())
        add(flyer.travel());
    for (const Point cell : pieces.cannons())
        addLane(cell, behaviourOf(compiled.grid().at(cell)).direction);
    for (size_t portal = 0; !pieces.cannons().empty() && portal < pieces.portals().size(); ++portal) {
        addLane(pieces.portals()[portal], -1);
        addLane(pieces.portals()[portal], 1);
    }

    const bool isCarriedOff = !compiled.movingPlatforms().empty() || !pieces.portals().empty();
    std::optional<int> highestStray;
    for (const Point cell : pieces.walkers()) {
        const std::optional<Box> beat = isCarriedOff ? std::nullopt : beatOf(compiled, cell);
        budget.spend(beat ? beat->width() / unitsPerTile : 1);
        if (beat)
            add(*beat);
        else if (!highestStray)
            highestStray = Box::ofCell(cell).top;
    }
    if (!highestStray)
        return;
    if (isCarriedOff || pieces.has(Role::Throws)) {
        const int highest = model.space.floors.empty() ? 0 : std::min(0, model.space.floors.begin()->first);
        highestStray = highest - model.rise;
    }
    add({0, *highestStray, all.right, all.bottom + unitsPerTile});
}

void addMovingDangers(ProofModel& model) {
    const CompiledLevel& compiled = model.compiled;
    // After a death, the player is safe from them for a while.
    if (compiled.pieces().has(Role::Saves))
        return;
    for (const MovingLava& lava : compiled.movingLava()) {
        const Box range = lava.motion.range();
        const Box places = placesTouching(Box::ofCell(lava.cell));
        const Box always{places.left + range.right, places.top + range.bottom, places.right + range.left,
                         places.bottom + range.top};
        if (always.width() <= 0 || always.height() <= 0)
            continue;
        model.guards.push_back({lava.motion.travelOf(Box::ofCell(lava.cell)), lava.cell});
        if (!model.unlocked.allGuards)
            model.space.addDanger(always);
    }

    if (!compiled.movingPlatforms().empty() || !compiled.pieces().portals().empty())
        return;
    const Box player = model.from.player();
    const auto isRoofed = [&](const Box& box) { return compiled.roomDown(box, -playerHeight) != -playerHeight; };
    for (int index = 0; index < model.from.monsters.size(); ++index) {
        const MonsterSpawn& spawn = compiled.monsterSpawns()[index];
        const auto boxAt = [&](int left) { return spawn.box.moved(left - spawn.box.left, 0); };
        // It only ever comes nearer, so the player does not even get to where it is now.
        const Box box = boxAt(model.from.monsters[index].left);
        if (model.from.monsters[index].isAlive && !box.sharesColumns(player) && isRoofed(box))
            addGuard(model, {box, spawn.cell}, boxAt(spawn.leftmost).united(boxAt(spawn.rightmost)),
                     box.top + unitsPerTile / 2 - 1);
    }
    for (const MovingLava& lava : compiled.movingLava()) {
        const Box home = Box::ofCell(lava.cell);
        const Box now = lava.boxAt(model.from.tick);
        if (lava.tile != LavaHorizontal || now.grown(unitsPerTile, 0).sharesColumns(player) || !isRoofed(home))
            continue;
        const Box range = lava.motion.range();
        addGuard(model, {home.moved(player.left < now.left ? range.right : range.left, 0), lava.cell},
                 lava.motion.travelOf(home), home.top);
    }
}

} // namespace lc::platformer
