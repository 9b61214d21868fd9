#include "core/library/level_links.h"

#include "core/games/games.h"
#include "core/library/columns.h"
#include "core/library/level_rows.h"
#include "core/library/link_index.h"
#include "core/library/profiles.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QUuid>

namespace lc {
namespace {

/// Stands for all that a level holds. Its version would not do, since undoing an edit or restoring a backup raises it.
QString contentDigest(const QString& hash, const QString& name, const QString& description, const QString& extras) {
    const QString all = columns::fromObject({{"level", QJsonArray{hash, name, description, extras}}});
    return QString::fromLatin1(QCryptographicHash::hash(all.toUtf8(), QCryptographicHash::Sha256).toHex());
}

/// `condition` is SQL over `links k` and `levels l`.
QList<LevelLink> selectLinks(Transaction& sql, const QString& condition, const QVariantList& values) {
    QList<LevelLink> links;
    for (const Row& row :
         sql.rows("SELECT k.level, k.kind, k.server, k.account, k.author_name, k.online_id, k.revision, k.visibility, "
                  "  k.mark, l.revision, l.name, l.description, l.extras "
                  "FROM links k JOIN levels l ON l.id = k.level WHERE " +
                      condition + " ORDER BY l.position, k.kind",
                  values)) {
        const QString mark =
            contentDigest(row[9].toString(), row[10].toString(), row[11].toString(), row[12].toString());
        links.append({.levelId = row[0].toString(),
                      .kind = columns::toEnum(row[1], LinkKind::Download),
                      .server = row[2].toString(),
                      .authorId = row[3].toString(),
                      .authorName = row[4].toString(),
                      .onlineId = row[5].toString(),
                      .revision = row[6].toInt(),
                      .visibility = columns::toEnum(row[7], Visibility::Private),
                      .isEdited = mark != row[8].toString()});
    }
    return links;
}

void storeOnlineBoard(Transaction& sql, const LevelLink& link, const QString& hash) {
    if (link.kind != LinkKind::Draft) {
        sql.run("REPLACE INTO online_boards (server, online_id, revision, hash) VALUES (?, ?, ?, ?)",
                {link.server, link.onlineId, link.revision, hash});
    }
}

void storeLink(Transaction& sql, const LevelLink& link, const Level& level) {
    const QString hash = revisionHash(level);
    // The table's two keys make this drop the level's old link of the kind, and the online level's.
    sql.run("REPLACE INTO links (level, kind, server, account, author_name, online_id, revision, visibility, mark) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {link.levelId, static_cast<int>(link.kind), link.server, link.authorId, link.authorName, link.onlineId,
             link.revision, static_cast<int>(link.visibility),
             contentDigest(hash, level.name, level.description, columns::fromObject(level.extras))});
    storeOnlineBoard(sql, link, hash);
}

void storeVisibility(Transaction& sql, const QString& server, const QString& onlineId, Visibility visibility) {
    const int number = static_cast<int>(visibility);
    sql.run("UPDATE links SET visibility = ? WHERE server = ? AND online_id = ? AND visibility <> ?",
            {number, server, onlineId, number});
}

} // namespace

LinkIndex LevelLinks::selectBoards(Transaction& sql, const std::optional<QString>& hash) {
    const QString statement =
        QString("SELECT server, hash, level, id, revision FROM ("
                "  SELECT '' AS server, revision AS hash, id AS level, id, ? AS revision FROM levels WHERE origin = ? "
                "  UNION ALL "
                "  SELECT b.server, b.hash, k.level, b.online_id, b.revision "
                "  FROM online_boards b JOIN links k USING (server, online_id) WHERE k.visibility <> ?) "
                "%1 ORDER BY server, id, revision DESC")
            .arg(hash ? "WHERE hash = ?" : "");
    QVariantList values{builtInRevision, static_cast<int>(Origin::BuiltIn), static_cast<int>(Visibility::Private)};
    if (hash)
        values.append(*hash);
    LinkIndex index;
    for (const Row& row : sql.rows(statement, values))
        index.boards.append(
            {row[0].toString(), row[1].toString(), row[2].toString(), {row[3].toString(), row[4].toInt()}});
    return index;
}

Result<LinkIndex> LevelLinks::index() const {
    return m_database.read([](Transaction& sql) {
        LinkIndex index = selectBoards(sql);
        index.links = selectLinks(sql, "NOT l.deleted", {});
        return index;
    });
}

