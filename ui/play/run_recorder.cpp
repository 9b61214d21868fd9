#include "ui/play/run_recorder.h"

#include "core/games/games.h"
#include "ui/play/scene/game_scene.h"

namespace lc {
namespace {

constexpr std::chrono::milliseconds saveDelay(200);

} // namespace

RunRecorder::RunRecorder(Library& library, QObject* parent)
    : QObject(parent), m_library(library), m_parRead(library), m_bestRunRead(library) {
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(saveDelay);
    connect(&m_saveTimer, &QTimer::timeout, this, &RunRecorder::saveNow);
}

void RunRecorder::begin(const Level& level, const QString& levelId, bool isPlayTest, bool resumesHintedRun) {
    m_parSearch.cancel();
    m_saveTimer.stop();
    ++m_attemptNumber;
    m_resumesHintedRun = resumesHintedRun;
    m_hasSavedRun = false;
    m_hasReportedSaving = false;
    m_attempt = {.level = level, .levelId = levelId, .isPlayTest = isPlayTest};
    m_revision = revisionHash(level);
    m_par.reset();
    m_bestRun.reset();
    m_parRead.start([revision = m_revision](LibraryStore& store) { return store.revisions().find(revision); },
                    [this](const Result<RevisionAnalysis>& known) {
                        m_par = known.valueOr({}).par;
                        if (m_par)
                            emit parFound();
                        else
                            searchForPar();
                    });
    readBestRun();
}

void RunRecorder::searchForPar() {
    m_parSearch.start(
        [level = m_attempt.level](const Cancellation& stop) { return findPar(gameOf(level), level, stop); },
        [this](const std::optional<RunResult>& par) {
            if (!par)
                return;
            m_par = par;
            // A par that is not stored is found again next time.
            m_library.write([level = m_attempt.level, found = *par](LibraryStore& store) {
                return store.revisions().setPar(level, found);
            });
            emit parFound();
        });
}

void RunRecorder::readBestRun() {
    m_bestRunRead.start([revision = m_revision](LibraryStore& store) { return store.runs().myBest(revision); },
                        [this](const Result<std::optional<StoredRun>>& read) {
                            const std::optional<StoredRun> best = read.valueOr({});
                            if (best && std::exchange(m_bestRun, best->replay) != best->replay)
                                emit bestRunChanged();
                        });
}

void RunRecorder::record(const GameScene& scene) {
    const Replay replay = scene.replay();
    const bool isWin = scene.result().won();
    if (!isWin) {
        if (m_lostInputs && m_lostInputs->mid(0, replay.inputs.size()) == replay.inputs)
            return dropSavedRun();
        m_lostInputs = replay.inputs;
    }
    m_attempt.replay = replay;
    m_attempt.usedHint = std::exchange(m_resumesHintedRun, false) || scene.usedHint();
    m_attempt.usedUndo = scene.usedUndo();
    m_saveTimer.stop();
    m_hasSavedRun = false;
    const int number = ++m_attemptNumber;
    if (!isWin) {
        // It only counts towards the clear rate, which is not worth a notice.
        m_library.recordAttempt(m_attempt, this, {});
        return;
    }
    const auto onStored = [this, number](const Result<RecordedAttempt>& recorded) {
        readBestRun();
        if (number == m_attemptNumber)
            emit winStored(recorded);
        else if (!recorded)
            emit errorOccurred(tr("Your earlier win could not be kept. %1").arg(recorded.message()));
    };
    const auto onDelayed = [this, number](const QString& notice) {
        if (number == m_attemptNumber)
            emit winDelayed(notice);
        else
            emit errorOccurred(notice);
    };
    m_library.recordAttempt(m_attempt, this, onStored, onDelayed);
}

bool RunRecorder::savesRunsOf(const Level& level, bool isPlayTest) {
    return !isPlayTest && gameOf(level).traits.clock == TimeMode::Turns;
}

void RunRecorder::saveSoon(const Replay& replay, bool usedHint) {
    m_attempt.replay = replay;
    m_attempt.usedHint = m_resumesHintedRun || usedHint;
    m_hasSavedRun = true;
    if (!m_saveTimer.isActive())
        m_saveTimer.start();
}

void RunRecorder::dropSavedRun() {
    if (!std::exchange(m_hasSavedRun, false))
        return;
    m_resumesHintedRun = false;
    m_attempt.replay.inputs.clear();
    saveNow();
}

void RunRecorder::saveNow() {
    m_saveTimer.stop();
    m_library.saveGame(m_attempt, m_revision, this, [this](const QString& notice) {
        if (!std::exchange(m_hasReportedSaving, true))
            emit errorOccurred(notice);
    });
}

} // namespace lc
