#include "ui/games/dungeon/input_controller.h"

namespace lc::dungeon {
namespace {

constexpr int ticksBeforeRepeat = 3;
constexpr int ticksBetweenStrikes = 4;
/// A held key stops striking once this many of the enemy's worst blows would be fatal.
constexpr int safetyBlows = 2;

} // namespace

void InputController::hold(Direction way) {
    stop();
    m_held.removeAll(way);
    m_held.append(way);
    m_isFighting = isEnemy(m_known.tileAt(m_run.place() + offsetOf(way)));
    m_wait = m_isFighting ? ticksBetweenStrikes + 1 : ticksBeforeRepeat;
}

void InputController::release(Direction way) {
    if (!m_held.isEmpty() && m_held.last() == way) {
        m_isFighting = false;
        m_wait = std::max(m_wait, 2);
    }
    m_held.removeAll(way);
}

void InputController::releaseAll() {
    m_held.clear();
    stop();
}

bool InputController::isShut(QPoint cell) const {
    const Tile tile = m_known.tileAt(cell);
    return isSolid(tile) || (isLock(tile) && m_run.hero().keys.at(colourOf(tile)) == 0) ||
           (tile == Shrine && !m_run.hero().canPayShrine());
}

QSet<int> InputController::wakingCells() const {
    constexpr int reach = balance::wakingDistance;
    const Board& board = m_run.board();
    QSet<int> cells;
    for (const StalkerState& stalker : m_run.stalkers()) {
        if (stalker.isAwake || m_known.tileAt(stalker.cell) != Stalker)
            continue;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const Point cell = board.pointOf(stalker.cell) + Point(x, y);
                if (Point(x, y).squaredLength() <= reach * reach && board.contains(cell))
                    cells.insert(board.cellOf(cell));
            }
        }
    }
    return cells;
}

template <typename IsGoal>
std::optional<Approach> InputController::search(Tolerance tolerance, IsGoal isGoal) {
    const QSet<int> waking = tolerance == Tolerance::Nothing ? wakingCells() : QSet<int>();
    std::optional<Approach> goal;
    m_finder.spread(m_run.cell(), [&](const Approach& approach) {
        if (!waking.isEmpty() && waking.contains(approach.cell))
            return PathFinder::Avoid;
        if (isGoal(approach.cell)) {
            goal = approach;
            return PathFinder::Stop;
        }
        const Tile tile = m_known.tileAt(approach.cell);
        return isHarmless(tile) || (tolerance == Tolerance::Potions && tile == Potion) ? PathFinder::Enter
                                                                                       : PathFinder::Avoid;
    });
    return goal;
}

QList<Direction> InputController::pathBackOn() const {
    const Role role = roles[m_known.tileAt(m_run.cell())];
    for (const Direction off : allDirections) {
        if ((role == Role::Switch || role == Role::Portal) &&
            isHarmless(m_known.tileAt(m_run.board().beside(m_run.cell(), off))))
            return {off, *std::ranges::find(allDirections, Point() - offsetOf(off), offsetOf)};
    }
    return {};
}

QList<Direction> InputController::pathTo(QPoint cell) {
    if (cell == m_run.place())
        return pathBackOn();
    const Board& board = m_run.board();
    const Tile tile = m_known.tileAt(cell);
    for (const Tolerance tolerance : {Tolerance::Nothing, Tolerance::WakingStalkers, Tolerance::Potions}) {
        if (tile == Wall || tile == Unseen)
            break;
        if (tolerance == Tolerance::Nothing && m_run.stalkers().empty())
            continue;
        if (const auto goal = search(tolerance, [&](int met) { return met == board.cellOf(cell); }))
            return costsHealth(tile) || isShut(cell) ? m_finder.directionsTo(goal->from) : m_finder.directionsOf(*goal);
    }
    search(Tolerance::WakingStalkers, [](int /*met*/) { return false; });
    return m_finder.directionsTo(std::ranges::min(m_finder.entered(), {}, [&](int entered) {
        const QPoint offset = board.pointOf(entered) - cell;
        return QPoint::dotProduct(offset, offset);
    }));
}

QList<Direction> InputController::explorationPath() {
    const auto isWorthFetching = [this](int met) { return isGear(m_known.tileAt(met)) || isKey(m_known.tileAt(met)); };
    for (const Tolerance tolerance : {Tolerance::Nothing, Tolerance::WakingStalkers}) {
        if (const auto goal = search(tolerance, isWorthFetching))
            return m_finder.directionsOf(*goal);
        if (const auto goal = search(tolerance, [this](int met) { return m_known.tileAt(met) == Unseen; }))
            return m_finder.directionsTo(goal->from);
    }
    return {};
}

void InputController::walk(const QList<Direction>& path) {
    releaseAll();
    m_path = path;
    Point end = m_run.place();
    for (const Direction way : path)
        end = end + offsetOf(way);
    m_goal = m_known.tileAt(end);
}

bool InputController::explore() {
    walk(explorationPath());
    m_exploring = !m_path.isEmpty();
    return m_exploring;
}

void InputController::stop() {
    m_path.clear();
    m_exploring = false;
}

std::optional<Direction> InputController::next(bool catchingUp) {
    // The edge that it set out for is revealed before it gets there.
    if (m_exploring && m_path.size() < balance::sight)
        explore();
    if (!m_path.isEmpty()) {
        // Since it was planned, a trap may have shown, a block risen or a stalker come in the way.
        const Tile ahead = m_known.tileAt(m_run.place() + offsetOf(m_path.first()));
        if (isHarmless(ahead) || ahead == Potion || (m_path.size() == 1 && ahead == m_goal))
            return m_path.takeFirst();
        stop();
    }
    return catchingUp ? std::nullopt : repeat();
}

std::optional<Direction> InputController::repeat() {
    if (m_held.isEmpty() || --m_wait > 0)
        return std::nullopt;
    const Direction way = m_held.last();
    const Tile ahead = m_known.tileAt(m_run.place() + offsetOf(way));
    m_wait = m_isFighting ? ticksBetweenStrikes : 1;
    if (!m_isFighting)
        return isHarmless(ahead) || ahead == Potion ? std::optional(way) : std::nullopt;
    if (isEnemy(ahead) && m_run.hero().health > safetyBlows * m_run.hero().damageFrom(statsOf(ahead)).high)
        return way;
    return std::nullopt;
}

} // namespace lc::dungeon