Result<std::optional<LevelLink>> LevelLinks::find(const AccountLink& account, const QString& levelId,
                                                  LinkKind kind) const {
    return m_database.read([&](Transaction& sql) {
        return LinkIndex{.links = selectLinks(sql, "k.level = ?", {levelId})}.link(account, levelId, kind);
    });
}

Result<QString> LevelLinks::requestId(const AccountLink& account, const QString& levelId, LinkKind kind) {
    return m_database.write([&](Transaction& sql) {
        const QVariantList key{selectLevel(sql, levelId).id, static_cast<int>(kind), account.server, account.userId};
        sql.run("INSERT OR IGNORE INTO open_requests (level, kind, server, account, id) VALUES (?, ?, ?, ?, ?)",
                key + QVariantList{QUuid::createUuid().toString(QUuid::WithoutBraces)});
        return sql
            .value("SELECT id FROM open_requests WHERE level = ? AND kind = ? AND server = ? AND account = ?", key)
            .toString();
    });
}

Status LevelLinks::set(const LevelLink& link, const Level& sent) {
    return m_database.write([&](Transaction& sql) {
        selectLevel(sql, link.levelId);
        storeLink(sql, link, sent);
        sql.run("DELETE FROM open_requests WHERE level = ? AND kind = ? AND server = ? AND account = ?",
                {link.levelId, static_cast<int>(link.kind), link.server, link.authorId});
        storeVisibility(sql, link.server, link.onlineId, link.visibility);
    });
}

Result<SavedLevel> LevelLinks::receive(const LevelLink& link, const Level& level) {
    return m_database.write([&](Transaction& sql) {
        const LevelLink old = selectLinks(sql, "k.server = ? AND k.online_id = ? AND k.kind = ?",
                                          {link.server, link.onlineId, static_cast<int>(link.kind)})
                                  .value(0);
        const bool isDownload = link.kind == LinkKind::Download;
        const bool wouldLoseEdits = old.isEdited && !holdsLevel(sql, old.levelId, level);
        const bool bothChanged = wouldLoseEdits && old.revision != link.revision;

        LevelLink fresh = link;
        fresh.levelId = old.levelId;
        QString note;
        if (old.levelId.isEmpty() || bothChanged) {
            fresh.levelId = QUuid::createUuid().toString(QUuid::WithoutBraces);
            insertLevel(sql, fresh.levelId, level, isDownload ? Origin::Downloaded : Origin::Own,
                        isDownload ? 0 : m_profiles.currentId(sql));
            if (bothChanged)
                note = tr("“%1” was changed both here and in your account. Both versions are now in the library.")
                           .arg(level.name);
        } else if (wouldLoseEdits) {
            note = tr("“%1” has changes here that are not in your account yet.").arg(level.name);
        } else if (!holdsLevel(sql, old.levelId, level)) {
            const LevelEntry stored = selectLevel(sql, old.levelId);
            if (const Status known = checkRulesKnown(sql, stored); !known)
                sql.fail(known.message());
            updateLevel(sql, stored, level);
        }
        sql.run("UPDATE levels SET deleted = 0 WHERE id = ? AND deleted", {fresh.levelId});
        storeLink(sql, fresh, level);
        storeVisibility(sql, link.server, link.onlineId, link.visibility);
        // Its author had to win it, which a search here might not manage.
        if (link.kind != LinkKind::Draft && gameOf(level).schema->check(level).isEmpty()) {
            sql.run("UPDATE revisions SET standing = ? WHERE hash = ?",
                    {static_cast<int>(Validity::Valid), revisionHash(level)});
        }
        return SavedLevel{fresh.levelId, selectLevel(sql, fresh.levelId).version, note};
    });
}

Status LevelLinks::setVisibility(const QString& server, const QString& onlineId, Visibility visibility) {
    return m_database.write([&](Transaction& sql) { storeVisibility(sql, server, onlineId, visibility); });
}

Status LevelLinks::forget(const QString& server, const QString& onlineId) {
    return m_database.write([&](Transaction& sql) {
        sql.run("DELETE FROM links WHERE server = ? AND online_id = ?", {server, onlineId});
        sql.run("DELETE FROM online_boards WHERE server = ? AND online_id = ?", {server, onlineId});
    });
}

} // namespace lc
