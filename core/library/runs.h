#pragma once

#include "core/level/findings.h"
#include "core/library/play_stamp.h"

#include <QCoreApplication>
#include <QDateTime>

namespace lc {

/// One try at a level: won, lost or given up.
struct Attempt {
    Level level;
    /// Empty for a level that is not in the library.
    QString levelId;
    /// A death that comes after the last input needs `endTick`.
    Replay replay;
    bool isPlayTest = false;
    bool usedHint = false;
    bool usedUndo = false;
};

/// Whether a win is ranked, or why not. The numbers are stored. `Undone` took a move back on a level with hidden
/// tiles, which are a test of memory; it still clears the level.
enum class RunKind { Ranked = 0, PlayTest = 1, Hinted = 2, Draft = 3, Undone = 4 };

/// How far a win has got on its way to a server. The numbers are stored.
enum class UploadStatus { None = 0, Waiting = 1, Sent = 2, Refused = 3, BeingChecked = 4 };

/// A win without its replay, for lists.
struct RunEntry {
    qint64 id = 0;
    QString levelId;
    QString levelName;
    QString mode;
    QString revision;
    qint64 profileId = 0;
    QString username;
    QString avatar;
    QDateTime playedAt;
    RunResult result;
    /// None until the board's par is known.
    Medal medal = Medal::None;
    RunKind kind = RunKind::Ranked;
    UploadStatus delivery = UploadStatus::None;
    /// Why the server refused it.
    QString refusal;

    bool operator==(const RunEntry&) const = default;
};

/// A win with the board as it was then.
struct StoredRun {
    RunEntry entry;
    Level level;
    Replay replay;
};

struct RecordedAttempt {
    /// What the rules made of the replay.
    RunResult result;
    /// Set for a win.
    std::optional<RunEntry> run;
    bool isPersonalBest = false;
    /// The player's place on the board's leaderboard, from 1. 0 unless this run is ranked.
    int rank = 0;
    /// The badges that this attempt was the first to earn.
    QStringList newBadges;
};

struct DeathCount {
    QPoint cell;
    int count = 0;

    bool operator==(const DeathCount&) const = default;
};

/// How everyone has fared on one board.
struct AttemptTally {
    int attempts = 0;
    int wins = 0;
    /// In reading order.
    QList<DeathCount> deaths;

    int clearPercent() const { return attempts > 0 ? qRound(100.0 * wins / attempts) : 0; }
};

enum class PlayTests { Counted, LeftOut };

/// Every attempt, and every win with its replay.
class Runs {
    Q_DECLARE_TR_FUNCTIONS(Runs)

public:
    Runs(Database& database, const Profiles& profiles) : m_database(database), m_profiles(profiles) {}

    /// Call once for each attempt, however it ended. Plays the replay by the real rules and keeps what they say, under
    /// the stamp's profile. If that is logged in and the board is online, the attempt also goes into the outbox,
    /// unless it is of a kind that is not ranked. Any but a play-test ends the run that was kept on that board.
    Result<RecordedAttempt> record(const Attempt& attempt, const PlayStamp& stamp = {});
    /// The same for someone who played elsewhere. The same run under the same name is kept once, and goes to no server.
    Result<RecordedAttempt> recordGuest(const Attempt& attempt, const QString& name);
    /// Takes a guest's win out again.
    Status removeGuestRun(qint64 id);

    Result<StoredRun> load(qint64 id) const;
    /// The current profile's best win on a board, a ranked one if there is any: the ghost to race.
    Result<std::optional<StoredRun>> myBest(const QString& revision) const;
    /// Everyone's wins on a level, on its earlier boards too. Newest first.
    Result<QList<RunEntry>> ofLevel(const QString& levelId) const;
    /// Newest first.
    Result<QList<RunEntry>> recent(qint64 profileId, int count) const;
    Result<AttemptTally> tally(const QString& revision, PlayTests playTests = PlayTests::Counted) const;

private:
    Database& m_database;
    const Profiles& m_profiles;
};

} // namespace lc
