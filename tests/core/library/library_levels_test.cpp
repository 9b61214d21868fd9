#include "core/level/limits.h"
#include "core/library/data_folder.h"
#include "core/library/seeding.h"
#include "tests/core/library/raw_library.h"

#include <QDir>
#include <QSignalSpy>

using namespace lc;
using namespace lc::test;

class LibraryLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsLevelsInAFolderWithAnyName() {
        const QTemporaryDir parent;
        const QString folder = parent.filePath("Мои уровни/レベル ü #1?%20");
        Level level = room("Corner");
        level.description = "Two\nlines";
        level.extras = {{"id", "web-7"}, {"unknown", QJsonObject{{"deep", 1.5}}}};
        QString id;
        {
            LibraryStore library;
            LC_VERIFY_OK(library.open(folder));
            id = must(library.levels().save(level)).id;
        }
        QCOMPARE(QDir(folder).entryList(QDir::Files), {"library.sqlite"});
        LibraryStore library;
        LC_VERIFY_OK(library.open(folder));
        const StoredLevel stored = must(library.levels().load(id));
        QCOMPARE(stored.level, level);
        QCOMPARE(stored.entry.revision, revisionHash(level));
        QCOMPARE(stored.entry.authorName, "Player");
        QCOMPARE(stored.entry.size, QSize(5, 5));
    }

    void namesStayAsTyped_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("sql") << "'); DROP TABLE runs;--";
        QTest::newRow("markup") << "</script><b>&amp;\"";
        QTest::newRow("placeholders") << "%1 %2 %n ? :a";
        QTest::newRow("emoji") << "🧨👩‍🚀 שלום";
        QTest::newRow("number") << "007";
        QTest::newRow("nul") << QString("a") + QChar(0) + "b";
    }
    void namesStayAsTyped() {
        QFETCH(QString, name);
        TestStore library;
        library.become(name);
        const QString id = must(library.levels().import({name, {room(name)}})).first();
        const RunEntry run = library.play(id, "RRRR").run.value_or(RunEntry());
        QCOMPARE(run.levelName, name);
        QCOMPARE(run.username, name);
        QCOMPARE(must(library.packs().list()).first().name, name);
        LC_VERIFY_OK(library.levels().duplicate({id}));
        QCOMPARE(ownNames(library), QStringList({name, name + " (copy)"}));
    }

    void draftsSave() {
        TestStore library;
        const Level blank = drawnLevel({"....", "....", "...."});
        const StoredLevel stored = must(library.levels().load(library.add(blank)));
        QCOMPARE(stored.level, blank);
        QCOMPARE(stored.entry.validity, Validity::Draft);
    }

    void aLevelThatCouldNotBeOpenedAgainIsNotConfirmed() {
        TestStore library;
        Level future = room("Future");
        future.rules = 99;
        LC_VERIFY_REFUSED(library.levels().import({.levels = {room("Fine"), future}}), "cannot read");
        QCOMPARE(ownNames(library), QStringList());
    }

    void savingAgainLeavesNoBoardsBehind() {
        TestStore library;
        SavedLevel saved = must(library.levels().save(room("A")));
        const QVariant boards = rawSql(library.filePath(), {"SELECT count(*) FROM revisions"});
        for (int variant = 1; variant < 5; ++variant)
            saved = must(library.levels().save(room("A", variant), saved.id, saved.version));
        QCOMPARE(ownNames(library), {"A"});
        QCOMPARE(must(library.levels().load(saved.id)).level, room("A", 4));
        QCOMPARE(rawSql(library.filePath(), {"SELECT count(*) FROM revisions"}), boards);
    }

    void savingOverAnotherWindowsChangeKeepsBoth() {
        TestStore library;
        LibraryStore other;
        LC_VERIFY_OK(other.open(library.folder()));
        const SavedLevel first = must(library.levels().save(room("A")));
        LC_VERIFY_OK(other.levels().save(room("A", 1), first.id, first.version));

        const SavedLevel same = must(library.levels().save(room("A", 1), first.id, first.version));
        QCOMPARE(same.id, first.id);
        QVERIFY(same.note.isEmpty());

        const SavedLevel mine = must(library.levels().save(room("A", 2), first.id, first.version));
        QVERIFY(mine.note.contains("Both"));
        QCOMPARE(must(library.levels().load(first.id)).level, room("A", 1));
        QCOMPARE(must(library.levels().load(mine.id)).level, room("A", 2));
    }

    void importingNeverOverwrites() {
        TestStore library;
        const QString id = library.add(room("Mine"));
        Level incoming = room("Theirs", 1);
        incoming.extras = {{"id", id}};
        LC_VERIFY_OK(library.levels().import({.levels = {incoming, incoming}}));
        QCOMPARE(ownNames(library), QStringList({"Mine", "Theirs", "Theirs"}));
    }

    void deletingCanBeUndone() {
        TestStore library;
        const QStringList ids = must(library.levels().import({"Pack", {room("A"), room("B", 1), room("C", 2)}}));
        LC_VERIFY_OK(library.levels().remove({ids[1]}));
        QCOMPARE(ownNames(library), QStringList({"A", "C"}));
        QCOMPARE(must(library.levels().listDeleted()).first().name, "B");
        QCOMPARE(must(library.packs().list()).first().levelIds, QStringList({ids[0], ids[2]}));
        LC_VERIFY_OK(library.levels().bringBack({ids[1]}));
        QCOMPARE(ownNames(library), QStringList({"A", "B", "C"}));
        QCOMPARE(must(library.packs().list()).first().levelIds, ids);

        LC_VERIFY_OK(library.levels().remove({ids[0]}));
        QCOMPARE(must(library.levels().save(room("A", 7), ids[0], 1)).id, ids[0]);
        QCOMPARE(ownNames(library).size(), 3);
    }

    void namesAreCheckedAndCopiesFit() {
        TestStore library;
        const QString id = library.add(room("A"));
        LC_VERIFY_REFUSED(library.levels().rename(id, "  "), "empty");
        LC_VERIFY_REFUSED(library.levels().rename(id, QString(121, 'x')), "120");
        LC_VERIFY_REFUSED(library.levels().rename("nobody", "B"), "nobody");
        LC_VERIFY_OK(library.levels().rename(id, QString("🧨").repeated(120)));
        LC_VERIFY_OK(library.levels().duplicate({id, id}));
        QVERIFY(ownNames(library).last().endsWith("🧨 (copy 2)"));
        QCOMPARE(characterCount(ownNames(library).last()), limits::maxNameLength);
    }

    void builtInLevelsAreSeededGuardedAndRefreshed() {
        TestStore library;
        const QList<LevelEntry> entries = must(library.levels().list());
        QCOMPARE(entries.size(), 96);
        QCOMPARE(entries[11].id, "builtin-12");
        QCOMPARE(entries[12].id, "builtin-crates-01");
        const StoredLevel first = must(library.levels().load("builtin-01"));
        LC_VERIFY_REFUSED(library.levels().remove({"builtin-01"}), "built in");
        LC_VERIFY_REFUSED(library.levels().rename("builtin-01", "B"), "Duplicate");
        QVERIFY(!must(library.levels().save(room("Remix"), "builtin-01", first.entry.version)).note.isEmpty());
        QCOMPARE(ownNames(library), {"Remix"});

        rawSql(library.filePath(), {QString("UPDATE levels SET name = 'Old', revision = '%1' WHERE id = 'builtin-01'")
                                        .arg(revisionHash(room("Remix")))});
        LC_VERIFY_OK(library.open(library.folder()));
        QCOMPARE(must(library.levels().load("builtin-01")).level, first.level);

        const QByteArray before = contentsOf(library.filePath());
        LC_VERIFY_OK(library.open(library.folder()));
        QCOMPARE(contentsOf(library.filePath()), before);
    }

    /// After a change to the built-in levels, put the digest that this reports into resources/levels/digest.txt.
    void theStoredDigestIsThatOfTheBuiltInLevels() {
        TestStore library;
        Database database;
        LC_VERIFY_OK(database.connect(library.filePath(), {}));
        QCOMPARE(must(database.read(builtInDigest)), contentsOf(":/levels/digest.txt").trimmed());
    }

    void aDayHasOneLevel() {
        TestStore library;
        const QDate day(2027, 3, 9);
        QCOMPARE(must(library.levels().addDaily(day, room("First"))), "daily-2027-03-09");
        LC_VERIFY_OK(library.levels().remove({"daily-2027-03-09"}));
        LC_VERIFY_OK(library.levels().addDaily(day, room("Second", 1)));
        const LevelEntry entry = must(library.levels().list()).last();
        QCOMPARE(entry.name, "First");
        QCOMPARE(entry.origin, Origin::Daily);
    }

    void listingReadsNoBoard() {
        TestStore library;
        const QString id = library.add(room("A"));
        rawSql(library.filePath(), {"UPDATE revisions SET level = '{broken'"});
        QCOMPARE(ownNames(library), {"A"});
        LC_VERIFY_REFUSED(library.levels().load(id), "cannot read this level");
    }

    void packsKeepTheirOrder() {
        TestStore library;
        const QStringList ids = must(library.levels().import({.levels = {room("A"), room("B"), room("C")}}));
        const qint64 id = must(library.packs().add("Tour", {ids[2], ids[0], ids[2]}));
        QCOMPARE(must(library.packs().list()), QList<StoredPack>({{id, "Tour", {ids[2], ids[0]}}}));
        LC_VERIFY_OK(library.packs().setLevels(id, {ids[1], ids[2]}));
        LC_VERIFY_OK(library.packs().rename(id, " Trip "));
        LC_VERIFY_REFUSED(library.packs().setLevels(id, {ids[0], "missing"}), "missing");
        QCOMPARE(must(library.packs().list()), QList<StoredPack>({{id, "Trip", {ids[1], ids[2]}}}));
        LC_VERIFY_OK(library.packs().remove(id));
        LC_VERIFY_REFUSED(library.packs().rename(id, "Gone"), "no longer");
        QCOMPARE(ownNames(library).size(), 3);
    }

    void profilesAreRememberedAndDistinct() {
        TestStore library;
        const Profile first = must(library.profiles().current());
        LC_VERIFY_REFUSED(library.profiles().remove(first.id), "only profile");
        LibraryStore alreadyRunning;
        LC_VERIFY_OK(alreadyRunning.open(library.folder()));

        const qint64 id = library.become("Женя", "cat");
        LC_VERIFY_REFUSED(library.profiles().add("ЖЕНЯ "), "already");
        LC_VERIFY_OK(library.profiles().rename(id, "женя"));
        LibraryStore nextStart;
        LC_VERIFY_OK(nextStart.open(library.folder()));
        QCOMPARE(must(nextStart.profiles().current()), Profile({id, "женя", "cat"}));
        QCOMPARE(must(alreadyRunning.profiles().current()), first);

        LC_VERIFY_OK(library.profiles().remove(id));
        QCOMPARE(must(nextStart.profiles().current()), first);
        LC_VERIFY_OK(library.profiles().bringBack(id));
        QCOMPARE(must(library.profiles().list()).size(), 2);
    }

    void changesAreAnnouncedHereAndElsewhere() {
        TestLibrary library;
        BlockingLibrary other;
        LC_VERIFY_OK(other.open(library.folder()));
        const QSignalSpy here(&library, &Library::changed);
        QSignalSpy there(&other, &Library::changed);
        const QString id = library.add(room("A"));
        LC_VERIFY_OK(library.levels().save(room("A"), id, 1));
        QVERIFY(!library.levels().rename(id, {}));
        QCOMPARE(here.size(), 1);
        QVERIFY(there.wait());
    }

    void theDataFolderIgnoresTheProgramsName() {
        const QByteArray chosen = qgetenv("LEVELCRAFTER_DATA_DIR");
        const QString name = QCoreApplication::applicationName();
        qputenv("LEVELCRAFTER_DATA_DIR", "some where");
        QCOMPARE(dataFolder(), QDir::current().filePath("some where"));
        qunsetenv("LEVELCRAFTER_DATA_DIR");
        const QString usual = dataFolder();
        QCoreApplication::setApplicationName("another");
        QCOMPARE(dataFolder(), usual);
        QCoreApplication::setApplicationName(name);
        qputenv("LEVELCRAFTER_DATA_DIR", chosen);
    }
};

LC_TEST_SUITE(LibraryLevelsTest)
#include "library_levels_test.moc"
