#pragma once

#include "core/games/platformer/solver/search_map.h"
#include "core/games/platformer/solver/surroundings.h"

#include <deque>
#include <unordered_map>

namespace lc::platformer {

/// The same for states with the same keys taken, doors open and blocks.
quint64 lockKeyOf(const PieceState& pieces);

/// The ways through a level with pieces, cell by cell. It is a guess, on which no proof rests.
///
/// A spot is the cell of the player's feet, the rows that they can still rise, and a layer: which keys are taken, which
/// doors are open and how the blocks stand. So the shortest way on it fetches the right key and enters the right
/// switch.
class RouteMap final : public SearchMap {
public:
    /// Holds what can be reached from that state, with jumps that are `slack` tiles higher and twice that longer.
    /// It stops growing once it has taken `mostSteps`.
    RouteMap(const CompiledLevel& compiled, const State& first, int slack, qint64 mostSteps, Budget& budget);

    bool isWhole() const { return m_isWhole; }
    int spotCount() const override { return static_cast<int>(m_spots.size()); }
    void movesInto(int spot, std::vector<SpotEffort>& moves) const override;
    qint64 locate(const State& state, std::vector<SpotEffort>& spots) const override;
    std::vector<int> spotsTouching(const Box& thing) const override;
    std::vector<int> spotsInside(const Box& area) const override;
    Prospects prospectsFrom(int spot) const override { return m_prospects[spot]; }
    bool switchesByItself(const State& state) const override;

private:
    /// How far the player can still fly, in quarters of a tile: to each side without turning, and in any way.
    using Drift = std::array<qint16, 3>;
    /// In place of a rise: falling, with the jumps in the air still to come.
    static constexpr int savedJumps = -1;

    struct Layer {
        State state;
        Traffic traffic;
        /// For each cell, the newest of its spots.
        std::vector<int> spotAt;
        std::deque<int> waiting;
    };

    struct Flight {
        int layer = 0;
        Point feet;
        int rise = 0;
        Drift drift{};
    };

    struct Spot : Flight {
        int nextInCell = -1;
        bool isWaiting = false;
    };

    // Building it, in route_moves.cpp.
    void flood(const Flight& first);
    template <typename Visit>
    void forEachMove(const Flight& from, Visit visit);
    std::optional<Flight> moved(const Flight& from, Point by, int& effort);
    bool enter(Flight& flight, Point cell, bool isDown, int& effort);
    void touch(Flight& flight, Point before);
    void land(Flight& flight) const;
    template <typename Change>
    void changeLayer(Flight& flight, Change change);
    int layerOf(const State& state);
    Tile tileAt(Point cell) const;
    std::optional<Point> touched(Point feet, Role role) const;
    bool isSolidIn(int layer, Point cell) const;
    bool mayGrow();
    void link();

    int find(const Flight& flight) const;
    std::vector<int> spotsIn(const Box& feet) const;
    int riseLeft(const State& state) const;
    void findProspects();

    const CompiledLevel& m_compiled;
    Budget& m_budget;
    int m_slack;
    /// What the budget has spent when the map must stop growing.
    qint64 m_lastStep;
    bool m_isWhole = true;
    ObjectMarks m_objects;
    std::deque<Layer> m_layers;
    std::unordered_map<quint64, int> m_layerNumbers;
    std::vector<Spot> m_spots;
    /// The moves into each spot begin at its entry here, and end at the next.
    std::vector<int> m_firstMoves;
    std::vector<SpotEffort> m_moves;
    std::vector<Prospects> m_prospects;
};

} // namespace lc::platformer
