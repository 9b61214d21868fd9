#pragma once

#include "core/library/library.h"
#include "ui/widgets/async_task.h"

#include <QTimer>

namespace lc {

class GameScene;

/// The library's side of playing one level: its par, the player's best run, the saved game, and the record of each
/// attempt. Nothing here waits: the library's answers come as signals.
class RunRecorder : public QObject {
    Q_OBJECT

public:
    explicit RunRecorder(Library& library, QObject* parent = nullptr);

    /// `levelId` is empty for a level that is not in the library. `resumesHintedRun` marks the first attempt.
    void begin(const Level& level, const QString& levelId, bool isPlayTest, bool resumesHintedRun);

    const QString& revision() const { return m_revision; }
    const std::optional<RunResult>& par() const { return m_par; }
    const std::optional<Replay>& bestRun() const { return m_bestRun; }
    /// Call whenever a level is started again.
    void beginAttempt() { m_lostInputs.reset(); }
    /// A run that goes on after its loss was undone is a new attempt only once it has a new input, so a loss that is
    /// redone, or undone and then left, counts once.
    void record(const GameScene& scene);

    /// Whether a run on such a level is saved when it is left, not given up.
    static bool savesRunsOf(const Level& level, bool isPlayTest);
    bool savesRuns() const { return savesRunsOf(m_attempt.level, m_attempt.isPlayTest); }
    /// Saves the run within a moment, so that a held key does not write to the disk at every turn.
    void saveSoon(const Replay& replay, bool usedHint);
    void saveNow();
    /// For a saved run that is over without a record, such as one that was rewound to its start.
    void dropSavedRun();

signals:
    void parFound();
    void bestRunChanged();
    /// These two are about the last attempt that was recorded.
    void winStored(const lc::Result<lc::RecordedAttempt>& record);
    void winDelayed(const QString& notice);
    void errorOccurred(const QString& message);

private:
    void readBestRun();
    void searchForPar();

    Library& m_library;
    Attempt m_attempt;
    QString m_revision;
    std::optional<RunResult> m_par;
    std::optional<Replay> m_bestRun;
    /// Of the last loss that was recorded since the level was started.
    std::optional<QList<Input>> m_lostInputs;
    LatestRead m_parRead;
    LatestRead m_bestRunRead;
    AsyncTask m_parSearch;
    QTimer m_saveTimer;
    /// Distinguishes the library's reply for the latest attempt from late replies for earlier ones.
    int m_attemptNumber = 0;
    bool m_resumesHintedRun = false;
    bool m_hasSavedRun = false;
    bool m_hasReportedSaving = false;
};

} // namespace lc
