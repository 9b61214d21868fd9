#include "core/library/levels.h"

#include "core/games/games.h"
#include "core/level/limits.h"
#include "core/library/columns.h"
#include "core/library/level_rows.h"
#include "core/library/packs.h"
#include "core/library/profiles.h"

#include <QUuid>

namespace lc {
namespace {

QString addOwnLevel(Transaction& sql, const Level& level, qint64 author) {
    QString id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    insertLevel(sql, id, level, Origin::Own, author);
    return id;
}

/// "Name (copy)", or the first of "Name (copy 2)" and so on that no level has.
QString nameOfCopy(Transaction& sql, const QString& name) {
    for (int number = 1;; ++number) {
        const QString ending = number == 1 ? Levels::tr(" (copy)") : Levels::tr(" (copy %1)").arg(number);
        QString copy = leftCharacters(name, limits::maxNameLength - characterCount(ending)) + ending;
        if (sql.rows("SELECT 1 FROM levels WHERE name = ? AND NOT deleted", {copy}).isEmpty())
            return copy;
    }
}

} // namespace

QString Levels::dailyId(const Game& game, QDate date) {
    return "daily-" + date.toString(Qt::ISODate) + game.traits.daily.value_or(DailyLevelTraits()).idSuffix;
}

Result<QList<LevelEntry>> Levels::list() const {
    return m_database.read([](Transaction& sql) {
        return selectLevels(sql, "NOT l.deleted", {}, sql.value("SELECT count(*) FROM levels").toLongLong());
    });
}

Result<QList<LevelEntry>> Levels::listDeleted() const {
    return m_database.read([](Transaction& sql) { return selectLevels(sql, "l.deleted"); });
}

Result<LevelEntry> Levels::entry(const QString& id) const {
    return m_database.read([&](Transaction& sql) { return selectLevel(sql, id); });
}

Result<StoredLevel> Levels::load(const QString& id) const {
    return m_database.read([&](Transaction& sql) { return loadLevel(sql, id); });
}

Result<QJsonObject> Levels::extras(const QString& id) const {
    return m_database.read(
        [&](Transaction& sql) { return columns::toObject(sql.value("SELECT extras FROM levels WHERE id = ?", {id})); });
}

Result<SavedLevel> Levels::save(const Level& level, const QString& id, qint64 version) {
    return m_database.write([&](Transaction& sql) -> SavedLevel {
        const auto asNew = [&](const QString& note) {
            return SavedLevel{addOwnLevel(sql, level, m_profiles.currentId(sql)), 1, note};
        };
        const QList<LevelEntry> found = selectLevels(sql, "l.id = ?", {id});
        if (found.isEmpty())
            return asNew({});

        const LevelEntry& old = found.first();
        if (old.origin != Origin::Own)
            return asNew(tr("“%1” stays as it is. Your version is saved as a level of your own.").arg(old.name));
        const bool isSame = holdsLevel(sql, id, level);
        if (isSame && !old.isDeleted)
            return {id, old.version};
        if (!isSame && old.authorId != m_profiles.currentId(sql)) {
            return asNew(tr("“%1” is by %2 and stays as it is. Your version is saved as a level of your own.")
                             .arg(old.name, old.authorName));
        }
        if (!isSame && old.version != version) {
            return asNew(tr("“%1” was changed elsewhere since you opened it. Both versions are now in the library.")
                             .arg(old.name));
        }
        if (const Status known = checkRulesKnown(sql, old); !known)
            return asNew(tr("%1 Your version is saved as another level.").arg(known.message()));
        updateLevel(sql, old, level);
        return {id, old.version + 1};
    });
}

Result<QStringList> Levels::import(const Pack& pack, const std::function<void(qsizetype added)>& onProgress) {
    return m_database.write([&](Transaction& sql) {
        const qint64 author = m_profiles.currentId(sql);
        QStringList ids;
        for (const Level& level : pack.levels) {
            ids.append(addOwnLevel(sql, level, author));
            if (onProgress)
                onProgress(ids.size());
        }
        if (!pack.name.trimmed().isEmpty())
            Packs::insert(sql, pack.name, ids, pack.details);
        return ids;
    });
}

Result<QString> Levels::addDaily(QDate date, const Level& level) {
    return m_database.write([&](Transaction& sql) {
        QString id = dailyId(gameOf(level), date);
        if (selectLevels(sql, "l.id = ?", {id}).isEmpty())
            insertLevel(sql, id, level, Origin::Daily, 0);
        sql.run("UPDATE levels SET deleted = 0 WHERE id = ? AND deleted", {id});
        return id;
    });
}

Status Levels::rename(const QString& id, const QString& name) {
    return m_database.write([&](Transaction& sql) {
        const LevelEntry old = selectLevel(sql, id);
        if (old.origin != Origin::Own)
            sql.fail(tr("“%1” cannot be renamed. Duplicate it to get a level of your own.").arg(old.name));
        const QString checked = columns::checkedName(sql, name, limits::maxNameLength);
        if (checked != old.name) {
            sql.run("UPDATE levels SET name = ?, version = version + 1, changed_at = ? WHERE id = ?",
                    {checked, QDateTime::currentMSecsSinceEpoch(), id});
        }
    });
}

Result<QStringList> Levels::duplicate(const QStringList& ids) {
    return m_database.write([&](Transaction& sql) {
        QStringList copies;
        for (const QString& id : ids) {
            Level level = loadLevel(sql, id).level;
            if (!sql.status())
                break;
            level.name = nameOfCopy(sql, level.name);
            copies.append(addOwnLevel(sql, level, m_profiles.currentId(sql)));
        }
        return copies;
    });
}

Status Levels::remove(const QStringList& ids) {
    return m_database.write([&](Transaction& sql) {
        for (const QString& id : ids) {
            if (const LevelEntry old = selectLevel(sql, id); old.origin == Origin::BuiltIn)
                sql.fail(tr("“%1” is built in and cannot be deleted.").arg(old.name));
            sql.run("UPDATE levels SET deleted = 1 WHERE id = ?", {id});
        }
    });
}

Status Levels::bringBack(const QStringList& ids) {
    return m_database.write([&](Transaction& sql) {
        for (const QString& id : ids)
            sql.run("UPDATE levels SET deleted = 0 WHERE id = ?", {selectLevel(sql, id).id});
    });
}

} // namespace lc
