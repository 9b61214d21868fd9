#pragma once

#include "core/editing/live_solver.h"
#include "core/level/advice.h"

namespace lc {

/// Works out advice on another thread, once the live solver has finished and the author has paused. Any change that
/// affects play takes the advice away at once.
class LiveAdvisor : public QObject {
    Q_OBJECT

public:
    LiveAdvisor(const LevelModel& model, LiveSolver& solver, QObject* parent = nullptr);

    bool isFinished() const { return m_isFinished; }
    const Advice& advice() const { return m_advice; }
    /// The level that the advice is about.
    const Level& level() const { return m_level; }

    /// It searches only while somebody can see the advice. What is finished is kept meanwhile.
    void setWanted(bool isWanted);
    /// Tries again with many times the steps. The advice so far stays until that ends.
    void searchLonger();

signals:
    /// The advice so far no longer holds.
    void dropped();
    void updated();

private:
    void drop();
    void followSolver();
    void start();
    void accept(const Advice& advice, bool isLast);

    const LevelModel& m_model;
    LiveSolver& m_solver;
    Level m_level;
    /// Set once the solver has finished with the level.
    std::optional<Solution> m_known;
    Advice m_advice;
    qint64 m_steps = 0;
    bool m_isWanted = false;
    bool m_isFinished = false;
    QTimer m_pause;
    /// Gathers what is found in quick succession into one update.
    QTimer m_gathering;
    StreamingTask m_task;
};

} // namespace lc
