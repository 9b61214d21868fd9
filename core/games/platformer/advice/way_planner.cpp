#include "core/games/platformer/advice/way_planner.h"

#include "core/games/platformer/solver/hash_counter.h"
#include "core/games/platformer/solver/surroundings.h"

#include <queue>

namespace lc::platformer {
namespace {

/// A move costs 1.
constexpr int changeCost = 2000;
constexpr int mostPlacesInPlan = 1'000'000;
/// The unit of drift is a tenth of a tile.
constexpr int tenthsPerColumn = 10;

/// Dijkstra's search over the cell of the feet and what is left of a jump, from one thing to collect to the next.
class WayPlanner {
public:
    WayPlanner(const CompiledLevel& compiled, const PlanStyle& style, Budget& budget)
        : m_compiled(compiled), m_grid(compiled.grid()), m_style(style), m_budget(budget), m_objects(compiled, budget),
          m_isAthletic(compiled.physics() == Physics::Athletic), m_tiles(m_grid.tiles()) {
        const State first = firstState(compiled, compiled.start().value_or(Box()));
        m_isBouncy = Traffic(compiled, first, budget).isBouncy;
        m_here.feet = {first.player().centreCell().x(),
                       std::clamp(cellOf(first.player().bottom - 1), -1, m_grid.height() - 1)};
        for (const Point key : compiled.pieces().keys())
            m_hasKey.at(behaviourOf(m_grid.at(key)).colour) = true;
        budget.spend(m_grid.cellCount() / 4);
    }

    std::optional<WayPlan> plan() {
        const Goal& goal = m_compiled.goal();
        for (int index = 0; goal.needsAll && index < std::ssize(m_compiled.collectibles()); ++index) {
            const Box& box = m_compiled.collectibles()[index].box;
            addTarget({box.centre().x(), box.top + 1, box.centre().x(), box.bottom + unitsPerTile}, index);
        }
        while (!m_left.isEmpty()) {
            if (!goOn(m_left.size() > 1 || goal.area))
                return std::nullopt;
        }
        if (goal.area) {
            addTarget(goal.area->moved(0, playerHeight / 2).grown(-1, -1), -1);
            if (!goOn(false))
                return std::nullopt;
        }
        return m_plan;
    }

    QList<QPoint> standing() {
        goOn(false);
        QList<QPoint> cells;
        for (const Place& place : m_places) {
            if (isFloor(place.feet + Point(0, 1)) && m_grid.contains(place.feet) && tileAt(place.feet) == Air &&
                place.isFirstInCell)
                cells.append(place.feet);
        }
        return cells;
    }

private:
    struct Place {
        Point feet;
        int rise = 0;
        int drift = 0;
        /// The row that the player last stood in.
        int floor = 0;
        bool hasTouched = false;
        bool isStanding = false;
        bool isFirstInCell = false;
        int cost = 0;
        int parent = -1;
        /// What the cell under the feet is made.
        std::optional<Tile> added;
        bool digsHead = false;
        bool digsFeet = false;
    };

    int indexOf(Point feet) const { return ObjectMarks::indexOf(m_grid, feet); }
    Tile& tileIn(Point cell) { return m_tiles[cell.y() * m_grid.width() + cell.x()]; }
    Tile tileAt(Point cell) const {
        return m_grid.contains(cell) ? m_tiles[cell.y() * m_grid.width() + cell.x()] : Tile{Air};
    }

    void addTarget(const Box& feet, int number) {
        m_left.insert(number);
        ObjectMarks::forEachIndexIn(m_grid, feet, [&](int index) { m_targets.insert(index, number); });
    }

    bool isTarget(Point feet) const {
        const auto [first, last] = m_targets.equal_range(indexOf(feet));
        return std::any_of(first, last, [&](int number) { return m_left.contains(number); });
    }

    bool isFloor(Point cell) const {
        const TileBehaviour& behaviour = behaviourOf(tileAt(cell));
        if (cell.y() == m_grid.height())
            return !m_isAthletic;
        if (behaviour.solidity == Solidity::OnceSwitched)
            return !m_style.keepsLocksShut && m_compiled.pieces().has(Role::Switches);
        return behaviour.solidity != Solidity::Never || behaviour.role == Role::Climbs;
    }

