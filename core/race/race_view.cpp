#include "core/race/race_view.h"

#include <cmath>

namespace lc::race {

void RaceView::place(const Snapshot& snapshot, int ownId, qint64 now) {
    for (const auto& [id, position] : snapshot.places) {
        if (!maze.contains(maze::cellOf(position)))
            continue;
        if (id == ownId)
            own.correct(maze, position, snapshot.taken, now);
        else if (const auto other = others.find(id); other != others.end())
            other->add(maze, position, now);
        else if (others.size() < maxPlayers)
            others.insert(id, Interpolation(position, now));
    }
}

QList<RunnerView> RaceView::runners(int ownId, qint64 now) {
    QList<RunnerView> views;
    for (auto other = others.begin(); other != others.end(); ++other) {
        other->advance(now);
        views.append({other.key(), other->position(), other->heading(), other->isMoving(), false});
    }
    const QPointF motion = own.motion(now);
    if (!motion.isNull())
        ownHeading = motion / std::hypot(motion.x(), motion.y());
    if (own.isPlaced())
        views.append({ownId, own.drawn(now), ownHeading, !motion.isNull(), true});
    return views;
}

} // namespace lc::race
