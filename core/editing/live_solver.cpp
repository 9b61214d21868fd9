#include "core/editing/live_solver.h"

#include "core/games/games.h"

namespace lc {
namespace {

/// Enough for going back over a few suggestions, each of which brought its own.
constexpr qsizetype mostProofs = 8;

std::optional<Replay> winnerAmong(const QList<Replay>& proofs, const Level& level) {
    for (const Replay& proof : proofs) {
        if (const Result<RunResult> result = gameOf(level).rules->play(level, proof); result && result->won())
            return proof;
    }
    return std::nullopt;
}

void analyse(const Level& level, const QList<Replay>& proofs, qint64 steps, const Cancellation& cancellation,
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
    analysis.validation = validate(game, level, Budget::ofSteps(steps, cancellation), winnerAmong(proofs, level));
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
    m_delay.setSingleShot(true);
    m_delay.setInterval(120);
    connect(&m_delay, &QTimer::timeout, this, &LiveSolver::updated);
    connect(&model, &LevelModel::playChanged, this, [this] { restart(validationSteps); });
    connect(&model, &LevelModel::modelReset, this, [this] { m_analysis = {}; });
    connect(&model, &LevelModel::loaded, this,
            [this] { m_proofs.removeIf([this](const Replay& proof) { return proof.mode != m_model.level().mode; }); });
    restart(validationSteps);
}

void LiveSolver::searchLonger() {
    restart(std::min(m_steps, qint64{1} << 40) * 20);
}

std::optional<Replay> LiveSolver::proof() const {
    return m_proofs.isEmpty() ? std::nullopt : std::optional(m_proofs.first());
}

void LiveSolver::keepProof(const Replay& proof) {
    m_proofs.removeOne(proof);
    m_proofs.prepend(proof);
    m_proofs = m_proofs.mid(0, mostProofs);
}

void LiveSolver::setProof(const Replay& proof) {
    keepProof(proof);
    if (!m_current || !m_analysis.validation.solution.isWinnable())
        restart(validationSteps);
}

void LiveSolver::restart(qint64 steps) {
    m_current = false;
    m_steps = steps;
    const auto work = [level = m_model.level(), proofs = m_proofs, steps](const Cancellation& stop, const auto& tell) {
        analyse(level, proofs, steps, stop, tell);
    };
    m_task.start(work, [this](const LevelAnalysis& analysis) { accept(analysis); });
}

void LiveSolver::accept(const LevelAnalysis& analysis) {
    m_analysis = analysis;
    m_current = true;
    const Solution& win = analysis.validation.solution;
    if (win.isWinnable() && (m_steps > validationSteps || m_proofs.contains(win.replay)))
        keepProof(win.replay);
    // Most levels pass the early steps within a frame, and showing each would only flicker.
    if (analysis.progress >= LevelAnalysis::FirstPar) {
        m_delay.stop();
        emit updated();
    } else if (!m_delay.isActive()) {
        m_delay.start();
    }
}

} // namespace lc
