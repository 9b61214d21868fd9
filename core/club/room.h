#pragma once

#include "core/club/limits.h"
#include "core/club/presence.h"
#include "core/club/snapshot.h"
#include "core/library/clubs.h"

namespace lc::club {

/// How one guest has fared on one level.
struct Progress {
    int tries = 0;
    int wins = 0;
    int deaths = 0;
    /// Their best ranked win, if it has a `runId`.
    Standing best;
};

struct Member {
    ClubGuest guest;
    /// By the level's id.
    QHash<QString, Progress> progress;
    Standing bestInRound;
    int runs = 0;
    qint64 replayBytes = 0;
};

HandInStatus statusOf(const ClubHandIn& handIn);

/// A club's state in memory, so that no question needs the disk. Change it only once the library has the change.
class Room {
public:
    Room() = default;
    static Result<Room> load(const Clubs& clubs, qint64 clubId);

    qint64 id() const { return m_id; }
    const ClubSettings& settings() const { return m_settings; }
    /// By id, which is the order of joining.
    const QMap<qint64, Member>& members() const { return m_members; }
    const QList<ClubHandIn>& handIns() const { return m_handIns; }
    /// Their boards and counts are as of the last `snapshot`.
    const QList<LevelStatus>& levels() const { return m_levels; }

    /// Null if there is none.
    const Member* findMember(qint64 guestId) const;
    const Member* findMemberByToken(const QByteArray& tokenHash) const;
    const ClubHandIn* findHandIn(qint64 handInId) const;
    bool hasLevel(const QString& levelId) const;
    bool isNicknameTaken(const QString& nickname, qint64 exceptBy) const;
    QString freeNicknameLike(const QString& wanted) const;
    /// The ids that the guest's levels have in the pack, or had.
    QStringList levelsMadeBy(qint64 guestId) const;

    void setSettings(const ClubSettings& settings);
    /// These two add, or replace the one with that id.
    void setGuest(const ClubGuest& guest);
    void setHandIn(const ClubHandIn& handIn);
    void addRun(const ClubRun& run, qint64 replayBytes);
    /// With their levels, and the runs on those.
    void eraseGuest(qint64 guestId);
    void mergeGuests(const ClubGuest& kept, qint64 otherId, const MergedClubGuest& merged);

    /// Without what depends on the network.
    Snapshot snapshot(const Presence& presence, const Limits& limits);

private:
    void addLevel(const LevelStatus& level);
    void removeLevel(const QString& levelId);
    void markAllLevelsStale();
    void recount(LevelStatus& level) const;
    Round currentRound() const;

    qint64 m_id = 0;
    QString m_code;
    QString m_name;
    PackDetails m_details;
    ClubSettings m_settings;
    QMap<qint64, Member> m_members;
    QList<ClubHandIn> m_handIns;
    QList<LevelStatus> m_levels;
    /// By the level's id.
    QHash<QString, qint64> m_makers;
    QSet<QString> m_staleLevels;
};

} // namespace lc::club
