#pragma once

#include "core/editing/level_model.h"
#include "core/level/validation.h"

#include <QThreadPool>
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
    ~LiveSolver() override;

    /// For a moment after a change this is still the answer from before it, so that nothing flickers.
    const LevelAnalysis& analysis() const { return m_analysis; }
    bool isCurrent() const { return m_current; }

    /// Tries again with many times the steps. A win that it finds becomes the proof.
    void searchLonger();
    /// A run that wins the level as it is now, which settles it if the search cannot.
    void setProof(const std::optional<Replay>& proof);
    const std::optional<Replay>& proof() const { return m_proof; }

signals:
    void updated();

private:
    void restart(qint64 steps);
    void accept(const LevelAnalysis& analysis);

    const LevelModel& m_model;
    LevelAnalysis m_analysis;
    bool m_current = false;
    std::optional<Replay> m_proof;
    qint64 m_steps = validationSteps;
    Cancellation m_cancellation;
    QTimer m_delay;
    QThreadPool m_thread;
};

} // namespace lc
