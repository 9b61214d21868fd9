#include "core/editing/level_improver.h"

#include "core/advice/improve.h"
#include "core/editing/suggestions.h"

namespace lc {
namespace {

constexpr qint64 improvingSteps = 200'000'000;

} // namespace

LevelImprover::LevelImprover(const LevelModel& model, const CellLocks& locks, QObject* parent)
    : QObject(parent), m_model(model), m_locks(locks) {
    const auto interrupt = [this] {
        if (m_level.mode.isEmpty())
            return;
        emit dropped();
        stop();
    };
    connect(&model, &LevelModel::playChanged, this, interrupt);
    connect(&locks, &CellLocks::changed, this, interrupt);
    connect(&model, &LevelModel::loaded, this, [this, interrupt] {
        m_results.clear();
        interrupt();
        m_level = {};
        emit updated();
    });
}

void LevelImprover::start(ImproveRequest request) {
    request.locked = m_locks.cells();
    m_level = m_model.level();
    m_results.clear();
    m_isRunning = true;
    const auto work = [game = &m_model.game(), level = m_level, request](const Cancellation& stop, const auto& tell) {
        Budget budget = Budget::ofSteps(improvingSteps, stop);
        tell(improve(*game, level, request, budget, [&](const QList<Suggestion>& soFar) { tell(soFar, false); }), true);
    };
    m_task.start(work, [this](const QList<Suggestion>& found, bool isLast) {
        m_results = found;
        m_isRunning = !isLast;
        emit updated();
    });
    emit dropped();
    emit updated();
}

void LevelImprover::stop() {
    m_task.cancel();
    m_isRunning = false;
    emit updated();
}

QList<Suggestion> LevelImprover::results() const {
    QList<Suggestion> allowed = isCurrent() ? m_results : QList<Suggestion>();
    allowed.removeIf(
        [locked = m_locks.region()](const Suggestion& result) { return locked.intersects(changedCells(result)); });
    return allowed;
}

} // namespace lc
