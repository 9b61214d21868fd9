#include "core/library/packs.h"

#include "core/level/limits.h"
#include "core/library/columns.h"
#include "core/library/level_rows.h"

#include <QJsonDocument>

namespace lc {
namespace {

void requirePack(Transaction& sql, qint64 id) {
    if (sql.rows("SELECT 1 FROM packs WHERE id = ? AND NOT deleted", {id}).isEmpty())
        sql.fail(Packs::tr("This pack is no longer in the library."));
}

void fillPack(Transaction& sql, qint64 id, QStringList levelIds) {
    levelIds.removeDuplicates();
    // The caller cannot see the deleted levels, so they keep their places.
    sql.run("DELETE FROM pack_levels WHERE pack = ? AND level IN (SELECT id FROM levels WHERE NOT deleted)", {id});
    for (int position = 0; position < levelIds.size(); ++position) {
        sql.run("INSERT OR REPLACE INTO pack_levels (pack, level, position) VALUES (?, ?, ?)",
                {id, selectLevel(sql, levelIds[position]).id, position});
    }
}

void storeDetails(Transaction& sql, qint64 id, const QStringList& levelIds, const PackDetails& details) {
    // A level that is deleted for now keeps its text.
    QJsonObject texts =
        columns::toObject(sql.value("SELECT details FROM packs WHERE id = ?", {id}))["texts"].toObject();
    for (qsizetype place = 0; place < levelIds.size(); ++place) {
        texts.remove(levelIds[place]);
        if (const QString text = details.texts.value(place); !text.isEmpty())
            texts.insert(levelIds[place], text);
    }
    const QJsonObject all{
        {"author", details.author}, {"ending", details.ending}, {"theme", details.theme}, {"texts", texts}};
    sql.run("UPDATE packs SET details = ? WHERE id = ?",
            {QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact)), id});
}

QStringList levelsOfPack(Transaction& sql, qint64 id) {
    QStringList ids;
    for (const Row& row : sql.rows("SELECT level FROM pack_levels m JOIN levels l ON l.id = m.level "
                                   "WHERE pack = ? AND NOT l.deleted ORDER BY m.position, m.rowid",
                                   {id}))
        ids.append(row[0].toString());
    return ids;
}

} // namespace

qint64 Packs::insert(Transaction& sql, const QString& name, const QStringList& levelIds, const PackDetails& details) {
    const qint64 id =
        sql.insert("INSERT INTO packs (name) VALUES (?)", {columns::checkedName(sql, name, limits::maxNameLength)});
    fillPack(sql, id, levelIds);
    storeDetails(sql, id, levelIds, details);
    return id;
}

Result<QList<StoredPack>> Packs::list() const {
    return m_database.read([](Transaction& sql) {
        QList<StoredPack> packs;
        for (const Row& row : sql.rows("SELECT id, name, details FROM packs WHERE NOT deleted ORDER BY id")) {
            const QJsonObject all = columns::toObject(row[2]);
            StoredPack pack{row[0].toLongLong(),
                            row[1].toString(),
                            levelsOfPack(sql, row[0].toLongLong()),
                            {.author = all["author"].toString(),
                             .ending = all["ending"].toString(),
                             .theme = all["theme"].toObject()}};
            const QJsonObject texts = all["texts"].toObject();
            for (qsizetype place = 0; place < pack.levelIds.size(); ++place) {
                if (texts.contains(pack.levelIds[place]))
                    pack.details.texts.insert(place, texts[pack.levelIds[place]].toString());
            }
            packs.append(pack);
        }
        return packs;
    });
}

Status Packs::update(const StoredPack& pack) {
    return m_database.write([&](Transaction& sql) {
        requirePack(sql, pack.id);
        sql.run("UPDATE packs SET name = ? WHERE id = ?",
                {columns::checkedName(sql, pack.name, limits::maxNameLength), pack.id});
        const QStringList stored = levelsOfPack(sql, pack.id);
        QStringList order = pack.levelIds + stored;
        order.removeIf([held = QSet(stored.begin(), stored.end())](const QString& id) { return !held.contains(id); });
        fillPack(sql, pack.id, order);
        storeDetails(sql, pack.id, pack.levelIds, pack.details);
    });
}

Result<qint64> Packs::add(const QString& name, const QStringList& levelIds) {
    return m_database.write([&](Transaction& sql) { return insert(sql, name, levelIds); });
}

Status Packs::rename(qint64 id, const QString& name) {
    return m_database.write([&](Transaction& sql) {
        requirePack(sql, id);
        sql.run("UPDATE packs SET name = ? WHERE id = ?", {columns::checkedName(sql, name, limits::maxNameLength), id});
    });
}

Status Packs::setLevels(qint64 id, const QStringList& levelIds) {
    return m_database.write([&](Transaction& sql) {
        requirePack(sql, id);
        fillPack(sql, id, levelIds);
    });
}

Status Packs::remove(qint64 id) {
    return m_database.write([&](Transaction& sql) {
        requirePack(sql, id);
        sql.run("UPDATE packs SET deleted = 1 WHERE id = ?", {id});
    });
}

Status Packs::bringBack(qint64 id) {
    return m_database.write([&](Transaction& sql) {
        sql.run("UPDATE packs SET deleted = 0 WHERE id = ?", {id});
        requirePack(sql, id);
    });
}

} // namespace lc
