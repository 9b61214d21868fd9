#include "ui/play/run_recorder.h"

#include "core/games/games.h"

namespace lc {
namespace {

constexpr std::chrono::milliseconds keepingDelay(200);

} // namespace

RunRecorder::RunRecorder(Library& library, QObject* parent) : QObject(parent), m_library(library) {
    m_keeping.setSingleShot(true);
    m_keeping.setInterval(keepingDelay);
    connect(&m_keeping, &QTimer::timeout, this, &RunRecorder::keepNow);
}

void RunRecorder::begin(const Level& level, const QString& levelId, bool isPlayTest) {
    m_seekingPar.cancel();
    m_keeping.stop();
    m_continuesHintedRun = false;
    m_keepingHasFailed = false;
    m_attempt = {.level = level, .levelId = levelId, .isPlayTest = isPlayTest};
    m_revision = revisionHash(level);
    m_par = m_library.revisions().find(m_revision).valueOr({}).par;
    if (m_par)
        return;
    m_seekingPar.start([level](const Cancellation& stop) { return findPar(gameOf(level), level, stop); },
                       [this](const std::optional<RunResult>& par) {
                           if (!par)
                               return;
                           m_par = par;
                           // A par that is not kept is found again next time.
                           std::ignore = m_library.revisions().setPar(m_attempt.level, *par);
                           emit parFound();
                       });
}

std::optional<Replay> RunRecorder::bestRun() const {
    const std::optional<StoredRun> best = m_library.runs().myBest(m_revision).valueOr({});
    return best ? std::optional(best->replay) : std::nullopt;
}

Result<RecordedAttempt> RunRecorder::record(const Replay& replay, bool usedHint) {
    m_attempt.replay = replay;
    m_attempt.usedHint = std::exchange(m_continuesHintedRun, false) || usedHint;
    m_keeping.stop();
    return m_library.runs().record(m_attempt);
}

bool RunRecorder::keepsRuns() const {
    return !m_attempt.isPlayTest && gameOf(m_attempt.level).traits.clock == Clock::Turns;
}

std::optional<Replay> RunRecorder::takeUpKeptRun() {
    const std::optional<Attempt> kept =
        keepsRuns() ? m_library.savedGames().find(m_revision).valueOr({}) : std::nullopt;
    if (!kept || !gameOf(m_attempt.level).rules->play(m_attempt.level, kept->replay))
        return std::nullopt;
    m_continuesHintedRun = kept->usedHint;
    return kept->replay;
}

void RunRecorder::keepSoon(const Replay& replay, bool usedHint) {
    m_attempt.replay = replay;
    m_attempt.usedHint = m_continuesHintedRun || usedHint;
    if (!m_keeping.isActive())
        m_keeping.start();
}

void RunRecorder::keepNow() {
    m_keeping.stop();
    const Status kept = m_library.savedGames().keep(m_attempt, m_revision);
    if (!kept && !std::exchange(m_keepingHasFailed, true))
        emit keepingFailed(tr("This run cannot be kept for later. %1").arg(kept.message()));
}

} // namespace lc
