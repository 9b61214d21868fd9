#include "core/library/clubs.h"
#include "core/library/schema.h"
#include "tests/core/library/raw_library.h"
#include "tests/support/solved_level.h"

#include <QSettings>

using namespace lc;
using namespace lc::test;

/// What earlier and later versions of the program leave in the data folder.
class LibraryUpgradeTest : public QObject {
    Q_OBJECT

    static void writeReleasedSettings(const QString& folder) {
        QSettings settings(folder + "/settings.ini", QSettings::IniFormat);
        const QVariantMap values{{"endless/1/reached", 4},  {"endless/1/best1", 9000}, {"endless/1/best2", 12'000},
                                 {"endless/2/reached", 2},  {"endless/2/best1", 7000}, {"endless/9/best1", 5000},
                                 {"endless/1/best7", "no"}, {"play/game", "dungeon"}};
        for (const auto& [key, value] : values.asKeyValueRange())
            settings.setValue(key, value);
    }
    static QStringList settingsKeys(const QString& folder) {
        return QSettings(folder + "/settings.ini", QSettings::IniFormat).allKeys();
    }
    static void raiseRules(const TestStore& library, const QString& table, const QString& column,
                           const QString& condition = "1") {
        rawSql(library.filePath(),
               {QString("UPDATE %1 SET %2 = json_set(%2, '$.rules', 99) WHERE %3").arg(table, column, condition)});
    }

private slots:
    void everyReleasedSchemaKeepsItsRowsAndTakesTheRecords_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("1") << "library/schema-1.sql";
        QTest::newRow("2") << "library/schema-2.sql";
        QTest::newRow("3") << "releases/four-games/library.sqlite";
        QTest::newRow("4") << "library/schema-4.sql";
        QTest::newRow("5") << "library/schema-5.sql";
    }
    void everyReleasedSchemaKeepsItsRowsAndTakesTheRecords() {
        QFETCH(QString, file);
        const QTemporaryDir folder;
        const QString path = LibraryStore::filePathIn(folder.path());
        const QByteArray released = contentsOf(dataPath(file));
        if (file.endsWith(".sql"))
            rawSql(path, QString::fromUtf8(released).split(";\n", Qt::SkipEmptyParts));
        else
            overwrite(path, 0, released);
        QCOMPARE(rawSql(path, {"PRAGMA user_version"}).toString(), QTest::currentDataTag());
        const QString rows = "SELECT (SELECT group_concat(id || played_at || outcome) FROM attempts) || "
                             "  (SELECT group_concat(id || score || replay) FROM runs)";
        const QString before = rawSql(path, {rows}).toString();
        QVERIFY(!before.isEmpty());
        writeReleasedSettings(folder.path());

        LibraryStore store;
        LC_VERIFY_OK(store.open(folder.path()));
        QCOMPARE(rawSql(path, {"PRAGMA user_version"}).toInt(), libraryMigrations().size());
        QCOMPARE(rawSql(path, {"SELECT count(*) - count(DISTINCT uuid) FROM profiles"}).toInt(), 0);
        QCOMPARE(rawSql(path, {rows}).toString(), before);
        QCOMPARE(must(store.endlessTimes().of(1)).levelReached(), 4);
        QCOMPARE(must(store.endlessTimes().of(2)).bestTime(1), 7000);
        QVERIFY(must(store.runs().record(walk(room("New"), {}, "RRRR"))).run);
        const qint64 club = must(store.clubs().add({.name = "Club", .levels = {room("A")}}, "levels", "CODE23"));
        QCOMPARE(must(store.clubs().load(club)).code, "CODE23");
    }

    void packsAndProfilesOfSchema4AreKeptAndTakeDetails() {
        const QTemporaryDir folder;
        const QString path = LibraryStore::filePathIn(folder.path());
        rawSql(path, QString::fromUtf8(contentsOf(dataPath("library/schema-4.sql"))).split(";\n", Qt::SkipEmptyParts));
        const QString rows =
            "SELECT (SELECT group_concat(id || uuid || username || avatar) FROM profiles) || "
            "  (SELECT group_concat(id || revision || name || extras) FROM levels WHERE origin = 0) || "
            "  (SELECT group_concat(pack || level || position) FROM pack_levels) || "
            "  (SELECT group_concat(name) FROM badges) || (SELECT group_concat(replay) FROM kept_runs)";
        const QString before = rawSql(path, {rows}).toString();
        QVERIFY(!before.isEmpty());

        LibraryStore store;
        LC_VERIFY_OK(store.open(folder.path()));
        QCOMPARE(rawSql(path, {rows}).toString(), before);
        QCOMPARE(must(store.profiles().list()).size(), 1);
        StoredPack pack = must(store.packs().list()).value(0);
        QCOMPARE(pack.name, "Old pack");
        QCOMPARE(pack.levelIds.size(), 2);
        QCOMPARE(pack.details, PackDetails());
        pack.details = {.author = "Ada", .texts = {{1, "Last one"}}};
        LC_VERIFY_OK(store.packs().update(pack));
        QCOMPARE(must(store.packs().list()), {pack});
    }

