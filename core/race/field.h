#pragma once

#include "core/race/client.h"
#include "core/race/news.h"
#include "core/race/playback.h"
#include "core/race/prediction.h"

#include <QMap>

namespace lc::race {

/// The maze and the runners in it, as a client draws them.
struct Field {
    void place(const Snapshot& snapshot, int ownId, qint64 now);
    QList<RunnerView> runners(int ownId, qint64 now);

    maze::Maze maze;
    Prediction own;
    QPointF ownHeading;
    QMap<int, Playback> others;
};

} // namespace lc::race
