#include "core/library/seeding.h"

#include "core/formats/reading.h"
#include "core/games/campaigns.h"
#include "core/library/level_rows.h"
#include "core/library/profiles.h"

#include <QCryptographicHash>
#include <QDir>

namespace lc {
namespace {

/// With their ids, in the order in which they are offered.
Result<QList<std::pair<QString, Level>>> builtInLevels() {
    QList<std::pair<QString, Level>> levels;
    for (const Campaign& campaign : allCampaigns()) {
        int number = 0;
        for (const QFileInfo& file :
             QDir(":/levels/" + campaign.id).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            const Result<ReadContents> reading = readFile(file.filePath());
            if (!reading)
                return reading.error();
            levels.emplaceBack(campaign.levelPrefix() + QString::number(++number).rightJustified(2, '0'),
                               reading->levels.first());
        }
    }
    return levels;
}

QByteArray currentDigest() {
    QFile file(":/levels/digest.txt");
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
}

bool hasProfile(Transaction& sql) {
    return !sql.rows("SELECT 1 FROM profiles WHERE NOT deleted AND NOT guest").isEmpty();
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

QByteArray builtInDigest(Transaction& sql) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    sql.eachRow("SELECT json_array(id, revision, name, description, extras) FROM levels "
                "WHERE id GLOB 'builtin-*' ORDER BY id",
                {}, [&hash](const Row& row) { hash.addData(row[0].toString().toUtf8()); });
    return hash.result().toHex();
}

Status seedLibrary(Database& database) {
    const Result<bool> isKnown =
        database.read([](Transaction& sql) { return hasProfile(sql) && builtInDigest(sql) == currentDigest(); });
    if (!isKnown || *isKnown)
        return isKnown.status();

    const Result<QList<std::pair<QString, Level>>> levels = builtInLevels();
    if (!levels)
        return levels.error();
    // The digest differs too where a later version has added levels.
    const Result<bool> isCurrent = database.read([&](Transaction& sql) {
        return hasProfile(sql) &&
               std::ranges::all_of(*levels, [&](const auto& it) { return holdsLevel(sql, it.first, it.second); });
    });
    if (!isCurrent || *isCurrent)
        return isCurrent.status();

    return database.write([&](Transaction& sql) {
        if (!hasProfile(sql))
            sql.run("INSERT INTO profiles (username, avatar) VALUES (?, '')", {Profiles::tr("Player")});
        for (const auto& [id, level] : *levels)
            storeBuiltIn(sql, id, level);
    });
}

} // namespace lc
