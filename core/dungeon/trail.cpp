#include "core/dungeon/trail.h"

namespace lc::dungeon {

int Trail::add(int after, const Approach& approach, int turns) {
    m_legs.push_back({after, approach.from, approach.way, turns});
    return static_cast<int>(m_legs.size()) - 1;
}

QList<Way> Trail::waysTo(int leg, const std::shared_ptr<const Board>& board) const {
    QList<Leg> legs;
    for (; leg != root; leg = m_legs[leg].after)
        legs.prepend(m_legs[leg]);

    Run run(board);
    Flood flood(*board);
    QList<Way> ways;
    for (const Leg& next : std::as_const(legs)) {
        flood.spread(run.cell(), [&](const Approach& approach) {
            if (approach.from == next.from || flood.hasEntered(next.from))
                return Flood::Stop;
            return run.walksOver(run.tileAt(approach.cell)) ? Flood::Enter : Flood::Avoid;
        });
        for (const Way way : flood.waysTo(next.from) + QList<Way>(next.turns, next.way)) {
            run.step(way);
            ways.append(way);
        }
    }
    return ways;
}

std::vector<Approach> approachesOf(const Run& run, Flood& flood) {
    std::vector<Approach> approaches;
    flood.spread(run.cell(), [&](const Approach& approach) {
        const Tile tile = run.tileAt(approach.cell);
        if (run.walksOver(tile))
            return Flood::Enter;
        if (tile != Wall)
            approaches.push_back(approach);
        return Flood::Avoid;
    });
    return approaches;
}

} // namespace lc::dungeon
