#include "core/files/saving.h"
#include "core/formats/writing.h"
#include "tests/support/solved_level.h"

#include <QDir>
#include <QJsonDocument>

using namespace lc;
using namespace lc::test;

/// What each release wrote, in tests/data/releases, opens whole. Those files are never renewed. To add a release, run
/// this suite with LC_NEW_RELEASE set to the new folder.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static void writeRelease(const QDir& folder) {
        const auto put = [&](const QString& name, const QByteArray& bytes) {
            LC_VERIFY_OK(saveBytes(folder.filePath(name), bytes));
        };
        TestStore library;
        QList<Level> levels{must(library.levels().load("builtin-07")).level, badgeWalk({}), smallDungeon(5)};
        QJsonObject expected;
        for (Level& level : levels) {
            level.name = "Kept “" + level.mode + "” 迷路";
            level.extras.remove("id");
            const Replay win = winningRun(level);
            const RecordedAttempt run = must(library.runs().record({level, library.add(level), win}));
            put(level.mode + ".json", levelJson(level));
            put(level.mode + ".code", must(writeBytes(level, Format::Code)));
            put(level.mode + ".replay.json", replayJson(win));
            expected.insert(level.mode, QJsonObject{{"revision", revisionHash(level)}, {"score", run.result.score}});
        }
        put("all.pack", must(checkedPack({"All", levels})));
        put("expected.json", QJsonDocument(expected).toJson());
        LC_VERIFY_OK(
            library.savedGames().keep({.level = levels.last(), .replay = firstTurns(winningRun(levels.last()), 12)},
                                      revisionHash(levels.last())));
        LC_VERIFY_OK(library.backUp(folder.filePath("library.sqlite")));
    }

private slots:
    void initTestCase() {
        if (const QString folder = qEnvironmentVariable("LC_NEW_RELEASE"); !folder.isEmpty() && QDir().mkdir(folder))
            writeRelease(folder);
    }

    void everythingOpens_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList releases = QDir(dataPath("releases")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!releases.isEmpty());
        for (const QFileInfo& release : releases)
            QTest::newRow(qPrintable(release.fileName())) << release.filePath();
    }

    void everythingOpens() {
        QFETCH(QString, path);
        const QJsonObject expected = QJsonDocument::fromJson(contentsOf(path + "/expected.json")).object();
        const QTemporaryDir copy;
        LC_VERIFY_OK(saveBytes(copy.filePath("library.sqlite"), contentsOf(path + "/library.sqlite")));
        LibraryStore library;
        LC_VERIFY_OK(library.open(copy.path()));
        const qint64 profile = must(library.profiles().current()).id;
        const QList<Level> pack = must(readFile(path + "/all.pack")).levels;
        QCOMPARE(pack.size(), expected.size());
        QCOMPARE(ownNames(library).size(), expected.size());
        // It gains the built-in levels that came later, each in its place.
        const auto builtIn = [](LibraryStore& store) {
            QStringList found;
            for (const LevelEntry& entry : must(store.levels().list())) {
                if (entry.origin == Origin::BuiltIn)
                    found.append(entry.id + ' ' + entry.revision);
            }
            return found;
        };
        TestStore fresh;
        QCOMPARE(builtIn(library), builtIn(fresh));

        for (const Level& level : pack) {
            const QString stem = path + '/' + level.mode;
            const QJsonValue known = expected[level.mode];
            QCOMPARE(level.name, "Kept “" + level.mode + "” 迷路");
            QCOMPARE(revisionHash(level), known["revision"].toString());
            QCOMPARE(must(readFile(stem + ".json")).levels, {level});
            QCOMPARE(must(readFile(stem + ".code")).levels, {level});
            const Replay replay = must(readFile(stem + ".replay.json")).replay.value_or(Replay());
            QCOMPARE(must(gameOf(level).rules->play(level, replay)).score, known["score"].toInt());

            const StoredRun best = must(library.runs().myBest(revisionHash(level))).value_or(StoredRun());
            QCOMPARE(best.replay, replay);
            QCOMPARE(best.entry.result.score, known["score"].toInt());
            QCOMPARE(must(library.levels().load(best.entry.levelId)).level, level);
        }
        QCOMPARE(must(library.badges().of(profile)).size(), 1);
        const SavedGameEntry kept = must(library.savedGames().list()).value(0);
        QCOMPARE(must(library.savedGames().find(kept.revision)).value_or(Attempt()).replay.inputs.size(), 12);
    }
};

LC_TEST_SUITE(ReleasedFilesTest)

#include "released_files_test.moc"
