#include "core/games/games.h"
#include "core/library/schema.h"
#include "tests/core/library/raw_library.h"

#include <QDir>

using namespace lc;
using namespace lc::test;
using namespace std::chrono_literals;

class LibraryFileTest : public QObject {
    Q_OBJECT

    static void spoil(const QString& path, const QString& how) {
        if (how == "newer") {
            rawSql(path, {"PRAGMA user_version = 999"});
        } else if (how == "foreign") {
            QFile::remove(path);
            rawSql(path, {"CREATE TABLE recipes (name)"});
        } else if (how == "text") {
            overwrite(path, 0, "Dear diary, this is not a database.");
        } else if (how == "table gone") {
            rawSql(path, {"DROP TABLE attempts"});
        } else if (how == "page") {
            const qint64 page = rawSql(path, {"SELECT rootpage FROM sqlite_master WHERE name = 'runs'"}).toInt();
            overwrite(path, (page - 1) * rawSql(path, {"PRAGMA page_size"}).toInt(), QByteArray(64, 'x'));
        } else {
            QFile::resize(path, how == "one byte" ? 1 : QFileInfo(path).size() / 2);
        }
    }

    static void addSpoiledRows() {
        QTest::addColumn<QString>("words");
        QTest::newRow("newer") << "newer version";
        QTest::newRow("foreign") << "not a LevelCrafter library";
        for (const char* how : {"text", "table gone", "page", "cut short", "one byte"})
            QTest::newRow(how) << "damaged";
    }

    static QString firstSchemaIn(const QTemporaryDir& folder) {
        QString path = folder.filePath("library.sqlite");
        rawSql(path, QString::fromUtf8(contentsOf(dataPath("library/schema-1.sql"))).split(";\n", Qt::SkipEmptyParts));
        return path;
    }

private slots:
    void aFileThatCannotBeUsedIsLeftAloneUntilABackupReplacesIt_data() { addSpoiledRows(); }
    void aFileThatCannotBeUsedIsLeftAloneUntilABackupReplacesIt() {
        QFETCH(QString, words);
        const QTemporaryDir folder;
        const QString path = closedLibrary(folder.path());
        const QString backup = closedLibrary(folder.filePath("elsewhere"));
        spoil(path, QTest::currentDataTag());
        const QByteArray before = contentsOf(path);

        LibraryStore library;
        const Status opened = library.open(folder.path());
        LC_VERIFY_REFUSED(opened, words);
        LC_VERIFY_REFUSED(opened, QDir::toNativeSeparators(path));
        LC_VERIFY_REFUSED(library.levels().save(room("A")), words);
        LC_VERIFY_OK(library.openInMemory());
        LC_VERIFY_OK(library.levels().save(room("A")));
        QVERIFY(library.isInMemory());
        QCOMPARE(contentsOf(path), before);

        QCOMPARE(contentsOf(must(library.restore(backup))), before);
        QVERIFY(!library.isInMemory());
        QCOMPARE(ownNames(library), {"Kept"});
    }

