#include "core/library/profiles.h"

#include "core/library/columns.h"
#include "core/library/play_stamp.h"

namespace lc {
namespace {

QList<Profile> selectProfiles(Transaction& sql, const QString& condition, const QVariantList& values = {}) {
    QList<Profile> profiles;
    for (const Row& row : sql.rows(
             "SELECT id, username, avatar FROM profiles WHERE NOT guest AND " + condition + " ORDER BY id", values))
        profiles.append({row[0].toLongLong(), row[1].toString(), row[2].toString()});
    return profiles;
}

Profile selectProfile(Transaction& sql, qint64 id, bool deleted = false) {
    const QList<Profile> found = selectProfiles(sql, "id = ? AND deleted = ?", {id, deleted});
    if (found.isEmpty())
        sql.fail(Profiles::tr("This profile is no longer in the library."));
    return found.value(0);
}

/// SQLite's own comparison without case knows Latin letters only.
bool isSameUsername(const QString& first, const QString& second) {
    const auto folded = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    return folded(first) == folded(second);
}

QString freeUsername(Transaction& sql, const QString& typed, qint64 owner) {
    QString name = columns::checkedName(sql, typed.simplified(), Profiles::maxUsernameLength);
    for (const Profile& other : selectProfiles(sql, "NOT deleted AND id <> ?", {owner})) {
        if (isSameUsername(other.username, name))
            sql.fail(Profiles::tr("There is already a profile called “%1”.").arg(other.username));
    }
    return name;
}

} // namespace

qint64 Profiles::currentId(Transaction& sql) const {
    const qint64 id =
        sql.value("SELECT id FROM profiles WHERE NOT deleted AND NOT guest ORDER BY id = ? DESC, chosen DESC, id",
                  {m_current})
            .toLongLong();
    if (sql.status())
        m_current = id;
    return id;
}

qint64 Profiles::idOf(Transaction& sql, const PlayStamp& stamp) const {
    const Profile& player = stamp.player;
    if (player.id == 0)
        return currentId(sql);
    if (const QVariant id = sql.value("SELECT id FROM profiles WHERE uuid = ?", {stamp.playerUuid}); !id.isNull())
        return id.toLongLong();
    // A backup has been restored since. One from before profiles had UUIDs may still have the person.
    for (const Profile& profile : selectProfiles(sql, "NOT deleted")) {
        if (isSameUsername(profile.username, player.username))
            return profile.id;
    }
    return sql.insert("INSERT INTO profiles (username, avatar, uuid) VALUES (?, ?, nullif(?, ''))",
                      {player.username, player.avatar, stamp.playerUuid});
}

qint64 Profiles::guestId(Transaction& sql, const QString& typed) {
    const QString name = columns::checkedName(sql, typed.simplified(), maxUsernameLength);
    for (const Row& row : sql.rows("SELECT id, username FROM profiles WHERE guest ORDER BY id")) {
        if (isSameUsername(row[1].toString(), name))
            return row[0].toLongLong();
    }
    return sql.insert("INSERT INTO profiles (username, avatar, guest) VALUES (?, '', 1)", {name});
}

Result<QString> Profiles::uuidOf(qint64 id) const {
    return m_database.read(
        [&](Transaction& sql) { return sql.value("SELECT uuid FROM profiles WHERE id = ?", {id}).toString(); });
}

Result<QList<Profile>> Profiles::list() const {
    return m_database.read([](Transaction& sql) { return selectProfiles(sql, "NOT deleted"); });
}

Result<QList<Profile>> Profiles::listRemoved() const {
    return m_database.read([](Transaction& sql) { return selectProfiles(sql, "deleted"); });
}

Result<Profile> Profiles::current() const {
    return m_database.read([&](Transaction& sql) { return selectProfile(sql, currentId(sql)); });
}

Status Profiles::setCurrent(qint64 id) {
    Status done = m_database.write(
        [&](Transaction& sql) { sql.run("UPDATE profiles SET chosen = (id = ?)", {selectProfile(sql, id).id}); });
    if (done)
        m_current = id;
    return done;
}

Result<qint64> Profiles::add(const QString& username, const QString& avatar) {
    return m_database.write([&](Transaction& sql) {
        return sql.insert("INSERT INTO profiles (username, avatar) VALUES (?, ?)",
                          {freeUsername(sql, username, 0), avatar});
    });
}

Status Profiles::rename(qint64 id, const QString& username) {
    return m_database.write([&](Transaction& sql) {
        sql.run("UPDATE profiles SET username = ? WHERE id = ?",
                {freeUsername(sql, username, id), selectProfile(sql, id).id});
    });
}

Status Profiles::setAvatar(qint64 id, const QString& avatar) {
    return m_database.write([&](Transaction& sql) {
        sql.run("UPDATE profiles SET avatar = ? WHERE id = ?", {avatar, selectProfile(sql, id).id});
    });
}

Status Profiles::remove(qint64 id) {
    return m_database.write([&](Transaction& sql) {
        sql.run("UPDATE profiles SET deleted = 1 WHERE id = ?", {selectProfile(sql, id).id});
        if (selectProfiles(sql, "NOT deleted").isEmpty())
            sql.fail(tr("The only profile cannot be removed. Add another first."));
    });
}

Status Profiles::bringBack(qint64 id) {
    return m_database.write([&](Transaction& sql) {
        freeUsername(sql, selectProfile(sql, id, true).username, id);
        sql.run("UPDATE profiles SET deleted = 0 WHERE id = ?", {id});
    });
}

} // namespace lc
