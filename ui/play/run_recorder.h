#pragma once

#include "core/library/library.h"
#include "ui/widgets/async_task.h"

namespace lc {

/// The library's side of playing one level: its par, the player's best run, and the record of each attempt.
class RunRecorder : public QObject {
    Q_OBJECT

public:
    explicit RunRecorder(Library& library, QObject* parent = nullptr);

    /// `levelId` is empty for a level that is not in the library.
    void begin(const Level& level, const QString& levelId, bool isPlayTest);
    /// Stops looking for par.
    void end() { m_seekingPar.cancel(); }

    const QString& revision() const { return m_revision; }
    const std::optional<RunResult>& par() const { return m_par; }
    std::optional<Replay> bestRun() const;
    Result<RecordedAttempt> record(const Replay& replay, bool usedHint);

    /// Whether a run on this level is kept when it is left, not given up.
    bool keepsRuns() const;
    /// The run that was left on this level, which the attempt from now on continues.
    std::optional<Replay> takeUpKeptRun();
    /// Keeps the run within a moment, since a write at every turn of a held key would make it stutter.
    void keepSoon(const Replay& replay, bool usedHint);
    void keepNow();

signals:
    void parFound();
    /// Once for each level.
    void keepingFailed(const QString& message);

private:
    Library& m_library;
    Attempt m_attempt;
    QString m_revision;
    std::optional<RunResult> m_par;
    AsyncTask m_seekingPar;
    QTimer m_keeping;
    bool m_continuesHintedRun = false;
    bool m_keepingHasFailed = false;
};

} // namespace lc
