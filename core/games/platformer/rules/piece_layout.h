#pragma once

#include "core/engine/plain_grid.h"
#include "core/games/platformer/rules/box_tree.h"
#include "core/games/platformer/rules/motion.h"
#include "core/games/platformer/rules/physics.h"
#include "core/games/platformer/rules/tiles.h"

namespace lc::platformer {

class Terrain;

/// Door tiles of one colour that touch.
struct Door {
    int colour = 0;
    /// The first is the first in reading order.
    std::vector<Point> cells;
};

/// Where a flyer goes. Its place depends on the tick alone.
struct FlyerPath {
    Point cell;
    Motion across;
    /// How far its wave goes from its own row, in units.
    int above = 0;
    int below = 0;

    Box boxAt(int tick) const;
    /// Holds every place where it can be.
    Box travel() const;
    /// The ticks after which it repeats.
    std::int64_t period() const;
};

/// Where the pieces of rules 2 are, and how they belong together. Every list is in reading order.
class PieceLayout {
public:
    PieceLayout() = default;
    /// The terrain is that of a run's start.
    explicit PieceLayout(const Terrain& terrain);
    /// Without what moves or fires.
    PieceLayout stillOnly() const;

    const std::vector<Point>& keys() const { return m_keys; }
    const std::vector<Door>& doors() const { return m_doors; }
    const std::vector<Point>& portals() const { return m_portals; }
    const std::vector<Point>& cannons() const { return m_cannons; }
    const std::vector<Point>& walkers() const { return m_walkers; }
    const std::vector<FlyerPath>& flyers() const { return m_flyers; }
    const BoxTree& flyerTree() const { return m_flyerTree; }

    /// The place in its list of the key, door or portal at that index of the grid.
    int numberAt(int cell) const { return m_numbers[cell]; }
    /// The first two portals are a pair, and the next two, and so on. An odd last one leads nowhere.
    std::optional<Point> partnerOf(int portal) const;
    /// Whether any tile of the level has that role.
    bool has(Role role) const { return (m_roles >> static_cast<int>(role) & 1) != 0; }

private:
    void addDoor(const PlainGrid& grid, Point first);

    std::vector<Point> m_keys;
    std::vector<Door> m_doors;
    std::vector<Point> m_portals;
    std::vector<Point> m_cannons;
    std::vector<Point> m_walkers;
    std::vector<FlyerPath> m_flyers;
    BoxTree m_flyerTree;
    std::vector<int> m_numbers;
    int m_roles = 0;
};

} // namespace lc::platformer