    void recordsAreMergedByBestOnceAndTravelInBackups() {
        TestStore library;
        const QString earlierBackup = library.folder() + "/earlier";
        LC_VERIFY_OK(library.backUp(earlierBackup));
        LC_VERIFY_OK(library.endlessTimes().record({1, 8000}));
        LC_VERIFY_OK(library.endlessTimes().record({2, 13'000}));
        library.become("Ada");
        writeReleasedSettings(library.folder());
        LC_VERIFY_OK(library.open(library.folder()));
        const EndlessProgress first = must(library.endlessTimes().of(1));
        QCOMPARE(first.bestTime(1), 8000);
        QCOMPARE(first.bestTime(2), 12'000);
        QCOMPARE(first.bestTime(3), std::nullopt);
        QCOMPARE(first.levelReached(), 4);
        QCOMPARE(must(library.profiles().listRemoved()).value(0).id, 9);
        QCOMPARE(settingsKeys(library.folder()), {"play/game"});

        const QString backup = must(library.restore(earlierBackup));
        QCOMPARE(library.become("Someone else"), 2);
        LC_VERIFY_OK(library.open(library.folder()));
        QCOMPARE(must(library.endlessTimes().of(2)), EndlessProgress());
        LC_VERIFY_OK(library.restore(backup));
        QCOMPARE(must(library.endlessTimes().of(1)), first);
    }

    void recordsStayInTheSettingsWhileTheLibraryCannotTakeThem() {
        const QTemporaryDir folder;
        // The header's write version, which makes the file read-only.
        overwrite(closedLibrary(folder.path()), 18, "\x03");
        writeReleasedSettings(folder.path());
        const QStringList before = settingsKeys(folder.path());
        LC_VERIFY_OK(LibraryStore().open(folder.path()));
        QCOMPARE(settingsKeys(folder.path()), before);
    }

    void aLevelOfNewerRulesIsListedButNotOpenedOrOverwritten() {
        TestStore library;
        const QString own = library.add(room("Own"));
        const LevelLink link{
            .kind = LinkKind::Download, .server = "https://example.com", .onlineId = "abc", .revision = 1};
        must(library.links().receive(link, room("Downloaded", 1)));
        const qint64 run = library.play(own, "RRRR").run.value_or(RunEntry()).id;
        raiseRules(library, "revisions", "level", "hash IN (SELECT revision FROM levels WHERE origin <> 1)");

        QCOMPARE(ownNames(library), {"Own"});
        QCOMPARE(must(library.runs().recent(1, 10)).size(), 1);
        LC_VERIFY_REFUSED(library.levels().load(own), "needs a newer LevelCrafter");
        LC_VERIFY_REFUSED(library.levels().duplicate({own}), "needs a newer LevelCrafter");
        LC_VERIFY_REFUSED(library.runs().load(run), "needs a newer LevelCrafter");
        LC_VERIFY_REFUSED(library.links().receive(link, room("Downloaded", 2)), "needs a newer LevelCrafter");
        const SavedLevel saved = must(library.levels().save(room("Over it", 3), own, 1));
        QVERIFY(saved.id != own && saved.note.contains("needs a newer LevelCrafter"));
        QCOMPARE(must(library.levels().entry(own)).revision, revisionHash(room("Own")));

        Level newer = room("Newer", 4);
        newer.rules = 99;
        LC_VERIFY_REFUSED(library.levels().save(newer), "needs a newer LevelCrafter");
    }

    void aRunOrSavedGameOfNewerRulesIsListedButNotOpenedOrOverwritten() {
        TestStore library;
        const qint64 run = library.play(library.add(room("A")), "RRRR").run.value_or(RunEntry()).id;
        const Level level = smallDungeon(3);
        const Attempt unfinished{.level = level, .replay = firstTurns(winningRun(level), 5)};
        LC_VERIFY_OK(library.savedGames().keep(unfinished, revisionHash(level)));
        raiseRules(library, "runs", "replay");
        raiseRules(library, "kept_runs", "replay");

        LC_VERIFY_REFUSED(library.runs().load(run), "needs a newer LevelCrafter");
        LC_VERIFY_REFUSED(library.savedGames().keep(unfinished, revisionHash(level)), "needs a newer LevelCrafter");
        must(library.runs().record(unfinished));
        QCOMPARE(must(library.savedGames().list()).size(), 1);
        LC_VERIFY_REFUSED(library.savedGames().find(revisionHash(level)), "needs a newer LevelCrafter");
    }
};

LC_TEST_SUITE(LibraryUpgradeTest)
#include "library_upgrade_test.moc"
