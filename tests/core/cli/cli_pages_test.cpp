#include "core/formats/json/board_levels.h"
#include "core/level/theme.h"
#include "tests/core/cli/program.h"
#include "tests/core/formats/samples.h"
#include "tests/support/run_code.h"
#include "tests/support/solved_level.h"

#include <QDir>

using namespace lc;
using namespace lc::test;

/// Pages, ZIP files and the site as files. tests/player plays them.
class CliPagesTest : public QObject {
    Q_OBJECT

    static constexpr auto maze = R"({"mode":"race-maze","seed":3,"size":4})";

    static Pack mixedPack() {
        const QString words = "</script><!-- \"A\" & {{level}} 💣";
        const ReadContents board = must(readBytes(maze));
        return {words,
                {withTheme(oneCrate("Push"), {{"name", "candy"}}), badgeWalk("Stroll"), smallDungeon(5),
                 board.levels.first()},
                {words, {{0, words}, {3, "Last"}}, words, {{"name", "frost"}}},
                {{3, board.boards.first()}}};
    }

private slots:
    void eachGameOpensAgain_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("puzzle") << levelJson(oneCrate("Push"));
        QTest::newRow("platformer") << levelJson(badgeWalk("Stroll"));
        QTest::newRow("dungeon") << levelJson(smallDungeon(5));
        QTest::newRow("maze") << QByteArray(maze);
        QTest::newRow("pack") << packJson(mixedPack());
    }
    void eachGameOpensAgain() {
        QFETCH(QByteArray, file);
        const ProgramFolder place;
        for (const char* name : {"a.html", "a.zip"}) {
            LC_VERIFY_EXIT(place.cli({"convert", "-", name}, file), 0);
            QCOMPARE(must(readFile(place.path(name))).pack(), must(readBytes(file)).pack());
        }
        QVERIFY(place.contents("a.html").size() < 1'500'000);
        QVERIFY(!place.contents("a.html").contains("</script><!--"));
    }

    void aPackKeepsItsDetailsOrSaysThatTheyAreLost() {
        const ProgramFolder place;
        const Pack pack = mixedPack();
        const QString file = place.put("a.pack", packJson(pack));
        QCOMPARE(place.cli({"convert", file, "-", "--to", "pack"}).out, packJson(pack));
        QCOMPARE(place.cli({"convert", file, "-", "--index", "1"}).out, levelJson(pack.levels[0]));
        QCOMPARE(place.cli({"convert", file, "-", "--index", "2"}).out,
                 levelJson(withTheme(pack.levels[1], pack.details.theme)));
        LC_VERIFY_HOLDS(place.cli({"convert", "-", "-"}, packJson({"P", {room("A")}, {.author = "Ada"}})).err,
                        "author, texts and theme were left out");
    }

    void aMazeComesBackAsThatMaze_data() {
        QTest::addColumn<QByteArray>("file");
        const QByteArray generated = ProgramFolder().cli({"generate", "race-maze", "--size", "4", "--seed", "3"}).out;
        QTest::newRow("generated") << generated;
        QTest::newRow("walls that its seed does not carve")
            << QByteArray(generated).replace("\"seed\": 3", "\"seed\": 4");
        QTest::newRow("named and themed")
            << QByteArray(generated).replace("  \"size\"", R"(  "description": "%1 </script>",
  "name": "Größe \"%2\"",
  "theme": {"name":"frost"},
  "size")");
    }
    void aMazeComesBackAsThatMaze() {
        QFETCH(QByteArray, file);
        const ProgramFolder place;
        QString from = place.put("maze.json", file);
        for (const char* to : {"a.html", "a.pack", "a.code", "a.zip"}) {
            LC_VERIFY_EXIT(place.cli({"convert", std::exchange(from, to), to}), 0);
            QCOMPARE(place.cli({"convert", to, "-"}).out, file);
        }
    }

    void aMazesOwnJsonAndOtherFormatsGiveThePuzzle() {
        const ProgramFolder place;
        const Level puzzle = must(readBytes(maze)).levels.first();
        QCOMPARE(puzzle.grid.width(), 9);
        QCOMPARE(place.cli({"convert", "-", "-"}, maze).out, levelJson(puzzle));
        const QByteArray code = place.cli({"convert", "-", "-", "--to", "code"}, maze).out;
        QCOMPARE(must(readBytes(place.cli({"convert", "-", "-", "--to", "webcode"}, code).out)).levels, QList{puzzle});
    }

    void aLevelStandsForItsMazeUntilATileChanges() {
        const ReadContents reading = must(readBytes(maze));
        Level level = formats::levelsWithBoards(reading.pack()).first();
        level.name = "Mine";
        const auto written = [&] { return must(readBytes(must(writeBytes(level, Format::Code)))); };
        QCOMPARE(written().boards, reading.boards);
        QCOMPARE(written().levels.first().name, "Mine");
        level.grid.set(QPoint(2, 2), Tile{0});
        QVERIFY(level.grid != reading.levels.first().grid);
        QVERIFY(written().boards.isEmpty());
        QCOMPARE(written().levels.first().grid, level.grid);
    }

    void aDraftInAPackIsNamed() {
        const ProgramFolder place;
        const ProgramRun run =
            place.cli({"convert", "-", "a.zip"}, packJson({"P", {room("A"), drawnLevel({"P#.", "##.", "..E"})}}));
        LC_VERIFY_EXIT(run, 2);
        LC_VERIFY_HOLDS(run.err, "Level 2: A draft");
        QVERIFY(!QFile::exists(place.path("a.zip")));
    }

    void aFaultyZipIsNamed() {
        const QByteArray zip = ProgramFolder().cli({"convert", "-", "-", "--to", "zip"}, levelJson(room("A"))).out;
        LC_VERIFY_READS(readBytes(zip), room("A"));
        LC_VERIFY_HOLDS(readBytes(zip.first(zip.size() / 2)).message(), "cut short");
        LC_VERIFY_HOLDS(readBytes(QByteArray(zip).replace(zip.size() / 2, 4, "oops")).message(), "damaged");
        LC_VERIFY_HOLDS(readBytes(QByteArray(zip).replace("index.html", "other.html")).message(), "Unpack it");
        // The unpacked size, in the archive's directory.
        const qsizetype size = zip.lastIndexOf("PK\x01\x02") + 24;
        LC_VERIFY_HOLDS(readBytes(QByteArray(zip).replace(size, 4, "~~~~")).message(), "32 MiB");
    }

    void aRunCodeFindsItsLevelInAPack() {
        const ProgramFolder place;
        const Pack pack = mixedPack();
        const QString file = place.put("a.pack", packJson(pack));
        for (const Level& level : pack.levels.first(3)) {
            const Replay win = winningRun(level);
            const ProgramRun run =
                place.cli({"replay", file, "-", "--json"}, runCode(win, revisionHash(level).left(12), "Ada"));
            QCOMPARE(run.err, "");
            QCOMPARE(run.json().value(0)["score"], must(gameOf(level).rules->play(level, win)).score);
        }
        const QByteArray other = runCode(winningRun(pack.levels[0]), "0123456789ab", "Ada");
        LC_VERIFY_EXIT(place.cli({"replay", file, "-"}, other), 2);
        LC_VERIFY_HOLDS(place.cli({"replay", file, "-", "--index", "1"}, other).err, "another board");
    }

    void aMazeRunNeedsNoFile() {
        const QString open = R"({"mode":"race-maze","seed":1,"size":2})";
        QStringList outcomes;
        // Round one corner or the other, of which the walls leave exactly one open.
        for (const QPoint first : {QPoint(1, 0), QPoint(0, 1)}) {
            const Replay replay{"race-maze", 1, {{1, "S", first * 100}, {200, "S", first.transposed() * 100}}, 400};
            const ProgramRun run = ProgramFolder().cli({"replay", "-", "--json"}, runCode(replay, open, "Ada"));
            LC_VERIFY_EXIT(run, 0);
            outcomes.append(run.json().value(0)["outcome"].toString());
        }
        outcomes.sort();
        QCOMPARE(outcomes, (QStringList{"playing", "won"}));
    }

    void aSiteReplacesOnlyASite() {
        const ProgramFolder place;
        LC_VERIFY_EXIT(place.cli({"site", "new/play"}), 0);
        // It may join a race, and fetch nothing.
        LC_VERIFY_HOLDS(place.contents("new/play/index.html"), "connect-src ws: wss:;");
        LC_VERIFY_HOLDS(readFile(place.path("new/play/index.html")).message(), "player for links");
        LC_VERIFY_EXIT(place.cli({"site", "new/play", "--server", "example.org/rest/v1", "--key", "sb_publishable_a"}),
                       0);
        LC_VERIFY_HOLDS(place.contents("new/play/index.html"), "connect-src https://example.org");

        const QByteArray game = place.cli({"convert", "-", "-", "--to", "html"}, levelJson(room("A"))).out;
        for (const QByteArray& page : QByteArrayList{"<h1>Home</h1>", game}) {
            place.put("index.html", page);
            const ProgramRun run = place.cli({"site", "."});
            LC_VERIFY_EXIT(run, 2);
            LC_VERIFY_HOLDS(run.err, "another page");
            QCOMPARE(place.contents("index.html"), page);
        }
    }

    void aSiteTakesNoSecretKey() {
        const ProgramFolder place;
        for (const auto& [options, message] : QList<std::pair<QStringList, QString>>{
                 {{"--server", "https://example.org"}, "go together"},
                 {{"--server", "https://example.org", "--key", "sb_secret_a"}, "secret key"},
                 {{"--server", "http://example.org", "--key", "sb_publishable_a"}, "https://"}}) {
            const ProgramRun run = place.cli(QStringList{"site", "out"} + options);
            LC_VERIFY_EXIT(run, 2);
            LC_VERIFY_HOLDS(run.err, message);
            QVERIFY(!QDir(place.path("out")).exists());
        }
    }
};

LC_TEST_SUITE(CliPagesTest)
#include "cli_pages_test.moc"