    bool isOpen(Point cell, bool isDown) const {
        const TileBehaviour& behaviour = behaviourOf(tileAt(cell));
        switch (behaviour.solidity) {
        case Solidity::Always:
            return false;
        case Solidity::FromAbove:
            return !isDown;
        case Solidity::UntilCrumbled:
            return isDown;
        case Solidity::UntilOpened:
            return !m_style.keepsLocksShut && m_hasKey.at(behaviour.colour);
        case Solidity::UntilSwitched:
            return !m_style.keepsLocksShut && m_compiled.pieces().has(Role::Switches);
        case Solidity::Never:
        case Solidity::OnceSwitched:
            break;
        }
        return !behaviour.isDeadly && behaviour.role != Role::Stabs && (m_isAthletic || cell.y() >= 0);
    }

    void launch(Place& place, Tile ground) const {
        const Role role = behaviourOf(ground).role;
        const int rows = (role == Role::Throws ? 9 : 4) + (m_isAthletic ? 9 : 0);
        place.rise = std::max(place.rise, (rows * std::min(100, m_style.jumpPercent + 15)) / 100);
        place.drift = (role == Role::Slips || role == Role::Carries ? 5 : 2) * tenthsPerColumn;
        place.floor = place.feet.y();
        place.isStanding = true;
    }

    void land(Place& place) const {
        const int index = indexOf(place.feet);
        const bool isHeld =
            (m_objects.marks[index] & (ObjectMarks::Floor | ObjectMarks::MovingFloor | ObjectMarks::Bouncy)) != 0 ||
            (!m_isBouncy.empty() && m_isBouncy[index]);
        if (isHeld || isFloor(place.feet + Point(0, 1)))
            launch(place, tileAt(place.feet + Point(0, 1)));
        place.hasTouched = place.hasTouched || isTarget(place.feet);
    }

    Place after(int index) const {
        const Place& from = m_places[index];
        return {from.feet, from.rise, from.drift, from.floor, from.hasTouched, false, false, from.cost + 1, index};
    }

    void move(int index, Point by) {
        Place to = after(index);
        const Point from = to.feet;
        to.feet = {from.x() + by.x(), std::max(-1, from.y() + by.y())};
        to.rise = by.y() > 0 ? 0 : to.rise + by.y();
        // A higher jump lasts longer, so under a low roof the player does not get far.
        const int gain = by.y() > 0 ? 5 : m_isAthletic ? 7 : 11;
        to.drift += by.x() != 0 ? -tenthsPerColumn : gain * m_style.jumpPercent / 100;
        to.drift = std::min(to.drift, 20 * tenthsPerColumn);
        if (to.rise < 0 || to.drift < 0 || to.feet.x() < 0 || to.feet.x() >= m_grid.width() ||
            to.feet.y() >= m_grid.height() || (m_objects.marks[indexOf(to.feet)] & ObjectMarks::Closed) != 0)
            return;
        const Point head = to.feet - Point(0, 1);
        to.digsFeet = by.y() >= 0 && !isOpen(to.feet, by.y() > 0);
        to.digsHead = by.y() <= 0 && !isOpen(head, false);
        // A curtain of lava may be parted, but a pit is not drained.
        if ((to.digsFeet || to.digsHead) &&
            (!m_style.digs || head.y() < 0 || (tileAt(to.feet) == Lava && tileAt(head) != Lava)))
            return;
        // An opening looks right at the foot of a wall.
        const int digCost = changeCost + (isFloor(from + Point(0, 1)) ? 0 : 100);
        to.cost += digCost * (int{to.digsFeet} + int{to.digsHead});
        passPortal(to, from);
        land(to);
        offer(to);
    }

    void passPortal(Place& place, Point from) const {
        if (tileAt(from) == Portal || tileAt(from - Point(0, 1)) == Portal)
            return;
        const Point cell = tileAt(place.feet) == Portal ? place.feet : place.feet - Point(0, 1);
        const PieceLayout& layout = m_compiled.pieces();
        if (tileAt(cell) == Portal && !place.digsFeet && !place.digsHead)
            place.feet = layout.partnerOf(layout.numberAt(Terrain(m_compiled).indexOf(cell))).value_or(place.feet);
    }

