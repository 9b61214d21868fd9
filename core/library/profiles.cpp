#include "core/library/profiles.h"

#include "core/library/columns.h"

namespace lc {
namespace {

QList<Profile> selectProfiles(Transaction& sql, const QString& condition, const QVariantList& values = {}) {
    QList<Profile> profiles;
    for (const Row& row :
         sql.rows("SELECT id, username, avatar FROM profiles WHERE " + condition + " ORDER BY id", values))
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
QString freeUsername(Transaction& sql, const QString& typed, qint64 owner) {
    QString name = columns::checkedName(sql, typed.simplified(), Profiles::maxUsernameLength);
    const auto folded = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    for (const Profile& other : selectProfiles(sql, "NOT deleted AND id <> ?", {owner})) {
        if (folded(other.username) == folded(name))
            sql.fail(Profiles::tr("There is already a profile called “%1”.").arg(other.username));
    }
    return name;
}

} // namespace

qint64 Profiles::currentId(Transaction& sql) const {
    const qint64 id =
        sql.value("SELECT id FROM profiles WHERE NOT deleted ORDER BY id = ? DESC, chosen DESC, id", {m_current})
            .toLongLong();
    if (sql.status())
        m_current = id;
    return id;
}

qint64 Profiles::idOf(Transaction& sql, const Profile& player) const {
    if (player.id == 0)
        return currentId(sql);
    // The name counts first, since a restored library may have given the id to someone else.
    const QVariant found = sql.value("SELECT id FROM profiles WHERE username = ? OR id = ? "
                                     "ORDER BY username = ? DESC, id = ? DESC, deleted",
                                     {player.username, player.id, player.username, player.id});
    return found.isNull()
               ? sql.insert("INSERT INTO profiles (username, avatar) VALUES (?, ?)", {player.username, player.avatar})
               : found.toLongLong();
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
