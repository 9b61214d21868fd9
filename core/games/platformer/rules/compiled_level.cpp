#include "core/games/platformer/rules/compiled_level.h"

namespace lc::platformer {
namespace {

constexpr int tenth = unitsPerTile / 10;
constexpr int bounceSpeed = 2 * unitsPerTile / ticksPerSecond;
constexpr int dripSpeed = 3 * unitsPerTile / ticksPerSecond;

template <typename Thing, typename BoxOf>
BoxTree treeOf(const std::vector<Thing>& things, BoxOf boxOfThing) {
    std::vector<Box> boxes;
    boxes.reserve(things.size());
    for (const Thing& thing : things)
        boxes.push_back(boxOfThing(thing));
    return BoxTree(boxes);
}

template <bool (*Matches)(Tile)>
bool hasTileIn(const PlainGrid& grid, int firstColumn, int lastColumn, int firstRow, int lastRow) {
    const int width = grid.width();
    const Tile* const tiles = grid.tiles().data();
    for (int row = std::max(0, firstRow); row <= std::min(lastRow, grid.height() - 1); ++row) {
        for (int column = std::max(0, firstColumn); column <= std::min(lastColumn, width - 1); ++column) {
            if (Matches(tiles[row * width + column]))
                return true;
        }
    }
    return false;
}

template <bool (*Matches)(Tile)>
bool touchesTile(const PlainGrid& grid, const Box& box) {
    return hasTileIn<Matches>(grid, cellOf(box.left), cellOf(box.right - 1), cellOf(box.top), cellOf(box.bottom - 1));
}

} // namespace

CompiledLevel::CompiledLevel(const PlainLevel& level) : m_physics(physicsOf(level.keys)), m_grid(level.grid) {
    readObjects(level.keys);
    m_platformTree = treeOf(m_platforms, [](const Platform& platform) { return platform.box; });
    m_movingPlatformTree = treeOf(m_movingPlatforms, [](const Platform& platform) { return platform.travel(); });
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
        break;
    case Spawn::Coin:
        m_collectibles.push_back({.box = Box::at(box.left + 2 * tenth, box.top + tenth, 6 * tenth, 6 * tenth),
                                  .value = usualValue(Collectible::Coin)});
        ++m_totals[Collectible::Coin];
        break;
    case Spawn::LavaGoingAcross:
        m_movingLava.push_back(
            {tile, cell,
             Motion::bouncing({1, 0}, -roomAcross(box, -all.right), roomAcross(box, all.right), bounceSpeed)});
        break;
    case Spawn::LavaGoingUpAndDown:
        m_movingLava.push_back(
            {tile, cell, Motion::bouncing({0, 1}, -roomDown(box, -box.top), roomBelow(), bounceSpeed)});
        break;
    case Spawn::DrippingLava:
        m_movingLava.push_back({tile, cell, Motion::dripping(roomBelow(), dripSpeed)});
        break;
    case Spawn::ChasingMonster: {
        const Box body = Box::at(box.left, box.top - unitsPerTile, 12 * tenth, 2 * unitsPerTile);
        // Measured from its own column, since it is wider than that and may begin in the wall beside it.
        const Box column{box.left, std::max(0, body.top), box.right, body.bottom};
        const int room = roomAcross(column, all.right) - (body.width() - column.width());
        m_monsterSpawns.push_back(
            {cell, body, box.left + roomAcross(column, -all.right), box.left + std::max(0, room)});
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
    return touchesTile<isSolid>(m_grid, box);
}

bool CompiledLevel::touchesDeadlyTile(const Box& box) const {
    return touchesTile<isDeadly>(m_grid, box);
}

int CompiledLevel::roomAcross(const Box& box, int dx) const {
    if (dx == 0)
        return 0;
    const int sign = dx > 0 ? 1 : -1;
    const int edge = dx > 0 ? box.right : box.left;
    int room = std::clamp(dx > 0 ? bounds().right - edge : edge, 0, std::abs(dx));
    for (int column = dx > 0 ? cellOf(edge - 1) + 1 : cellOf(edge) - 1;; column += sign) {
        const int gap = sign * ((dx > 0 ? column : column + 1) * unitsPerTile - edge);
        if (gap >= room)
            break;
        if (hasTileIn<isSolid>(m_grid, column, column, cellOf(box.top), cellOf(box.bottom - 1)))
            room = gap;
    }
    m_platformTree.forEachIn(box.united(box.moved(sign * room, 0)), [&](int index) {
        const Box& solid = m_platforms[index].box;
        if (const int gap = dx > 0 ? solid.left - edge : edge - solid.right; gap >= 0)
            room = std::min(room, gap);
    });
    return sign * room;
}

int CompiledLevel::roomDown(const Box& box, int dy) const {
    if (dy == 0)
        return 0;
    const int sign = dy > 0 ? 1 : -1;
    const int edge = dy > 0 ? box.bottom : box.top;
    int room = std::abs(dy);
    if (m_physics == Physics::Classic)
        room = std::clamp(dy > 0 ? bounds().bottom - edge : edge, 0, room);
    for (int row = dy > 0 ? cellOf(edge - 1) + 1 : cellOf(edge) - 1;; row += sign) {
        const int gap = sign * ((dy > 0 ? row : row + 1) * unitsPerTile - edge);
        if (gap >= room)
            break;
        if (hasTileIn<isSolid>(m_grid, cellOf(box.left), cellOf(box.right - 1), row, row))
            room = gap;
    }
    m_platformTree.forEachIn(box.united(box.moved(0, sign * room)), [&](int index) {
        const Box& solid = m_platforms[index].box;
        if (const int gap = dy > 0 ? solid.top - edge : edge - solid.bottom; gap >= 0)
            room = std::min(room, gap);
    });
    return sign * room;
}

bool CompiledLevel::isBlocked(const Box& box) const {
    const Box all = bounds();
    bool isHit = box.left < 0 || box.right > all.right || touchesSolidTile(box) ||
                 (m_physics == Physics::Classic && (box.top < 0 || box.bottom > all.bottom));
    m_platformTree.forEachIn(box, [&](int /*index*/) { isHit = true; });
    return isHit;
}

std::optional<Box> CompiledLevel::lifted(Box box) const {
    if (m_physics == Physics::Classic)
        box = box.moved(0, std::clamp(box.top, 0, std::max(0, bounds().bottom - box.height())) - box.top);
    for (;;) {
        int floor = box.bottom;
        for (int row = cellOf(box.bottom - 1); row >= cellOf(box.top); --row) {
            if (hasTileIn<isSolid>(m_grid, cellOf(box.left), cellOf(box.right - 1), row, row))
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
