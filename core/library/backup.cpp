#include "core/library/backup.h"

#include "core/files/saving.h"
#include "core/library/schema.h"
#include "core/library/seeding.h"

#include <QDateTime>
#include <QDir>
#include <QTemporaryDir>

namespace lc {
namespace {

constexpr std::chrono::seconds safetyCopyLockWait(5);

bool startsLikeSqlite(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

Status checkStaged(const QString& staged) {
    Database database;
    Status status = database.connect(staged, {});
    if (status)
        status = migrate(database);
    if (status) {
        status = database.read([&](Transaction& sql) {
            if (sql.value("PRAGMA integrity_check(1)").toString() != "ok" ||
                !sql.rows("PRAGMA foreign_key_check").isEmpty())
                sql.fail(database.damaged().message);
        });
    }
    return status ? seedLibrary(database) : status;
}

} // namespace

Status writeBackup(Database& database, const QString& path) {
    const QFileInfo target(path);
    const QTemporaryDir scratch(target.absoluteDir().filePath(".levelcrafter-XXXXXX"));
    if (!scratch.isValid())
        return Error{Database::tr("Cannot write “%1”: %2").arg(QDir::toNativeSeparators(path), scratch.errorString())};
    if (const auto copied = database.execute("VACUUM INTO ?", {scratch.filePath("copy")}); !copied)
        return Error{Database::tr("Cannot write “%1”: %2").arg(QDir::toNativeSeparators(path), copied.message())};
    return saveCopy(scratch.filePath("copy"), path);
}

Status stageBackup(const QString& backup, const QString& staged) {
    const QString place = QDir::toNativeSeparators(backup);
    if (QFileInfo(backup).isReadable() && !startsLikeSqlite(backup))
        return Error{Database::tr("“%1” is not a backup of a LevelCrafter library.").arg(place)};
    if (const Status copied = saveCopy(backup, staged); !copied)
        return copied.error();
    if (Status checked = checkStaged(staged); !checked)
        return Error{checked.message().replace(QDir::toNativeSeparators(staged), place)};
    return {};
}

Status replaceContents(Database& database, const QString& staged, const QString& safetyCopy) {
    if (const auto attached = database.execute("ATTACH ? AS staged", {staged}); !attached)
        return attached.error();
    Status replaced = database.write([&](Transaction& sql) {
        // With the write lock held, nothing that another program saves can miss the safety copy.
        Database reader;
        Status kept = reader.connect(database.path(), {.timeout = safetyCopyLockWait});
        if (kept)
            kept = writeBackup(reader, safetyCopy);
        if (!kept)
            sql.fail(reader.isUnusable() ? database.damaged().message : kept.message());

        const QVariant newestVersion = sql.value("SELECT coalesce(max(version), 0) FROM main.levels");
        sql.run("PRAGMA defer_foreign_keys = ON");
        const QStringList tables = tableNames(sql);
        for (const QString& table : tables)
            sql.run(QString(R"(DELETE FROM main."%1")").arg(table));
        for (const QString& table : tables)
            sql.run(QString(R"(INSERT INTO main."%1" SELECT * FROM staged."%1")").arg(table));
        // An editor that is still open must not take a restored level for the one that it loaded.
        sql.run("UPDATE main.levels SET version = version + ?", {newestVersion});
    });
    const auto detached = database.execute("DETACH staged");
    return replaced && !detached ? detached.error() : replaced;
}

Status replaceFile(const QString& path, const QString& staged, const QString& safetyCopy) {
    // A journal belongs to the old file, and would damage the new one.
    for (const char* ending : {"", "-journal", "-wal", "-shm"}) {
        if (QFile old(path + ending); old.exists() && !old.rename(safetyCopy + ending))
            return Error{Database::tr("Cannot move “%1”: %2").arg(QDir::toNativeSeparators(path), old.errorString())};
    }
    if (QFile fresh(staged); !fresh.rename(path)) {
        return Error{
            Database::tr("Cannot write “%1”: %2. The old library is now “%3”.")
                .arg(QDir::toNativeSeparators(path), fresh.errorString(), QDir::toNativeSeparators(safetyCopy))};
    }
    return {};
}

QString safetyCopyPath(const QString& libraryPath) {
    const QDir folder = QFileInfo(libraryPath).absoluteDir();
    const QString stem = "before-restore-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
    QString name = stem + ".sqlite";
    for (int number = 2; folder.exists(name); ++number)
        name = QString("%1-%2.sqlite").arg(stem).arg(number);
    return folder.filePath(name);
}

} // namespace lc
