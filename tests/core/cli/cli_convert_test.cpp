#include "core/games/daily.h"
#include "core/games/games.h"
#include "tests/core/cli/program.h"
#include "tests/core/formats/samples.h"
#include "tests/support/drawn_level.h"

#include <QtEndian>

using namespace lc;
using namespace lc::test;

class CliConvertTest : public QObject {
    Q_OBJECT

    static QSize sizeOfPng(const QByteArray& png) {
        if (!png.startsWith("\x89PNG"))
            return {};
        return {qFromBigEndian<int>(png.constData() + 16), qFromBigEndian<int>(png.constData() + 20)};
    }

private slots:
    void goesOutAndBackByExtension() {
        const ProgramFolder place;
        Level level = cornerLevel();
        level.name = "</script></title> \"A\" & 'B' %1 {{script}} {{level}} 💣";
        level.description = "<script id=\"levelcrafter-level\">{}</script>\n```\n<!--";
        const QByteArray json = levelJson(level);
        for (const FormatKind& kind : allFormats()) {
            if (QList{Format::Png, Format::Plan, Format::Xsb, Format::Slc}.contains(kind.format))
                continue;
            const QString name = "уровень 1." + kind.extension;
            LC_VERIFY_EXIT(place.cli({"convert", "-", name}, json), 0);
            QCOMPARE(readFile(place.path(name)).valueOr({}).format,
                     kind.format == Format::Zip ? Format::Html : kind.format);
            QCOMPARE(place.cli({"convert", name, "-"}).out, json);
            if (!kind.hasTileset)
                QCOMPARE(place.cli({"convert", "-", "-", "--to", kind.id}, json).out, place.contents(name));
        }
    }

    void picksAmongSeveralLevelsOrPacksThem() {
        const ProgramFolder place;
        const QList<Level> levels{cornerLevel(), drawnLevel({"P.E"})};
        const QString both = place.put("both.txt", levelJson(levels[0]) + levelJson(levels[1]));
        LC_VERIFY_HOLDS(place.cli({"convert", both, "-"}).err, "There are 2 levels");
        LC_VERIFY_HOLDS(place.cli({"convert", both, "-", "--index", "3"}).err, "from 1 to 2");
        QCOMPARE(place.cli({"convert", both, "-", "--index", "2"}).out, levelJson(levels[1]));
        QCOMPARE(place.cli({"convert", both, "-", "--to", "pack"}).out, packJson({levels[0].name, levels}));
        const QByteArray pack = packJson({"Mine", levels});
        QCOMPARE(place.cli({"convert", "-", "-", "--to", "pack"}, pack).out, pack);
    }

    void oneUnknownCharacterCostsOnlyItsPlan() {
        const ProgramFolder place;
        const QString file = dataPath("typed/own-character.js");
        LC_VERIFY_EXIT(place.cli({"convert", file, "-", "--index", "2"}), 0);
        const ProgramRun some = place.cli({"validate", file, "--json"});
        LC_VERIFY_EXIT(some, 2);
        QCOMPARE(some.json().size(), 2);
        for (const QStringList& command : QList<QStringList>{{"convert", file, "a.json", "--index", "3"},
                                                             {"convert", file, "a.pack"},
                                                             {"library", "import", file},
                                                             {"validate", file},
                                                             {"solve", file, "--seconds", "0.1"}}) {
            const ProgramRun refused = place.cli(command);
            LC_VERIFY_EXIT(refused, 2);
            LC_VERIFY_HOLDS(refused.err, "Level 3: Grid row 5, column 14: “&”");
            LC_VERIFY_HOLDS(refused.err, "--tile '&=TILE'");
            LC_VERIFY_EXIT(place.cli(command + QStringList{"--tile", "&=monster"}), 0);
        }
        QCOMPARE(place.cli({"library", "list", "--json"}).json().size(), 3);
        const QString plan = place.put("a.txt", "......\n.@=&💣.\n######");
        const QStringList meanings{"--tile", "&=Coin", "--tile", "==wall", "--tile=💣=lava"};
        QCOMPARE(place.cli(QStringList{"convert", plan, "-", "--to", "plan"} + meanings).out,
                 "......\n.@#o+.\n######\n");
        LC_VERIFY_EXIT(place.cli(QStringList{"replay", plan, "-"} + meanings, replayJson({"platformer", 1, {}, 1})), 0);
    }

