#include "core/library/clubs.h"

#include "core/files/file_lock.h"
#include "core/formats/json/pack_json.h"
#include "core/formats/writing.h"
#include "core/library/columns.h"
#include "core/library/level_rows.h"
#include "core/library/profiles.h"

#include <QDir>
#include <QUuid>

namespace lc {
namespace {

QList<ClubHandIn> selectHandIns(Transaction& sql, qint64 club) {
    QList<ClubHandIn> handIns;
    for (const Row& row :
         sql.rows("SELECT h.id, guest, request, declined, accepted_as, library_level, level, proof "
                  "FROM club_hand_ins h JOIN club_guests g ON g.id = guest WHERE club = ? ORDER BY h.id",
                  {club})) {
        handIns.append(ClubHandIn{.id = row[0].toLongLong(),
                                  .guestId = row[1].toLongLong(),
                                  .requestId = row[2].toString(),
                                  .isDeclined = row[3].toBool(),
                                  .acceptedAs = row[4].toInt(),
                                  .libraryId = row[5].toString(),
                                  .level = columns::toBoard(sql, row[6]),
                                  .proof = columns::toReplay(sql, row[7])});
    }
    return handIns;
}

/// With all that names it or holds its board. A copy that the host has saved is theirs, and stays.
void eraseLibraryLevel(Transaction& sql, const QString& id, const QString& revision) {
    sql.run("DELETE FROM outbox WHERE run IN (SELECT id FROM runs WHERE level_id = ?)", {id});
    for (const QString table : {"runs", "kept_runs"})
        sql.run(QString("DELETE FROM %1 WHERE level_id = ?").arg(table), {id});
    for (const QString table : {"pack_levels", "links", "open_requests"})
        sql.run(QString("DELETE FROM %1 WHERE level = ?").arg(table), {id});
    sql.run("DELETE FROM levels WHERE id = ?", {id});
    if (!sql.rows("SELECT 1 FROM levels WHERE revision = ?", {revision}).isEmpty())
        return;
    // The host's try at it before accepting it has no level's id.
    sql.run("DELETE FROM outbox WHERE run IN (SELECT id FROM runs WHERE revision = ?)", {revision});
    for (const QString table : {"runs", "kept_runs", "attempts"})
        sql.run(QString("DELETE FROM %1 WHERE revision = ?").arg(table), {revision});
    sql.run("UPDATE badges SET level_name = '' WHERE revision = ?", {revision});
    dropUnusedRevision(sql, revision);
}

} // namespace

QString Clubs::lockPath(const QString& folder, qint64 club) {
    return QDir(folder).filePath(QString("club-%1.lock").arg(club));
}

bool Clubs::isAnyHosted(const QString& folder) {
    return std::ranges::any_of(QDir(folder).entryInfoList({"club-*.lock"}), [](const QFileInfo& file) {
        return FileLock(file.filePath()).tryLock() == FileLock::Outcome::HeldByAnother;
    });
}

Result<QList<ClubEntry>> Clubs::list() const {
    return m_database.read([](Transaction& sql) {
        const QString ofGuests = "guest IN (SELECT id FROM club_guests WHERE club = c.id)";
        QList<ClubEntry> entries;
        for (const Row& row :
             sql.rows(QString("SELECT id, name, code, started_at, used_at, "
                              "  level_count + (SELECT count(*) FROM club_hand_ins WHERE accepted_as AND %1), "
                              "  (SELECT count(*) FROM club_guests WHERE club = c.id), "
                              "  (SELECT count(*) FROM club_runs WHERE %1), "
                              "  (SELECT count(*) FROM club_hand_ins WHERE %1) "
                              "FROM clubs c ORDER BY used_at DESC, id DESC")
                          .arg(ofGuests))) {
            entries.append(ClubEntry{.id = row[0].toLongLong(),
                                     .name = row[1].toString(),
                                     .code = row[2].toString(),
                                     .startedAt = QDateTime::fromMSecsSinceEpoch(row[3].toLongLong(), Qt::UTC),
                                     .usedAt = QDateTime::fromMSecsSinceEpoch(row[4].toLongLong(), Qt::UTC),
                                     .levels = row[5].toInt(),
                                     .guests = row[6].toInt(),
                                     .runs = row[7].toInt(),
                                     .handIns = row[8].toInt()});
        }
        return entries;
    });
}

Result<qint64> Clubs::find(const QString& fingerprint) const {
    return m_database.read([&](Transaction& sql) {
        return sql.value("SELECT id FROM clubs WHERE fingerprint = ? ORDER BY used_at DESC, id DESC", {fingerprint})
            .toLongLong();
    });
}

Result<qint64> Clubs::add(const Pack& pack, const QString& fingerprint, const QString& code) {
    const QByteArray json = formats::packText(pack, formats::JsonStyle::Compact);
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    return m_database.write([&](Transaction& sql) {
        const qint64 club = sql.insert("INSERT INTO clubs (name, code, fingerprint, level_count, started_at, used_at) "
                                       "VALUES (?, ?, ?, ?, ?, ?)",
                                       {pack.name, code, fingerprint, pack.levels.size(), now, now});
        sql.run("INSERT INTO club_packs (club, pack) VALUES (?, ?)", {club, QString::fromUtf8(json)});
        return club;
    });
}

Result<StoredClub> Clubs::load(qint64 club) const {
    return m_database.read([&](Transaction& sql) -> StoredClub {
        const Row row = sql.rows("SELECT code, port, locked, round, round_level, round_seconds, round_ends_at, pack "
                                 "FROM clubs JOIN club_packs ON club = id WHERE id = ?",
                                 {club})
                            .value(0);
        if (row.isEmpty()) {
            sql.fail(tr("This club is no longer in the library."));
            return {};
        }
        const Result<ReadContents> contents = formats::readPack(columns::toObject(row[7]));
        if (!contents) {
            sql.fail(tr("The library cannot read this club’s pack. %1").arg(contents.message()));
            return {};
        }
        StoredClub stored{.id = club,
                          .code = row[0].toString(),
                          .pack = contents->pack(),
                          .settings = {.port = static_cast<quint16>(row[1].toUInt()),
                                       .isLocked = row[2].toBool(),
                                       .round = row[3].toLongLong(),
                                       .roundLevel = row[4].toString(),
                                       .roundSeconds = row[5].toInt(),
                                       .roundEndsAtMs = row[6].toLongLong()},
                          .handIns = selectHandIns(sql, club)};
        sql.eachRow("SELECT id, token_hash, nickname, hero, removed FROM club_guests WHERE club = ? ORDER BY id",
                    {club}, [&](const Row& guest) {
                        stored.guests.append(ClubGuest{guest[0].toLongLong(), guest[1].toByteArray(),
                                                       guest[2].toString(), guest[3].toString(), guest[4].toBool()});
                    });
        return stored;
    });
}

Status Clubs::saveSettings(qint64 club, const ClubSettings& settings) {
    return m_database.write([&](Transaction& sql) {
        sql.run("UPDATE clubs SET port = ?, locked = ?, round = ?, round_level = ?, round_seconds = ?, "
                "  round_ends_at = ?, used_at = ? WHERE id = ?",
                {int{settings.port}, settings.isLocked, settings.round, settings.roundLevel, settings.roundSeconds,
                 settings.roundEndsAtMs, QDateTime::currentMSecsSinceEpoch(), club});
    });
}

Status Clubs::erase(qint64 club) {
    return compactAfter(m_database.write([&](Transaction& sql) {
        const QString ofGuests = " WHERE guest IN (SELECT id FROM club_guests WHERE club = ?)";
        sql.run("UPDATE levels SET author = ?, version = version + 1 "
                "WHERE id IN (SELECT library_level FROM club_hand_ins" +
                    ofGuests + ')',
                {m_profiles.currentId(sql), club});
        sql.run("DELETE FROM club_hand_ins" + ofGuests, {club});
        sql.run("DELETE FROM club_runs" + ofGuests, {club});
        sql.run("DELETE FROM club_guests WHERE club = ?", {club});
        sql.run("DELETE FROM club_packs WHERE club = ?", {club});
        sql.run("DELETE FROM clubs WHERE id = ?", {club});
    }));
}

Result<qint64> Clubs::addGuest(qint64 club, const ClubGuest& guest) {
    return m_database.write([&](Transaction& sql) {
        return sql.insert("INSERT INTO club_guests (club, token_hash, nickname, hero) VALUES (?, ?, ?, ?)",
                          {club, guest.tokenHash, guest.nickname, guest.hero});
    });
}

Status Clubs::updateGuest(const ClubGuest& guest) {
    return m_database.write([&](Transaction& sql) {
        sql.run("UPDATE club_guests SET nickname = ?, hero = ?, removed = ? WHERE id = ?",
                {guest.nickname, guest.hero, guest.isRemoved, guest.id});
    });
}

Status Clubs::eraseGuest(qint64 club, qint64 guest, const QStringList& acceptedIds) {
    return compactAfter(m_database.write([&](Transaction& sql) {
        const QList<Row> levels =
            sql.rows("SELECT l.id, l.revision FROM club_hand_ins JOIN levels l ON l.id = library_level WHERE guest = ?",
                     {guest});
        sql.run("DELETE FROM club_hand_ins WHERE guest = ?", {guest});
        for (const Row& level : levels)
            eraseLibraryLevel(sql, level[0].toString(), level[1].toString());
        for (const QString& level : acceptedIds) {
            sql.run("DELETE FROM club_runs WHERE level = ? AND guest IN (SELECT id FROM club_guests WHERE club = ?)",
                    {level, club});
            sql.run("UPDATE clubs SET round_level = '' WHERE id = ? AND round_level = ?", {club, level});
        }
        sql.run("DELETE FROM club_runs WHERE guest = ?", {guest});
        sql.run("DELETE FROM club_guests WHERE id = ?", {guest});
    }));
}

Status Clubs::compactAfter(const Status& erased) {
    // `secure_delete` has overwritten the rows, but not the stale copies that SQLite leaves in a page's free space when
    // it moves rows. Where there is no room on the disk to rewrite the file, the deletion still holds.
    if (erased)
        std::ignore = m_database.execute("VACUUM");
    return erased;
}

Result<ClubHandIn> Clubs::addHandIn(const ClubHandIn& handIn) {
    return m_database.write([&](Transaction& sql) {
        ClubHandIn added = handIn;
        added.libraryId = QUuid::createUuid().toString(QUuid::WithoutBraces);
        insertLevel(sql, added.libraryId, added.level, Origin::Own, 0);
        markValid(sql, revisionHash(added.level), added.proof);
        added.id =
            sql.insert("INSERT INTO club_hand_ins (guest, request, library_level, proof, level) VALUES (?, ?, ?, ?, ?)",
                       {added.guestId, added.requestId, added.libraryId, columns::fromReplay(added.proof),
                        QString::fromUtf8(levelJson(added.level))});
        // One that could not be read again would keep the whole club from being resumed.
        added.level = columns::toBoard(sql, sql.value("SELECT level FROM club_hand_ins WHERE id = ?", {added.id}));
        return added;
    });
}

Status Clubs::decide(const ClubHandIn& handIn) {
    return m_database.write([&](Transaction& sql) {
        sql.run("UPDATE club_hand_ins SET declined = ?, accepted_as = ? WHERE id = ?",
                {handIn.isDeclined, handIn.acceptedAs, handIn.id});
        sql.run("UPDATE levels SET deleted = ? WHERE id = ?", {handIn.isDeclined, handIn.libraryId});
    });
}

} // namespace lc
