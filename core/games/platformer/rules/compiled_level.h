#pragma once

#include "core/engine/plain_level.h"
#include "core/games/platformer/rules/box_tree.h"
#include "core/games/platformer/rules/objects.h"
#include "core/games/platformer/rules/piece_layout.h"

namespace lc::platformer {

/// A block of lava that moves.
struct MovingLava {
    /// LavaHorizontal, LavaVertical or LavaDrip.
    Tile tile = LavaHorizontal;
    Point cell;
    Motion motion;

    Box boxAt(int tick) const { return Box::ofCell(cell).moved(motion.offsetAt(tick)); }
};

/// Where a monster begins, and how far its left edge can go when every door and block is open.
struct MonsterSpawn {
    Point cell;
    Box box;
    int leftmost = 0;
    int rightmost = 0;
};

/// A level made ready to be played: all that a run never changes. Any platformer level makes one, drafts too.
class CompiledLevel {
public:
    explicit CompiledLevel(const PlainLevel& level);
    /// Without what moves, what is collected and the goal.
    CompiledLevel solidsOnly() const;

    Physics physics() const { return m_physics; }
    const PlainGrid& grid() const { return m_grid; }
    int rulesVersion() const { return m_rulesVersion; }
    bool hasPieces() const { return m_rulesVersion > 1; }
    /// Empty without pieces.
    const PieceLayout& pieces() const { return m_pieces; }
    Box bounds() const { return {0, 0, m_grid.width() * unitsPerTile, m_grid.height() * unitsPerTile}; }
    /// The player's first box. Nothing without exactly one start that has room.
    const std::optional<Box>& start() const { return m_start; }
    const Goal& goal() const { return m_goal; }

    /// Those that stand still, with the ground first.
    const std::vector<Platform>& platforms() const { return m_platforms; }
    const std::vector<Platform>& movingPlatforms() const { return m_movingPlatforms; }
    /// Both lists, in that order.
    std::vector<Platform> allPlatforms() const;
    const std::vector<MovingLava>& movingLava() const { return m_movingLava; }
    const std::vector<MonsterSpawn>& monsterSpawns() const { return m_monsterSpawns; }
    /// The free objects in the order of the file, then the coins in reading order.
    const std::vector<Collectible>& collectibles() const { return m_collectibles; }
    int total(Collectible::Kind kind) const { return m_totals.at(kind); }

    /// Indexes into the lists above. What moves is found wherever it can ever be.
    const BoxTree& platformTree() const { return m_platformTree; }
    const BoxTree& movingPlatformTree() const { return m_movingPlatformTree; }
    const BoxTree& movingLavaTree() const { return m_movingLavaTree; }
    const BoxTree& collectibleTree() const { return m_collectibleTree; }

    /// As Terrain's, with the solids as a run begins.
    int roomAcross(const Box& box, int dx) const;
    int roomDown(const Box& box, int dy) const;
    bool isBlocked(const Box& box) const;
    bool touchesSolidTile(const Box& box) const;
    bool touchesDeadlyTile(const Box& box) const;
    /// The box raised until it is clear of every solid at tick 0, or nothing if there is no room.
    std::optional<Box> lifted(Box box) const;

private:
    CompiledLevel() = default;

    void readObjects(const PlainValue& keys);
    void readTiles();
    void spawn(Tile tile, Point cell);
    void findStart(const PlainValue& keys);

    Physics m_physics = Physics::Classic;
    PlainGrid m_grid;
    int m_rulesVersion = 1;
    PieceLayout m_pieces;
    std::optional<Box> m_start;
    Goal m_goal;
    std::vector<Platform> m_platforms;
    std::vector<Platform> m_movingPlatforms;
    std::vector<MovingLava> m_movingLava;
    std::vector<MonsterSpawn> m_monsterSpawns;
    std::vector<Collectible> m_collectibles;
    std::array<int, 4> m_totals{};
    BoxTree m_platformTree;
    BoxTree m_movingPlatformTree;
    BoxTree m_movingLavaTree;
    BoxTree m_collectibleTree;
};

} // namespace lc::platformer
