#include "core/games/dungeon/solver/search_tree.h"

namespace lc::dungeon {

int SearchTree::add(int after, const Approach& approach, int turns) {
    m_legs.push_back({after, approach.from, approach.direction, turns});
    return static_cast<int>(m_legs.size()) - 1;
}

QList<Direction> SearchTree::directionsTo(int leg, const std::shared_ptr<const Board>& board) const {
    QList<Leg> legs;
    for (; leg != root; leg = m_legs[leg].after)
        legs.prepend(m_legs[leg]);

    Run run(board);
    PathFinder finder(*board);
    QList<Direction> directions;
    for (const Leg& next : std::as_const(legs)) {
        finder.spread(run.cell(), [&](const Approach& approach) {
            if (approach.from == next.from || finder.hasEntered(next.from))
                return PathFinder::Stop;
            return run.walksOver(run.tileAt(approach.cell)) ? PathFinder::Enter : PathFinder::Avoid;
        });
        for (const Direction direction :
             finder.directionsTo(next.from) + QList<Direction>(next.turns, next.direction)) {
            run.step(direction);
            directions.append(direction);
        }
    }
    return directions;
}

std::vector<Approach> approachesOf(const Run& run, PathFinder& finder) {
    std::vector<Approach> approaches;
    finder.spread(run.cell(), [&](const Approach& approach) {
        const Tile tile = run.tileAt(approach.cell);
        if (run.walksOver(tile))
            return PathFinder::Enter;
        if (isThing(tile))
            approaches.push_back(approach);
        return PathFinder::Avoid;
    });
    return approaches;
}

} // namespace lc::dungeon
