#include "core/games/platformer/rules/compiled_level.h"

#include "core/games/platformer/rules/terrain.h"

namespace lc::platformer {
namespace {

constexpr int tenth = unitsPerTile / 10;
constexpr int lavaSpeed = tilesPerSecond(2);
constexpr int dripSpeed = tilesPerSecond(3);

template <typename Thing, typename BoxOf>
BoxTree treeOf(const std::vector<Thing>& things, BoxOf boxOfThing) {
    std::vector<Box> boxes;
    boxes.reserve(things.size());
    for (const Thing& thing : things)
        boxes.push_back(boxOfThing(thing));
    return BoxTree(boxes);
}

} // namespace

CompiledLevel::CompiledLevel(const PlainLevel& level)
    : m_physics(physicsOf(level.keys)), m_grid(level.grid), m_rulesVersion(rulesNeededBy(tileTable, m_grid.tiles())) {
    readObjects(level.keys);
    m_platformTree = treeOf(m_platforms, [](const Platform& platform) { return platform.box; });
    m_movingPlatformTree = treeOf(m_movingPlatforms, [](const Platform& platform) { return platform.travel(); });
    if (hasPieces())
        m_pieces = PieceLayout(Terrain(*this));
    readTiles();
    m_movingLavaTree =
        treeOf(m_movingLava, [](const MovingLava& lava) { return lava.motion.travelOf(Box::ofCell(lava.cell)); });
    m_collectibleTree = treeOf(m_collectibles, [](const Collectible& collectible) { return collectible.box; });
    findStart(level.keys);
}

CompiledLevel CompiledLevel::solidsOnly() const {
    CompiledLevel solids;
    solids.m_physics = m_physics;
    solids.m_grid = m_grid;
    solids.m_rulesVersion = m_rulesVersion;
    solids.m_pieces = m_pieces.stillOnly();
    solids.m_platforms = m_platforms;
    solids.m_platformTree = m_platformTree;
    return solids;
}

std::vector<Platform> CompiledLevel::allPlatforms() const {
    std::vector<Platform> all = m_platforms;
    all.insert(all.end(), m_movingPlatforms.begin(), m_movingPlatforms.end());
    return all;
}

void CompiledLevel::readObjects(const PlainValue& keys) {
    if (keys.has("ground"))
        m_platforms.emplace_back(platformOf(keys["ground"])).isGround = true;
    for (const PlainValue& entry : keys["platforms"].items)
        m_platforms.push_back(platformOf(entry));
    for (const PlainValue& entry : keys["movingPlatforms"].items)
        m_movingPlatforms.push_back(movingPlatformOf(entry));
    for (const PlainValue& entry : keys["collectibles"].items)
        ++m_totals[m_collectibles.emplace_back(collectibleOf(entry)).kind];
    m_goal = goalOf(keys["completionTrigger"]);
}

void CompiledLevel::readTiles() {
    for (int index = 0; index < m_grid.cellCount(); ++index) {
        if (const Tile tile = m_grid.at(index); tileTable[tile].behaviour.spawns != Spawn::Nothing)
            spawn(tile, m_grid.cellAt(index));
    }
}

void CompiledLevel::spawn(Tile tile, Point cell) {
    const Box all = bounds();
    const Box box = Box::ofCell(cell);
    const auto roomBelow = [&] { return roomDown(box, all.bottom - box.bottom); };
    switch (tileTable[tile].behaviour.spawns) {
    case Spawn::Nothing:
    case Spawn::WalkingEnemy:
    case Spawn::FlyingEnemy:
        break;
    case Spawn::Coin:
        m_collectibles.push_back({.box = Box::at(box.left + 2 * tenth, box.top + tenth, 6 * tenth, 6 * tenth),
                                  .value = usualValue(Collectible::Coin)});
        ++m_totals[Collectible::Coin];
        break;
    case Spawn::LavaGoingAcross:
        m_movingLava.push_back(
            {tile, cell,
             Motion::bouncing({1, 0}, -roomAcross(box, -all.right), roomAcross(box, all.right), lavaSpeed)});
        break;
    case Spawn::LavaGoingUpAndDown:
        m_movingLava.push_back(
            {tile, cell, Motion::bouncing({0, 1}, -roomDown(box, -box.top), roomBelow(), lavaSpeed)});
        break;
    case Spawn::DrippingLava:
        m_movingLava.push_back({tile, cell, Motion::dripping(roomBelow(), dripSpeed)});
        break;
    case Spawn::ChasingMonster: {
        const Box body = Box::at(box.left, box.top - unitsPerTile, 12 * tenth, 2 * unitsPerTile);
        // Measured from its own column, since it is wider than that and may begin in the wall beside it.
        const Box column{box.left, std::max(0, body.top), box.right, body.bottom};
        const Terrain lasting = Terrain::lastingOf(*this);
        const int room = lasting.roomAcross(column, all.right) - (body.width() - column.width());
        m_monsterSpawns.push_back(
            {cell, body, box.left + lasting.roomAcross(column, -all.right), box.left + std::max(0, room)});
        break;
    }
    }
}

void CompiledLevel::findStart(const PlainValue& keys) {
    const int startTiles = m_grid.count(Start);
    if (startTiles == 0 && keys.has("playerStart")) {
        const Box box = startBoxOf(keys["playerStart"]);
        m_start = lifted(box.moved(std::clamp(box.left, 0, bounds().right - playerWidth) - box.left, 0));
    }
    if (startTiles != 1)
        return;
    const std::vector<Tile>& tiles = m_grid.tiles();
    const Box cell =
        Box::ofCell(m_grid.cellAt(static_cast<int>(std::find(tiles.begin(), tiles.end(), Start) - tiles.begin())));
    Box box = Box::at(cell.left, cell.bottom - playerHeight, playerWidth, playerHeight);
    const auto isWalledIn = [&] {
        return touchesSolidTile(box) ||
               (m_physics == Physics::Classic && (box.top < 0 || box.bottom > bounds().bottom));
    };
    // Under a ceiling, it hangs from that instead.
    if (isWalledIn())
        box = box.moved(0, cell.top - box.top);
    if (!isWalledIn())
        m_start = lifted(box);
}

bool CompiledLevel::touchesSolidTile(const Box& box) const {
    return Terrain(*this).touchesSolidTile(box);
}

bool CompiledLevel::touchesDeadlyTile(const Box& box) const {
    return anyCellIn(m_grid, box, [](Point /*cell*/, Tile tile) { return isDeadly(tile); });
}

int CompiledLevel::roomAcross(const Box& box, int dx) const {
    return Terrain(*this).roomAcross(box, dx);
}

int CompiledLevel::roomDown(const Box& box, int dy) const {
    return Terrain(*this).roomDown(box, dy);
}

bool CompiledLevel::isBlocked(const Box& box) const {
    return Terrain(*this).isBlocked(box);
}

std::optional<Box> CompiledLevel::lifted(Box box) const {
    if (m_physics == Physics::Classic)
        box = box.moved(0, std::clamp(box.top, 0, std::max(0, bounds().bottom - box.height())) - box.top);
    for (;;) {
        int floor = box.bottom;
        for (int row = cellOf(box.bottom - 1); row >= cellOf(box.top); --row) {
            if (touchesSolidTile({box.left, row * unitsPerTile, box.right, (row + 1) * unitsPerTile}))
                floor = row * unitsPerTile;
        }
        m_platformTree.forEachIn(box, [&](int index) { floor = std::min(floor, m_platforms[index].box.top); });
        m_movingPlatformTree.forEachIn(box, [&](int index) {
            if (const Box solid = m_movingPlatforms[index].boxAt(0); solid.overlaps(box))
                floor = std::min(floor, solid.top);
        });
        if (floor == box.bottom)
            return isBlocked(box) ? std::nullopt : std::optional(box);
        box = box.moved(0, floor - box.bottom);
    }
}

} // namespace lc::platformer