    void addGround(int index, Tile tile) {
        Place to = after(index);
        const Point cell = to.feet + Point(0, 1);
        const Tile old = tileAt(cell);
        const bool isHazard = old == Lava || old == Spikes;
        if (!m_grid.contains(cell) || m_places[index].added || (tile == Spring ? old != Wall : old != Air && !isHazard))
            return;
        // A step looks right in the surface of a pit, against a wall, or level with the last.
        const bool isAttached = isHazard || tileAt(cell + Point(1, 0)) == Wall || tileAt(cell - Point(1, 0)) == Wall;
        to.cost += changeCost + (isAttached ? 0 : 100) + (to.feet.y() == to.floor ? 0 : 50);
        to.added = tile;
        launch(to, tile);
        offer(to);
    }

    int& bestDriftOf(const Place& place) {
        return m_bestDrifts.at(
            mixed(mixed(0, indexOf(place.feet)), 4 * place.rise + 2 * int{place.hasTouched} + int{place.isStanding}));
    }

    void offer(const Place& place) {
        if (place.drift / 5 + 1 > bestDriftOf(place)) {
            m_open.emplace(place.cost, static_cast<int>(m_places.size()));
            m_places.push_back(place);
        }
    }

    /// To the target that needs the fewest changes, and if `mustLand` on to a footing.
    bool goOn(bool mustLand) {
        m_places.clear();
        m_open = {};
        m_bestDrifts = {};
        Place first{m_here.feet, m_here.rise, std::max(m_here.drift, 2 * tenthsPerColumn)};
        land(first);
        offer(first);
        while (!m_open.empty() && std::ssize(m_places) < mostPlacesInPlan && m_budget.spend(8)) {
            const int index = m_open.top().second;
            m_open.pop();
            Place& place = m_places[index];
            if (place.drift / 5 + 1 <= bestDriftOf(place))
                continue;
            bestDriftOf(place) = place.drift / 5 + 1;
            place.isFirstInCell = m_bestDrifts.at(mixed(1, -1 - indexOf(place.feet)))++ == 0;
            if (place.hasTouched && (place.isStanding || !mustLand)) {
                follow(index);
                return true;
            }
            const bool isOnStep = place.added.has_value();
            for (const Point by : {Point(-1, 0), Point(1, 0), Point(0, -1), Point(0, 1)}) {
                if (by.y() <= 0 || !isOnStep)
                    move(index, by);
            }
            if (m_style.addsSteps)
                addGround(index, Wall);
            if (m_style.addsSprings)
                addGround(index, Spring);
        }
        return false;
    }

    void follow(int last) {
        std::vector<int> way;
        for (int index = last; index >= 0; index = m_places[index].parent)
            way.push_back(index);
        const auto change = [&](Point cell, Tile tile) {
            tileIn(cell) = tile;
            m_plan.changes.removeIf([&](const CellChange& earlier) { return earlier.cell == QPoint(cell); });
            if (m_grid.at(cell) != tile)
                m_plan.changes.append(CellChange{cell, tile});
        };
        for (auto index = way.rbegin(); index != way.rend(); ++index) {
            m_here = m_places[*index];
            m_plan.way.append(m_here.feet);
            if (m_here.digsHead)
                change(m_here.feet - Point(0, 1), Air);
            if (m_here.digsFeet)
                change(m_here.feet, Air);
            if (m_here.added)
                change(m_here.feet + Point(0, 1), *m_here.added);
            for (const int number : m_targets.values(indexOf(m_here.feet)))
                m_left.remove(number);
        }
    }

    const CompiledLevel& m_compiled;
    const PlainGrid& m_grid;
    PlanStyle m_style;
    Budget& m_budget;
    ObjectMarks m_objects;
    bool m_isAthletic;
    /// With the changes so far.
    std::vector<Tile> m_tiles;
    std::vector<bool> m_isBouncy;
    std::array<bool, keyColours> m_hasKey{};
    /// The numbers of the targets that each cell of the feet touches, and of those not yet touched.
    QMultiHash<int, int> m_targets;
    QSet<int> m_left;
    Place m_here;
    WayPlan m_plan;
    std::vector<Place> m_places;
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> m_open;
    HashCounter m_bestDrifts;
};

} // namespace

std::optional<WayPlan> planWay(const CompiledLevel& compiled, const PlanStyle& style, Budget& budget) {
    return WayPlanner(compiled, style, budget).plan();
}

QList<QPoint> standingCells(const CompiledLevel& compiled, bool keepsLocksShut, Budget& budget) {
    return WayPlanner(compiled, {.jumpPercent = 90, .keepsLocksShut = keepsLocksShut}, budget).standing();
}

} // namespace lc::platformer