    void aBadBackupChangesNothing_data() { addSpoiledRows(); }
    void aBadBackupChangesNothing() {
        const QTemporaryDir folder;
        const QString backup = closedLibrary(folder.path());
        spoil(backup, QTest::currentDataTag());
        TestStore library;
        const QByteArray before = contentsOf(library.filePath());
        LC_VERIFY_REFUSED(library.restore(backup), QDir::toNativeSeparators(backup));
        LC_VERIFY_REFUSED(library.restore(folder.filePath("missing")), "cannot be read");
        QCOMPARE(contentsOf(library.filePath()), before);
        QCOMPARE(QDir(library.folder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {"library.sqlite"});
    }

    void restoringReachesOtherWindowsAndCanBeUndone() {
        const QTemporaryDir folder;
        const QString backup = folder.filePath("моя копия's.sqlite");
        TestStore library;
        LibraryStore other;
        LC_VERIFY_OK(other.open(library.folder()));
        const QString id = must(library.levels().import({"Pack", {room("Old")}})).first();
        LC_VERIFY_OK(library.backUp(backup));
        library.play(id, "RRRR");
        LC_VERIFY_OK(library.backUp(backup));
        library.play(library.add(room("New", 1)), "RRRR");

        const QString safetyCopy = must(library.restore(backup));
        QCOMPARE(ownNames(other), {"Old"});
        QCOMPARE(must(other.rankings().global()).first().levels, 1);
        QCOMPARE(must(other.packs().list()).first().levelIds, {id});
        QVERIFY(must(other.levels().save(room("Stale", 2), id, 1)).id != id);
        LC_VERIFY_OK(library.restore(safetyCopy));
        QCOMPARE(ownNames(other), QStringList({"Old", "New"}));
    }

    void aBackupNeedsAPlaceOfItsOwn() {
        TestStore library;
        LC_VERIFY_REFUSED(library.backUp(library.folder() + "/./library.sqlite"), "library itself");
        LC_VERIFY_REFUSED(library.backUp(library.folder() + "/no/such/folder"), "Cannot write");
        LibraryStore blocked;
        LC_VERIFY_REFUSED(blocked.open(library.filePath()), "cannot be made");
    }

    void aLockedLibraryWaitsThenSaysSoAndRecovers() {
        const QTemporaryDir folder;
        const QString path = closedLibrary(folder.path());
        const QString backup = closedLibrary(folder.filePath("elsewhere"));
        const QByteArray before = contentsOf(path);
        LibraryStore library({.timeout = 20ms});
        LC_VERIFY_OK(library.open(folder.path()));
        Database holder;
        LC_VERIFY_OK(holder.connect(path, {}));
        LC_VERIFY_OK(holder.execute("BEGIN EXCLUSIVE"));
        LC_VERIFY_REFUSED(LibraryStore({.timeout = 20ms}).open(folder.path()), "locked");
        LC_VERIFY_REFUSED(library.levels().save(room("A")), "locked");
        LC_VERIFY_REFUSED(library.restore(backup), "locked");
        LC_VERIFY_OK(holder.execute("ROLLBACK"));

        // A reader stops only the commit.
        LC_VERIFY_OK(holder.execute("BEGIN"));
        LC_VERIFY_OK(holder.execute("SELECT * FROM levels"));
        LC_VERIFY_REFUSED(library.levels().save(room("A")), "locked");
        LC_VERIFY_OK(holder.execute("ROLLBACK"));
        QCOMPARE(contentsOf(path), before);
        LC_VERIFY_OK(library.levels().save(room("B")));
        QCOMPARE(ownNames(library), QStringList({"Kept", "B"}));
    }

    void aReadOnlyLibraryCanStillBeRead() {
        const QTemporaryDir folder;
        const QString path = closedLibrary(folder.path());
        rawSql(path, {"UPDATE levels SET name = 'Old' WHERE id = 'builtin-01'"});
        // The header's write version. Permissions would not stop root.
        overwrite(path, 18, "\x03");
        const QByteArray before = contentsOf(path);
        LibraryStore library;
        LC_VERIFY_OK(library.open(folder.path()));
        QCOMPARE(ownNames(library), {"Kept"});
        LC_VERIFY_REFUSED(library.levels().save(room("A")), "read-only");
        QCOMPARE(contentsOf(path), before);
    }

    void aFullDatabaseSaysSo() {
        const QTemporaryDir folder;
        const QString path = closedLibrary(folder.path());
        const QByteArray before = contentsOf(path);
        Database database;
        LC_VERIFY_OK(database.connect(path, {}));
        LC_VERIFY_OK(database.execute("PRAGMA max_page_count = 1"));
        const Profiles profiles(database);
        LC_VERIFY_REFUSED(Levels(database, profiles).save(defaultGame().blankLevel(Difficulty::Custom, {99, 99})),
                          "disk is full");
        QCOMPARE(contentsOf(path), before);
    }

    void anUpgradeByAnotherCopyStopsThisOne() {
        TestStore library;
        spoil(library.filePath(), "newer");
        const QByteArray before = contentsOf(library.filePath());
        LC_VERIFY_REFUSED(library.levels().save(room("A")), "newer version");
        QCOMPARE(contentsOf(library.filePath()), before);
    }

    void theFirstSchemaStillOpens() {
        const QTemporaryDir folder;
        firstSchemaIn(folder);
        LibraryStore library;
        LC_VERIFY_OK(library.open(folder.path()));
        QCOMPARE(must(library.profiles().current()), Profile({2, "Zoë", "cat"}));
        QCOMPARE(must(library.levels().listDeleted()).first().name, "Binned");
        QCOMPARE(must(library.packs().list()).first().levelIds, {"kept"});
        const StoredLevel kept = must(library.levels().load("kept"));
        QCOMPARE(kept.level, room("Kept"));
        QCOMPARE(kept.entry.revision, revisionHash(kept.level));
        const StoredRun run = must(library.runs().myBest(kept.entry.revision)).value_or(StoredRun());
        QCOMPARE(must(defaultGame().rules->play(run.level, run.replay)), run.entry.result);
        QCOMPARE(run.entry.medal, Medal::Gold);
        QCOMPARE(must(library.runs().tally(kept.entry.revision)).deaths, QList<DeathCount>({{{0, 2}, 1}}));
    }

    void aMigrationHappensWholeOrNotAtAll() {
        const QTemporaryDir folder;
        const QString path = firstSchemaIn(folder);
        const QByteArray before = contentsOf(path);
        Database database;
        LC_VERIFY_OK(database.connect(path, {}));
        const Migrations next = libraryMigrations() + Migrations{{"ALTER TABLE levels ADD stars DEFAULT 3"}};
        QVERIFY(!migrate(database, next + Migrations{{"UPDATE nothing_here SET x = 1"}}));
        QCOMPARE(contentsOf(path), before);
        LC_VERIFY_OK(migrate(database, next));
        LC_VERIFY_OK(migrate(database, next));
        QCOMPARE(rawSql(path, {"SELECT stars FROM levels WHERE id = 'kept'"}).toInt(), 3);
        QCOMPARE(rawSql(path, {"PRAGMA user_version"}).toInt(), next.size());
    }
};

LC_TEST_SUITE(LibraryFileTest)
#include "library_file_test.moc"
