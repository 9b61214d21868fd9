#include "core/games/platformer/solver/surroundings.h"

#include "core/games/platformer/rules/tick.h"

namespace lc::platformer {

ObjectMarks::ObjectMarks(const CompiledLevel& compiled, Budget& budget) : marks(cellCountOf(compiled.grid())) {
    const auto mark = [&](const Box& feet, Mark kind) {
        qint64 count = 0;
        if (!budget.isUsedUp())
            forEachIndexIn(compiled.grid(), feet, [&](int index) { marks[index] |= kind, ++count; });
        budget.spend(count / 16 + 1);
    };
    for (const Platform& platform : compiled.platforms()) {
        const Box& box = platform.box;
        mark(Box{box.left, box.top, box.right - 1, box.top}, Floor);
        // Only the cells in which every place of the player overlaps it.
        const Box inner = feetTouching(box).grown(-unitsPerTile, -unitsPerTile).moved(0, 2);
        if (inner.width() >= 0 && inner.height() >= 0)
            mark(inner, Closed);
    }
    for (const Platform& platform : compiled.movingPlatforms()) {
        const Box travel = platform.travel();
        mark({travel.left, travel.top, travel.right, travel.bottom - platform.box.height()}, MovingFloor);
    }
    for (const FlyerPath& flyer : compiled.pieces().flyers()) {
        const Box travel = flyer.travel();
        mark({travel.left, travel.top, travel.right, travel.bottom - enemySize}, Bouncy);
    }
    for (const Collectible& collectible : compiled.collectibles())
        mark(feetTouching(collectible.box), Prize);
}

Box ObjectMarks::feetCellsOf(const PlainGrid& grid, const Box& feet) {
    return {std::max(0, cellOf(feet.left)), std::max(-1, cellOf(feet.top - 1)),
            std::min(grid.width() - 1, cellOf(feet.right)), std::clamp(cellOf(feet.bottom - 1), -1, grid.height() - 1)};
}

Box ObjectMarks::feetTouching(const Box& thing) {
    return {thing.left - playerWidth / 2 + 1, thing.top + 1, thing.right + playerWidth / 2 - 1,
            thing.bottom + playerHeight - 1};
}

Traffic::Traffic(const CompiledLevel& compiled, State state, Budget& budget) {
    if (compiled.pieces().cannons().empty() && compiled.pieces().walkers().empty())
        return;
    constexpr int watchedTicks = 16 * ticksPerSecond;
    constexpr qint64 mostSteps = 150'000;
    isBouncy.resize(ObjectMarks::cellCountOf(compiled.grid()));
    const auto markTop = [&](const Box& box) {
        ObjectMarks::forEachIndexIn(compiled.grid(), {box.left, box.top, box.right, box.top},
                                    [&](int index) { isBouncy[index] = true; });
    };
    const bool wasSwitched = state.pieces->isSwitched;
    qint64 steps = 0;
    for (int tick = 0; tick < watchedTicks && steps < mostSteps; ++tick) {
        ++state.tick;
        movePieces({compiled, state});
        steps += 1 + costOfPieces(*state.pieces);
        flipsSwitch = flipsSwitch || state.pieces->isSwitched != wasSwitched;
        if (tick % 4 != 0)
            continue;
        for (const Shot& shot : state.pieces->shots)
            markTop(shot.box());
        for (const WalkerState& walker : state.pieces->walkers) {
            if (walker.isAlive)
                markTop(walker.box());
        }
    }
    budget.spend(steps);
}

int costOfTick(const CompiledLevel& compiled) {
    const auto cellsOf = [&](const Box& box) {
        return std::min<qint64>(compiled.grid().cellCount(),
                                qint64{cellOf(box.width()) + 12} * (cellOf(box.height()) + 12));
    };
    qint64 covered = 0;
    for (const Platform& platform : compiled.allPlatforms())
        covered += cellsOf(platform.travel());
    for (const MovingLava& lava : compiled.movingLava())
        covered += cellsOf(lava.motion.range()) / 4;
    for (const FlyerPath& flyer : compiled.pieces().flyers())
        covered += cellsOf(flyer.travel()) / 2;
    for (const Collectible& collectible : compiled.collectibles())
        covered += collectible.kind == Collectible::Coin ? 0 : 4;
    return static_cast<int>(4 + std::ssize(compiled.monsterSpawns()) / 6 + covered / compiled.grid().cellCount());
}

int costOfPieces(const PieceState& pieces) {
    return static_cast<int>(3 * pieces.walkers.size() + pieces.shots.size() + pieces.crumbling.size() / 8);
}

} // namespace lc::platformer
