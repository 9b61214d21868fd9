#pragma once

#include "core/race/client.h"
#include "core/race/interpolation.h"
#include "core/race/prediction.h"
#include "core/race/server_messages.h"

#include <QMap>

namespace lc::race {

/// The maze and the runners in it, as a client draws them.
struct RaceView {
    void place(const Snapshot& snapshot, int ownId, qint64 now);
    QList<RunnerView> runners(int ownId, qint64 now);

    maze::Maze maze;
    Prediction own;
    QPointF ownHeading;
    QMap<int, Interpolation> others;
};

} // namespace lc::race
