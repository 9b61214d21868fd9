#include "core/library/seeding.h"

#include "core/formats/reading.h"
#include "core/games/games.h"
#include "core/library/level_rows.h"
#include "core/library/profiles.h"

#include <QDir>
#include <QMap>

namespace lc {
namespace {

Result<QMap<QString, Level>> builtInLevels() {
    QMap<QString, QString> folders{{"builtin-", ":/levels"}};
    for (const Game* game : levelGames()) {
        for (const Campaign& campaign : game->traits.campaigns)
            folders.insert(campaign.levelPrefix(), ":/levels/" + campaign.id);
    }
    QMap<QString, Level> levels;
    for (const auto& [prefix, folder] : folders.asKeyValueRange()) {
        int number = 0;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            const Result<ReadContents> reading = readFile(file.filePath());
            if (!reading)
                return reading.error();
            levels.insert(prefix + QString::number(++number).rightJustified(2, '0'), reading->levels.first());
        }
    }
    return levels;
}

bool hasProfile(Transaction& sql) {
    return !sql.rows("SELECT 1 FROM profiles WHERE NOT deleted").isEmpty();
}

void storeBuiltIn(Transaction& sql, const QString& id, const Level& level) {
    if (const QList<LevelEntry> old = selectLevels(sql, "l.id = ?", {id}); old.isEmpty())
        insertLevel(sql, id, level, Origin::BuiltIn, 0);
    else if (!holdsLevel(sql, id, level))
        updateLevel(sql, old.first(), level);
    // The tests prove each of them, so no start has to.
    sql.run("UPDATE revisions SET standing = ? WHERE hash = ?",
            {static_cast<int>(Validity::Valid), revisionHash(level)});
}

} // namespace

Status seedLibrary(Database& database) {
    const Result<QMap<QString, Level>> levels = builtInLevels();
    if (!levels)
        return levels.error();
    const QStringList ids = levels->keys();

    const Result<bool> isCurrent = database.read([&](Transaction& sql) {
        return hasProfile(sql) &&
               std::ranges::all_of(ids, [&](const QString& id) { return holdsLevel(sql, id, levels->value(id)); });
    });
    if (!isCurrent)
        return isCurrent.error();
    if (*isCurrent)
        return {};

    return database.write([&](Transaction& sql) {
        if (!hasProfile(sql))
            sql.run("INSERT INTO profiles (username, avatar) VALUES (?, '')", {Profiles::tr("Player")});
        for (const QString& id : ids)
            storeBuiltIn(sql, id, levels->value(id));
    });
}

} // namespace lc
