#include "core/editing/live_solver.h"

#include "core/games/games.h"

namespace lc {
namespace {

void analyse(const Level& level, const std::optional<Replay>& proof, qint64 steps, const Cancellation& cancellation,
             const std::function<void(const LevelAnalysis&)>& tell) {
    const Game& game = gameOf(level);
    LevelAnalysis analysis{.validation = {.problems = game.schema->check(level)},
                           .hints = game.schema->hints(level),
                           .patrols = game.preview->patrols(level)};
    const auto reach = [&](LevelAnalysis::Progress progress) {
        analysis.progress = progress;
        tell(analysis);
        return !cancellation.isCancelled();
    };
    if (!reach(LevelAnalysis::Deciding))
        return;
    analysis.validation = validate(game, level, Budget::ofSteps(steps, cancellation), proof);
    if (analysis.isUndecided())
        analysis.validation.problems.last().cells = analysis.validation.solution.cells;
    if (!reach(LevelAnalysis::Decided))
        return;

    const Solution& win = analysis.validation.solution;
    Budget quick = Budget::ofSteps(firstParSteps, cancellation);
    if (win.isWinnable())
        analysis.insight = game.solver->study(level, win.replay, quick);
    Budget firstPass = Budget::ofSteps(firstParSteps, cancellation);
    analysis.unreachable = game.solver->unreachable(level, firstPass);
    if (!reach(LevelAnalysis::FirstPar))
        return;
    Budget reaching = Budget::ofSteps(parSteps, cancellation);
    analysis.unreachable = game.solver->unreachable(level, reaching);
    if (win.isWinnable() && reach(LevelAnalysis::FirstPar)) {
        Budget thorough = Budget::ofSteps(parSteps, cancellation);
        analysis.insight = game.solver->study(level, win.replay, thorough);
        // Where par is not limited to a person's pace, it is the best run already.
        Budget fastest = Budget::ofSteps(parSteps, cancellation);
        if (game.traits.hasPacedPar)
            analysis.best = game.solver->solve(level, fastest);
    }
    reach(LevelAnalysis::Finished);
}

} // namespace

LiveSolver::LiveSolver(const LevelModel& model, QObject* parent) : QObject(parent), m_model(model) {
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    m_delay.setSingleShot(true);
    m_delay.setInterval(120);
    connect(&m_delay, &QTimer::timeout, this, &LiveSolver::updated);
    connect(&model, &LevelModel::playChanged, this, [this] { restart(validationSteps); });
    connect(&model, &LevelModel::modelReset, this, [this] { m_analysis = {}; });
    connect(&model, &LevelModel::loaded, this, [this] {
        if (m_proof && m_proof->mode != m_model.level().mode)
            m_proof.reset();
    });
    restart(validationSteps);
}

LiveSolver::~LiveSolver() {
    m_cancellation.cancel();
    m_thread.waitForDone();
}

void LiveSolver::searchLonger() {
    restart(std::min(m_steps, qint64{1} << 40) * 20);
}

void LiveSolver::setProof(const std::optional<Replay>& proof) {
    m_proof = proof;
    if (!m_current || !m_analysis.validation.solution.isWinnable())
        restart(validationSteps);
}

void LiveSolver::restart(qint64 steps) {
    std::exchange(m_cancellation, {}).cancel();
    m_current = false;
    m_steps = steps;
    m_thread.clear();
    m_thread.start([this, level = m_model.level(), proof = m_proof, steps, cancellation = m_cancellation] {
        analyse(level, proof, steps, cancellation, [&](const LevelAnalysis& analysis) {
            QMetaObject::invokeMethod(this, [this, cancellation, analysis] {
                if (!cancellation.isCancelled())
                    accept(analysis);
            });
        });
    });
}

void LiveSolver::accept(const LevelAnalysis& analysis) {
    m_analysis = analysis;
    m_current = true;
    if (m_steps > validationSteps && analysis.validation.solution.isWinnable())
        m_proof = analysis.validation.solution.replay;
    // Most levels pass the early steps within a frame, and showing each would only flicker.
    if (analysis.progress >= LevelAnalysis::FirstPar) {
        m_delay.stop();
        emit updated();
    } else if (!m_delay.isActive()) {
        m_delay.start();
    }
}

} // namespace lc