    void aWrongTileOptionIsNamed() {
        const ProgramFolder place;
        for (const auto& [values, message] :
             QList<std::pair<QStringList, QString>>{{{"&"}, "one character, “=” and a tile's name"},
                                                    {{"&="}, "one character"},
                                                    {{"ab=wall"}, "one character"},
                                                    {{"=wall"}, "one character"},
                                                    {{"&=monstr"}, "The nearest name is “monster”"},
                                                    {{"&=wall", "&=coin"}, "two meanings"},
                                                    {{"&=vent"}, "“vent”, which is not a tile of this game"}}) {
            QStringList command{"validate", dataPath("typed/own-character.js")};
            for (const QString& value : values)
                command << "--tile" << value;
            const ProgramRun run = place.cli(command);
            LC_VERIFY_EXIT(run, 2);
            LC_VERIFY_HOLDS(run.err, message);
        }
    }

    void makesTheDailyLevelOfEachGameThatHasOne() {
        const ProgramFolder place;
        int count = 0;
        for (const Game* game : levelGames()) {
            const ProgramRun run = place.cli({"generate", "daily-" + game->id, "--date", "2026-03-02"});
            LC_VERIFY_EXIT(run, game->traits.daily ? 0 : 2);
            if (game->traits.daily) {
                QCOMPARE(run.out, levelJson(dailyLevel(*game, {2026, 3, 2}).valueOr({})));
                ++count;
            }
        }
        QCOMPARE(count, 2);
    }

    void drawsPicturesWithinTheLimit() {
        const ProgramFolder place;
        const QByteArray small = levelJson(drawnLevel({"P.E", "..."}));
        QCOMPARE(sizeOfPng(place.cli({"convert", "-", "-", "--to", "png"}, small).out), QSize(192, 128));
        LC_VERIFY_EXIT(place.cli({"convert", "-", "a.PNG", "--tile-size", "10"}, small), 0);
        QCOMPARE(sizeOfPng(place.contents("a.PNG")), QSize(30, 20));

        const QByteArray large = written(defaultGame().blankLevel(Difficulty::Custom, {512, 512}), Format::Code);
        for (const char* size : {"16", "2147483647"}) {
            const ProgramRun run = place.cli({"convert", "-", "b.png", "--tile-size", size}, large);
            LC_VERIFY_EXIT(run, 2);
            LC_VERIFY_HOLDS(run.err, "64 megapixels. For this board, use a tile size of 15");
        }
    }

    void aRefusalLeavesTheOldFile() {
        const ProgramFolder place;
        const QString page = place.put("a.html", "old");
        const ProgramRun run = place.cli({"convert", "-", page}, levelJson(drawnLevel({"Pv#", "###", "..E"})));
        LC_VERIFY_EXIT(run, 2);
        LC_VERIFY_HOLDS(run.err, "draft");
        LC_VERIFY_HOLDS(run.err, "vent");
        QCOMPARE(place.contents(page), "old");
        LC_VERIFY_EXIT(place.cli({"convert", "-", "absent/a.json"}, levelJson(cornerLevel())), 2);
    }

    void aPageIsReadAfterABrowserSavedItButNotCut() {
        const QByteArray page =
            ProgramFolder().cli({"convert", "-", "-", "--to", "html"}, levelJson(cornerLevel())).out;
        const QByteArray tag = "type=\"application/json\" id=\"levelcrafter-level\"";
        QVERIFY(page.contains(tag));
        LC_VERIFY_READS(readBytes(QByteArray(page).replace(tag, "id=levelcrafter-level type=application/json")),
                        cornerLevel());
        LC_VERIFY_HOLDS(readBytes(page.first(page.indexOf(tag) + 100)).message(), "cut short");
        LC_VERIFY_HOLDS(readBytes(page.first(1000)).message(), "cut short");
    }

    void anEndlessPipeIsStoppedAtTheLimit() {
        LC_VERIFY_HOLDS(ProgramFolder().cli({"convert", "-", "-"}, QByteArray(33 << 20, ' ')).err, "limit of 32 MiB");
    }

    void aNamedPipeIsWrittenToNotReplaced() {
#ifdef Q_OS_UNIX
        const QString script =
            "mkfifo out && exec 3<>out && \"$0\" convert - out --to code && test -p out && head -n1 <&3";
        const ProgramRun run = ProgramFolder().run("sh", {"-c", script, cliPath()}, levelJson(cornerLevel()));
        QCOMPARE(run.out, written(cornerLevel(), Format::Code) + '\n');
#else
        QSKIP("Named pipes are not files here.");
#endif
    }
};

LC_TEST_SUITE(CliConvertTest)
#include "cli_convert_test.moc"
