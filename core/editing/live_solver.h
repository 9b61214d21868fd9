#pragma once

#include "core/editing/level_model.h"
#include "core/editing/streaming_task.h"
#include "core/level/validation.h"

#include <QTimer>

namespace lc {

/// What is known so far about the level in the editor.
struct LevelAnalysis {
    /// In the order they are reached.
    enum Progress { Deciding, Decided, FirstPar, Finished };

    Progress progress = Deciding;
    Validation validation;
    QList<Problem> hints;
    QList<QLine> patrols;
    SolverReport insight;
    Unreachable unreachable;
    /// The best run found when every tick may be used.
    Solution best;

    /// The last problem then says so, with the cells that the search did not get to.
    bool isUndecided() const {
        return !validation.problems.isEmpty() && validation.problems.last().code == "undecided";
    }
};

/// Studies a model's level on another thread after every change, and signals as each step is done. An answer
/// about a level that has changed since is dropped.
class LiveSolver : public QObject {
    Q_OBJECT

public:
    explicit LiveSolver(const LevelModel& model, QObject* parent = nullptr);

    /// For a moment after a change this is still the answer from before it, so that nothing flickers.
    const LevelAnalysis& analysis() const { return m_analysis; }
    bool isCurrent() const { return m_current; }

    /// Tries again with many times the steps. A win that it finds becomes the proof.
    void searchLonger();
    /// A run that wins the level as it is now, which settles it if the search cannot. The last few are kept, so
    /// that Undo comes back to a level that is still proved.
    void setProof(const Replay& proof);
    std::optional<Replay> proof() const;

signals:
    void updated();

private:
    void keepProof(const Replay& proof);
    void restart(qint64 steps);
    void accept(const LevelAnalysis& analysis);

    const LevelModel& m_model;
    LevelAnalysis m_analysis;
    bool m_current = false;
    /// The latest first.
    QList<Replay> m_proofs;
    qint64 m_steps = validationSteps;
    QTimer m_delay;
    StreamingTask m_task;
};

} // namespace lc
