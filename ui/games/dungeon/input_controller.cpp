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

template <typename IsGoal>
std::optional<Approach> InputController::search(bool overPotions, IsGoal isGoal) {
    std::optional<Approach> goal;
    m_finder.spread(m_run.cell(), [&](const Approach& approach) {
        if (isGoal(approach.cell)) {
            goal = approach;
            return PathFinder::Stop;
        }
        const Tile tile = m_known.tileAt(approach.cell);
        return m_run.walksOver(tile) || isGear(tile) || (overPotions && tile == Potion) ? PathFinder::Enter
                                                                                        : PathFinder::Avoid;
    });
    return goal;
}

QList<Direction> InputController::pathTo(QPoint cell) {
    if (cell == m_run.place())
        return {};
    const Board& board = m_run.board();
    const Tile tile = m_known.tileAt(cell);
    // A potion is walked over only where there is no way round it.
    for (const bool overPotions : {false, true}) {
        if (tile == Wall || tile == Unseen)
            break;
        if (const auto goal = search(overPotions, [&](int met) { return met == board.cellOf(cell); }))
            return isEnemy(tile) ? m_finder.directionsTo(goal->from) : m_finder.directionsOf(*goal);
    }
    search(false, [](int /*met*/) { return false; });
    return m_finder.directionsTo(std::ranges::min(m_finder.entered(), {}, [&](int entered) {
        const QPoint offset = board.pointOf(entered) - cell;
        return QPoint::dotProduct(offset, offset);
    }));
}

QList<Direction> InputController::explorationPath() {
    std::optional<Approach> goal = search(false, [this](int met) { return isGear(m_known.tileAt(met)); });
    if (goal)
        return m_finder.directionsOf(*goal);
    goal = search(false, [this](int met) { return m_known.tileAt(met) == Unseen; });
    return goal ? m_finder.directionsTo(goal->from) : QList<Direction>();
}

void InputController::walk(const QList<Direction>& path) {
    releaseAll();
    m_path = path;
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
    if (!m_path.isEmpty())
        return m_path.takeFirst();
    return catchingUp ? std::nullopt : repeat();
}

std::optional<Direction> InputController::repeat() {
    if (m_held.isEmpty() || --m_wait > 0)
        return std::nullopt;
    const Direction way = m_held.last();
    const Tile ahead = m_known.tileAt(m_run.place() + offsetOf(way));
    m_wait = m_isFighting ? ticksBetweenStrikes : 1;
    if (!m_isFighting)
        return isEnemy(ahead) || ahead == Wall || ahead == Unseen ? std::nullopt : std::optional(way);
    if (isEnemy(ahead) && m_run.hero().health > safetyBlows * m_run.hero().damageFrom(statsOf(ahead)).high)
        return way;
    return std::nullopt;
}

} // namespace lc::dungeon
