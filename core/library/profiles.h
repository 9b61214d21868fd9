#pragma once

#include "core/level/limits.h"
#include "core/level/result.h"

#include <QCoreApplication>

namespace lc {

class Database;
class Transaction;
struct PlayStamp;

struct Profile {
    qint64 id = 0;
    QString username;
    /// The id of a hero. Empty, or one that this version lacks, stands for the first.
    QString avatar;

    bool operator==(const Profile&) const = default;
};

/// The people who share a library. There is always at least one.
class Profiles {
    Q_DECLARE_TR_FUNCTIONS(Profiles)

public:
    static constexpr int maxUsernameLength = limits::maxPlayerNameLength;

    explicit Profiles(Database& database) : m_database(database) {}

    /// Oldest first.
    Result<QList<Profile>> list() const;
    Result<QList<Profile>> listRemoved() const;
    /// Who plays and saves in this program. Another copy that is running keeps its own.
    Result<Profile> current() const;
    /// Unlike its id, which a restored backup may give to someone else, and its name, this stands for one person only.
    Result<QString> uuidOf(qint64 id) const;
    /// Remembered for the next start.
    Status setCurrent(qint64 id);

    /// Usernames are unique whatever their letter case.
    Result<qint64> add(const QString& username, const QString& avatar = {});
    Status rename(qint64 id, const QString& username);
    Status setAvatar(qint64 id, const QString& avatar);
    /// Hides the profile and its runs. Its levels stay.
    Status remove(qint64 id);
    Status bringBack(qint64 id);

    /// For the other parts of the library.
    qint64 currentId(Transaction& sql) const;
    /// The profile that played something earlier, removed or not. It is added again if the library has lost it.
    qint64 idOf(Transaction& sql, const PlayStamp& stamp) const;
    /// Someone who played elsewhere and sent their run. A guest is on the leaderboards and in no list of profiles.
    static qint64 guestId(Transaction& sql, const QString& typed);

private:
    friend class LibraryStore;

    Database& m_database;
    mutable qint64 m_current = 0;
};

} // namespace lc
