#pragma once

#include "core/level/pack.h"
#include "core/library/club_records.h"
#include "core/library/runs.h"

namespace lc {

/// What the host has set.
struct ClubSettings {
    quint16 port = 0;
    bool isLocked = false;
    /// The number of the latest round, which is closed if it has no level.
    qint64 round = 0;
    QString roundLevel;
    int roundSeconds = 0;
    qint64 roundEndsAtMs = 0;
};

struct ClubGuest {
    qint64 id = 0;
    /// The token itself is never stored.
    QByteArray tokenHash;
    QString nickname;
    QString hero;
    bool isRemoved = false;
};

struct ClubHandIn {
    qint64 id = 0;
    qint64 guestId = 0;
    /// The guest's own name for it, by which a repeat is known.
    QString requestId;
    bool isDeclined = false;
    /// From 1 in the order of accepting; 0 unless it is accepted.
    int acceptedAs = 0;
    QString libraryId;
    Level level;
    Replay proof;
};

struct StoredClub {
    qint64 id = 0;
    QString code;
    /// As it began, without the levels that were handed in.
    Pack pack;
    ClubSettings settings;
    /// Both oldest first.
    QList<ClubGuest> guests;
    QList<ClubHandIn> handIns;
};

struct NewClubRun {
    /// Without its id and its replay.
    ClubRun run;
    QString requestId;
    QByteArray replayJson;
};

struct AddedClubRun {
    /// As it was first stored.
    ClubRun run;
    bool isRepeat = false;
};

/// All that a guest has after a merge.
struct MergedClubGuest {
    /// Oldest first, each with the size of its replay.
    QList<std::pair<ClubRun, qint64>> runs;
    /// The request id of each hand-in, by its id.
    QHash<qint64, QString> handIns;
};

/// Clubs with their guests, runs and handed-in levels. It checks no rule: core/club does.
class Clubs {
    Q_DECLARE_TR_FUNCTIONS(Clubs)

public:
    Clubs(Database& database, const Profiles& profiles) : m_database(database), m_profiles(profiles) {}

    /// The file that a program holds a `FileLock` on while it hosts the club of the library in that folder.
    static QString lockPath(const QString& folder, qint64 club);
    static bool isAnyHosted(const QString& folder);

    /// The last used first.
    Result<QList<ClubEntry>> list() const;
    /// The last used club that was added with this fingerprint, or 0.
    Result<qint64> find(const QString& fingerprint) const;
    Result<qint64> add(const Pack& pack, const QString& fingerprint, const QString& code);
    Result<StoredClub> load(qint64 club) const;
    Status saveSettings(qint64 club, const ClubSettings& settings);
    /// Leaves nothing of its guests in the file. Their levels stay, as the current profile's.
    Status erase(qint64 club);

    Result<qint64> addGuest(qint64 club, const ClubGuest& guest);
    Status updateGuest(const ClubGuest& guest);
    /// Leaves nothing of them in the file: no level of theirs, and no run on one. `acceptedIds` are those levels' ids
    /// in the club's pack.
    Status eraseGuest(qint64 club, qint64 guest, const QStringList& acceptedIds);

    /// Gives `kept` the runs and hand-ins of the guest `other`, who is then gone, and stores its token and hero. A run
    /// that both have sent is kept once.
    Result<MergedClubGuest> mergeGuests(const ClubGuest& kept, qint64 other);

    /// All or none, with one wait for the disk.
    Result<QList<AddedClubRun>> addRuns(qint64 club, const QList<NewClubRun>& runs);
    Result<std::optional<ClubRun>> findRun(qint64 guest, const QString& requestId) const;
    /// Oldest first, each with the size of its replay.
    Status eachRun(qint64 club, const std::function<void(const ClubRun&, qint64 replayBytes)>& take) const;
    /// Newest first. An empty `level` or a `guest` of 0 is any.
    Result<QList<ClubRun>> latestRuns(qint64 club, const QString& level, qint64 guest, int count) const;
    Result<QList<ClubRun>> withReplays(qint64 club, const QList<qint64>& runs) const;
    /// Without the runs of guests who were removed.
    Result<AttemptTally> tally(qint64 club, const QString& level) const;

    /// Also adds its level to the library. Gives it back with its two ids.
    Result<ClubHandIn> addHandIn(const ClubHandIn& handIn);
    /// Stores `isDeclined` and `acceptedAs`. The library's level is among the deleted ones while it is declined.
    Status decide(const ClubHandIn& handIn);

private:
    Status compactAfter(const Status& erased);

    Database& m_database;
    const Profiles& m_profiles;
};

} // namespace lc
