#include "core/library/level_rows.h"

#include "core/games/campaigns.h"
#include "core/games/games.h"
#include "core/library/columns.h"
#include "core/library/level_links.h"

#include <span>

namespace lc {
namespace {

/// A library that is older than a campaign got its levels last.
void sortByCampaign(std::span<LevelEntry> builtIn) {
    if (builtIn.size() < 2)
        return;
    QHash<QString, qsizetype> places;
    for (const LevelEntry& entry : builtIn)
        places.insert(entry.id, campaignIndexOf(entry.id));
    std::sort(builtIn.begin(), builtIn.end(), [&](const LevelEntry& left, const LevelEntry& right) {
        return std::pair(places.value(left.id), left.id) < std::pair(places.value(right.id), right.id);
    });
}

} // namespace

QString storeRevision(Transaction& sql, const Level& level) {
    QString hash = revisionHash(level);
    if (!sql.rows("SELECT 1 FROM revisions WHERE hash = ?", {hash}).isEmpty())
        return hash;

    const QString board = columns::fromBoard(level);
    // A save is not confirmed unless it can be opened again.
    columns::toBoard(sql, board);
    const Validity validity = gameOf(level).schema->check(level).isEmpty() ? Validity::Unknown : Validity::Draft;
    sql.run(
        "INSERT INTO revisions (hash, mode, difficulty, width, height, standing, level) VALUES (?, ?, ?, ?, ?, ?, ?)",
        {hash, level.mode, difficultyId(level.difficulty), level.grid.width(), level.grid.height(),
         static_cast<int>(validity), board});
    return hash;
}

void dropUnusedRevision(Transaction& sql, const QString& hash) {
    sql.run("DELETE FROM revisions WHERE hash = ? AND NOT EXISTS (SELECT 1 FROM levels WHERE revision = hash) "
            "  AND NOT EXISTS (SELECT 1 FROM runs WHERE revision = hash) "
            "  AND NOT EXISTS (SELECT 1 FROM kept_runs WHERE revision = hash)",
            {hash});
}

void markValid(Transaction& sql, const QString& hash, const Replay& proof) {
    sql.run("UPDATE revisions SET standing = ?, proof = ? WHERE hash = ? AND proof IS NULL",
            {static_cast<int>(Validity::Valid), columns::fromReplay(proof), hash});
}

QList<LevelEntry> selectLevels(Transaction& sql, const QString& condition, const QVariantList& values,
                               qsizetype expectedCount) {
    const QString statement =
        QString("SELECT l.id, l.version, l.origin, l.name, l.description, r.mode, r.difficulty, r.width, r.height, "
                "  l.revision, r.standing, l.author, "
                "  coalesce(p.username, (SELECT author_name FROM links WHERE level = l.id AND kind = %2), "
                "    (SELECT nickname FROM club_hand_ins JOIN club_guests g ON g.id = guest "
                "      WHERE library_level = l.id)), "
                "  l.changed_at, l.deleted "
                "FROM levels l JOIN revisions r ON r.hash = l.revision LEFT JOIN profiles p ON p.id = l.author "
                "WHERE %1 ORDER BY l.position")
            .arg(condition, QString::number(static_cast<int>(LinkKind::Download)));
    QList<LevelEntry> entries;
    entries.reserve(expectedCount);
    sql.eachRow(statement, values, [&entries](const Row& row) {
        entries.append({.id = row[0].toString(),
                        .version = row[1].toLongLong(),
                        .origin = columns::toEnum(row[2], Origin::Downloaded),
                        .name = row[3].toString(),
                        .description = row[4].toString(),
                        .mode = row[5].toString(),
                        .difficulty = difficultyFromId(row[6].toString()).value_or(Difficulty::Custom),
                        .size = {row[7].toInt(), row[8].toInt()},
                        .revision = row[9].toString(),
                        .validity = columns::toEnum(row[10], Validity::Draft),
                        .authorId = row[11].toLongLong(),
                        .authorName = row[12].toString(),
                        .changedAt = QDateTime::fromMSecsSinceEpoch(row[13].toLongLong(), Qt::UTC),
                        .isDeleted = row[14].toBool()});
    });
    if (!sql.status())
        return {};
    // Here, since the table is in order of position already, and SQLite would sort a copy of it.
    const auto isBuiltIn = [](const LevelEntry& entry) { return entry.origin == Origin::BuiltIn; };
    if (!std::ranges::is_partitioned(std::as_const(entries), isBuiltIn))
        std::stable_partition(entries.begin(), entries.end(), isBuiltIn);
    sortByCampaign(
        {entries.data(), static_cast<size_t>(std::ranges::partition_point(entries, isBuiltIn) - entries.begin())});
    return entries;
}

LevelEntry selectLevel(Transaction& sql, const QString& id) {
    const QList<LevelEntry> found = selectLevels(sql, "l.id = ?", {id});
    if (found.isEmpty())
        sql.fail(Levels::tr("The library has no level “%1”.").arg(id));
    return found.value(0);
}

StoredLevel loadLevel(Transaction& sql, const QString& id) {
    const LevelEntry entry = selectLevel(sql, id);
    Level level = columns::toBoard(sql, sql.value("SELECT level FROM revisions WHERE hash = ?", {entry.revision}));
    level.name = entry.name;
    level.description = entry.description;
    level.extras = columns::toObject(sql.value("SELECT extras FROM levels WHERE id = ?", {id}));
    return {entry, level};
}

void insertLevel(Transaction& sql, const QString& id, const Level& level, Origin origin, qint64 author) {
    sql.run("INSERT INTO levels (id, origin, author, revision, changed_at, name, description, extras) "
            "VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?)",
            {id, static_cast<int>(origin), author, storeRevision(sql, level), QDateTime::currentMSecsSinceEpoch(),
             level.name, level.description, columns::fromObject(level.extras)});
}

void updateLevel(Transaction& sql, const LevelEntry& old, const Level& level) {
    sql.run("UPDATE levels SET version = version + 1, deleted = 0, revision = ?, changed_at = ?, name = ?, "
            "  description = ?, extras = ? WHERE id = ?",
            {storeRevision(sql, level), QDateTime::currentMSecsSinceEpoch(), level.name, level.description,
             columns::fromObject(level.extras), old.id});
    // Otherwise every save would leave a board behind.
    dropUnusedRevision(sql, old.revision);
}

Status checkRulesKnown(Transaction& sql, const LevelEntry& entry) {
    const QVariant rules = sql.value(
        "SELECT json_extract(level, '$.rules') FROM revisions WHERE hash = ? AND json_valid(level)", {entry.revision});
    if (columns::areRulesNewer(entry.mode, rules.toInt()))
        return Error{Levels::tr("“%1” needs a newer LevelCrafter, and stays as it is.").arg(entry.name)};
    return {};
}

bool holdsLevel(Transaction& sql, const QString& id, const Level& level) {
    return sql
        .value("SELECT 1 FROM levels WHERE id = ? AND revision = ? AND name = ? AND description = ? AND extras = ?",
               {id, revisionHash(level), level.name, level.description, columns::fromObject(level.extras)})
        .toBool();
}

} // namespace lc
