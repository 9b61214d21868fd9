#pragma once

#include "core/games/platformer/rules/box_tree.h"
#include "core/games/platformer/rules/motion.h"
#include "core/games/platformer/tiles.h"

#include <memory>

namespace lc::platformer {

enum class Physics { Classic, Athletic };

/// A solid free object.
struct Platform {
    /// At tick 0, but for a circling one, which goes round this place.
    Box box;
    /// 0xRRGGBB.
    int colour = 0;
    bool isGround = false;
    Motion motion;

    Box boxAt(int tick) const { return box.moved(motion.offsetAt(tick)); }
    /// Holds every place where it can be.
    Box travel() const { return motion.travelOf(box); }
};

/// A block of lava that moves.
struct MovingLava {
    /// LavaHorizontal, LavaVertical or LavaDrip.
    Tile tile = LavaHorizontal;
    QPoint cell;
    Motion motion;

    Box boxAt(int tick) const { return Box::ofCell(cell).moved(motion.offsetAt(tick)); }
};

/// Where a monster begins, and how far its left edge can go.
struct MonsterSpawn {
    QPoint cell;
    Box box;
    int leftmost = 0;
    int rightmost = 0;
};

struct Collectible {
    /// A coin is a tile, and is square. The others are free objects, and are round.
    enum Kind { Coin, Protein, Dumbbell, Badge };

    Kind kind = Coin;
    Box box;
    int value = 0;
    /// What a badge is called.
    QString name;

    bool touches(const Box& player) const;
};

/// What wins. With neither an area nor anything that must be collected, nothing does.
struct Goal {
    /// The player's centre must be in it.
    std::optional<Box> area;
    bool needsAll = false;
    /// The last tick on which the run can be won.
    std::optional<int> lastTick;
};

/// From the entries of a level's checked keys.
Platform platformOf(const QJsonObject& entry);
Platform movingPlatformOf(const QJsonObject& entry);
Collectible collectibleOf(const QJsonObject& entry);
/// The player's box for `playerStart`, before it is lifted out of any solid.
Box startBoxOf(const QJsonObject& entry);

/// A level made ready to be played: all that a run never changes. Any platformer level makes one, drafts too.
class CompiledLevel {
public:
    explicit CompiledLevel(const Level& level);
    /// The same, remembered for the last few levels.
    static std::shared_ptr<const CompiledLevel> of(const Level& level);
    /// Without what moves, what is collected and the goal.
    CompiledLevel solidsOnly() const;

    Physics physics() const { return m_physics; }
    const Grid& grid() const { return m_grid; }
    Box bounds() const { return {0, 0, m_grid.width() * unitsPerTile, m_grid.height() * unitsPerTile}; }
    /// The player's first box. Nothing without exactly one start that has room.
    const std::optional<Box>& start() const { return m_start; }
    const Goal& goal() const { return m_goal; }

    /// Those that stand still, with the ground first.
    const QList<Platform>& platforms() const { return m_platforms; }
    const QList<Platform>& movingPlatforms() const { return m_movingPlatforms; }
    const QList<MovingLava>& flows() const { return m_flows; }
    const QList<MonsterSpawn>& monsterSpawns() const { return m_monsterSpawns; }
    /// The free objects in the order of the file, then the coins in reading order.
    const QList<Collectible>& collectibles() const { return m_collectibles; }
    int total(Collectible::Kind kind) const { return m_totals.at(kind); }

    /// Indexes into the lists above. What moves is found wherever it can ever be.
    const BoxTree& platformTree() const { return m_platformTree; }
    const BoxTree& movingPlatformTree() const { return m_movingPlatformTree; }
    const BoxTree& flowTree() const { return m_flowTree; }
    const BoxTree& collectibleTree() const { return m_collectibleTree; }

    /// How much of a move is left before a wall, a platform that stands still or a closed side stops it.
    int roomAcross(const Box& box, int dx) const;
    int roomDown(const Box& box, int dy) const;
    /// Whether one of those three overlaps the box.
    bool isBlocked(const Box& box) const;
    bool touchesTile(const Box& box, Tile tile) const;
    /// The box raised until it is clear of every solid at tick 0, or nothing if there is no room.
    std::optional<Box> lifted(Box box) const;

private:
    CompiledLevel() = default;

    void readObjects(const QJsonObject& keys);
    void readTiles();
    void findStart(const QJsonObject& keys);
    bool hasTileIn(Tile tile, int firstColumn, int lastColumn, int firstRow, int lastRow) const;

    Physics m_physics = Physics::Classic;
    Grid m_grid;
    std::optional<Box> m_start;
    Goal m_goal;
    QList<Platform> m_platforms;
    QList<Platform> m_movingPlatforms;
    QList<MovingLava> m_flows;
    QList<MonsterSpawn> m_monsterSpawns;
    QList<Collectible> m_collectibles;
    std::array<int, 4> m_totals{};
    BoxTree m_platformTree;
    BoxTree m_movingPlatformTree;
    BoxTree m_flowTree;
    BoxTree m_collectibleTree;
};

} // namespace lc::platformer
