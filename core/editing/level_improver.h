#pragma once

#include "core/editing/cell_locks.h"
#include "core/editing/streaming_task.h"
#include "core/level/advice.h"

namespace lc {

/// Runs "Improve this" on another thread. A change to the level stops it.
class LevelImprover : public QObject {
    Q_OBJECT

public:
    LevelImprover(const LevelModel& model, const CellLocks& locks, QObject* parent = nullptr);

    /// Fills in the request's locked cells.
    void start(ImproveRequest request);
    /// Keeps what has been found.
    void stop();
    bool isRunning() const { return m_isRunning; }

    /// The level that was last searched from.
    const Level& level() const { return m_level; }
    /// Whether that is the level in the editor. It is again after Undo, so another result can be tried.
    bool isCurrent() const { return playsAlike(m_level, m_model.level()); }
    /// None unless it is current, and none that changes a cell which has been locked since.
    QList<Suggestion> results() const;

signals:
    /// Some of the results so far may no longer hold.
    void dropped();
    void updated();

private:
    const LevelModel& m_model;
    const CellLocks& m_locks;
    Level m_level;
    QList<Suggestion> m_results;
    bool m_isRunning = false;
    StreamingTask m_task;
};

} // namespace lc
