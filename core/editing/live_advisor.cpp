#include "core/editing/live_advisor.h"

#include "core/advice/advise.h"

namespace lc {
namespace {

constexpr qint64 firstAdviceSteps = 100'000'000;
/// Longer than a double click, whose second press must not find a new suggestion under the pointer.
constexpr int advicePauseMs = 450;
constexpr int gatheringMs = 300;

} // namespace

LiveAdvisor::LiveAdvisor(const LevelModel& model, LiveSolver& solver, QObject* parent)
    : QObject(parent), m_model(model), m_solver(solver) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(advicePauseMs);
    m_gathering.setSingleShot(true);
    m_gathering.setInterval(gatheringMs);
    connect(&m_pause, &QTimer::timeout, this, &LiveAdvisor::start);
    connect(&m_gathering, &QTimer::timeout, this, &LiveAdvisor::updated);
    connect(&model, &LevelModel::playChanged, this, &LiveAdvisor::drop);
    connect(&solver, &LiveSolver::updated, this, &LiveAdvisor::followSolver);
}

void LiveAdvisor::setWanted(bool isWanted) {
    if (std::exchange(m_isWanted, isWanted) == isWanted)
        return;
    if (isWanted)
        m_pause.start();
    else
        m_task.cancel();
}

void LiveAdvisor::searchLonger() {
    if (!m_isFinished)
        return;
    m_steps = std::min(m_steps, qint64{1} << 40) * 8;
    m_isFinished = false;
    start();
    emit updated();
}

void LiveAdvisor::drop() {
    m_task.cancel();
    m_gathering.stop();
    m_pause.start();
    // In a stroke, only the first cell has anything to take away.
    if (!std::exchange(m_known, std::nullopt))
        return;
    m_advice = {};
    m_level = {};
    m_isFinished = false;
    emit dropped();
    emit updated();
}

void LiveAdvisor::followSolver() {
    const LevelAnalysis& analysis = m_solver.analysis();
    const Solution& solution = analysis.validation.solution;
    if (!m_solver.isCurrent() || analysis.progress == LevelAnalysis::Deciding)
        return;
    // A longer search or a play-test has settled the level.
    if (m_known && m_known->verdict != solution.verdict)
        drop();
    if (m_known || analysis.progress != LevelAnalysis::Finished)
        return;
    m_known = solution;
    m_level = m_model.level();
    m_steps = firstAdviceSteps;
    if (!m_pause.isActive())
        start();
    emit updated();
}

void LiveAdvisor::start() {
    if (!m_isWanted || !m_known || m_isFinished)
        return;
    const auto work = [game = &m_model.game(), level = m_level, known = *m_known,
                       steps = m_steps](const Cancellation& stop, const auto& tell) {
        Budget budget = Budget::ofSteps(steps, stop);
        tell(advise(*game, level, known, budget, [&](const Advice& soFar) { tell(soFar, false); }), true);
    };
    m_pause.stop();
    m_task.start(work, [this](const Advice& advice, bool isLast) { accept(advice, isLast); });
}

void LiveAdvisor::accept(const Advice& advice, bool isLast) {
    if (!isLast && m_steps > firstAdviceSteps)
        return;
    m_advice = advice;
    if (!isLast) {
        if (!m_gathering.isActive())
            m_gathering.start();
        return;
    }
    m_gathering.stop();
    m_isFinished = true;
    emit updated();
    // Its searches may win a level that the solver left undecided.
    if (advice.solution.isWinnable() && m_solver.analysis().isUndecided())
        m_solver.setProof(advice.solution.replay);
}

} // namespace lc
