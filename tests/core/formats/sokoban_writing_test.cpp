#include "core/games/games.h"
#include "tests/core/formats/samples.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"

using namespace lc;
using namespace lc::test;

class SokobanWritingTest : public QObject {
    Q_OBJECT

    /// Walls anywhere, a start, and crates and as many targets. It need not be closed.
    static Level randomBoard(Random& random) {
        const LevelSchema& schema = *defaultGame().schema;
        Level level = drawnLevel({"."});
        level.grid = Grid({random.between(3, 9), random.between(3, 9)});
        const int density = random.below(90);
        for (int index = 0; index < level.grid.cellCount(); ++index)
            level.grid.set(index, random.chance(density) ? *schema.tileNamed("wall") : emptyTile);
        const int first = random.below(level.grid.cellCount() - 3);
        const QList<QStringList> pieces{{"player", "crate", "target"}, {"crate", "player+target", "crate+target"}};
        for (int next = first; const QString& name : random.pick(pieces))
            level.grid.set(next++, *schema.tileNamed(name));
        level.rules = 2;
        return level;
    }
    static Result<QString> lurdOf(const Level& level, const QString& inputs) {
        return solutionFormatOf(defaultGame())->write(level, typedReplay(inputs, level.rules));
    }
    static QString inputsOf(const QString& text, const Level& level = drawnLevel({"P$x"})) {
        const Result<ReadContents> reading = readText(text);
        return reading ? (QStringList(typedInputs(reading->replayOn(level))) + reading->warnings).join(' ')
                       : reading.message();
    }

private slots:
    void writesAsOtherProgramsDo() {
        Level level = drawnLevel({".####", "##P.#", "#x$.#", "#####"});
        level.name = "Yard";
        level.description = "Author: Ada\nTwo\nlines";
        QCOMPARE(written(level, Format::Xsb),
                 " ####\n##@ #\n#.$ #\n#####\nTitle: Yard\nAuthor: Ada\nComment:\nTwo\nlines\nComment-End:\n");
        LC_VERIFY_HOLDS(written(level, Format::Slc),
                        "<LevelCollection Copyright=\"Ada\" MaxWidth=\"5\" MaxHeight=\"4\">");
        LC_VERIFY_HOLDS(written(level, Format::Slc),
                        "<Level Id=\"Yard\" Width=\"5\" Height=\"4\">\n      <L> ####</L>");
        QCOMPARE(lostInWriting(level, Format::Xsb), "");
        LC_VERIFY_HOLDS(lostInWriting(level, Format::Slc), "the description");
    }

    void aPackComesBackOrItsLossIsNamed() {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            QList<Level> levels(random.between(1, 3));
            for (Level& level : levels) {
                level = randomBoard(random);
                level.name = "N" + awkwardText(random, 6).remove('\1').simplified() + 'n';
                level.description = random.chance(50) ? "Author: A" + QString::number(random.below(2)) : QString();
            }
            const Format format = round % 2 == 0 ? Format::Xsb : Format::Slc;
            if (format == Format::Xsb)
                levels[0].description = (levels[0].description + "\nD" + awkwardText(random, 30) + 'd').trimmed();
            const QByteArray bytes = writePackBytes({"Yards", levels}, format).valueOr({});
            const Result<ReadContents> reading = readBytes(bytes);
            QVERIFY2(reading && reading->levels.size() == levels.size(), bytes);
            QCOMPARE(reading->packName, levels.size() > 1 ? "Yards" : "");
            QCOMPARE(writePackBytes({"Yards", reading->levels}, format).valueOr({}), bytes);
            for (qsizetype index = 0; index < levels.size(); ++index) {
                QCOMPARE(reading->levels[index].name, levels[index].name);
                QCOMPARE(reading->levels[index].description, levels[index].description);
                QCOMPARE(reading->levels[index] == levels[index], lostInWriting(levels[index], format).isEmpty());
            }
        }
    }

    void addsWallsAndNamesWhatIsLeftOut() {
        Level level = drawnLevel({"P$x"}, 3);
        level.extras = {{"id", "a"}, {"tags", 1}};
        QVERIFY(written(level, Format::Xsb).startsWith("#####\n#@$.#\n#####\n"));
        QCOMPARE(lostInWriting(level, Format::Xsb),
                 "A Sokoban board is closed by walls, so one was added all round. Left out of the Sokoban file: the "
                 "length of the preview, “tags”.");
    }

    void refusesWhatSokobanDoesNotHave() {
        const Level good = drawnLevel({"P$x"});
        LC_VERIFY_HOLDS(writeBytes(drawnLevel({"P$x", "..~"}), Format::Xsb).message(),
                        "row 2, column 3: Sokoban has no “ice”");
        LC_VERIFY_HOLDS(writePackBytes({"A", {good, drawnLevel({"P$$x"})}}, Format::Slc).message(),
                        "Level 2: A Sokoban board has crates and as many");
        LC_VERIFY_HOLDS(writeBytes(readBytes(".@o\n###")->levels.first(), Format::Xsb).message(), "Only a puzzle");
    }

    void readsLurd() {
        for (const char* text : {"rrUl", "RRuL\r\n", "2r U\nl", "r(rU)*l", "Solution (4 moves)\nrrUl",
                                 "; Yard\nSolution: rrUl", "Here it is:\n```\nrrUl\n```", "> rr\n> Ul", "; Dull\nrrUl",
                                 "; rudder\nrrUl", "rr\n; half\nUl", "rr\n; second half\nUl"})
            QCOMPARE(inputsOf(text), "20R 21R 22U 23L");
        QCOMPARE(inputsOf("2(2(r)D)", drawnLevel({"P.E"}, 3)), "60R 61R 62D 63R 64R 65D");
        LC_VERIFY_HOLDS(inputsOf("Solution 1\nrR\nSolution 2\nlL"), "20R 21R There is more than one solution");
    }

    void namesWhatIsWrongWithLurd() {
        LC_VERIFY_HOLDS(inputsOf("rrUUll\nddxRRuu"), "Line 2, column 3: “x” is not a move");
        LC_VERIFY_HOLDS(inputsOf("rrUUll\nrx\nddRRuu"), "Line 2, column 2: “x” is not a move");
        LC_VERIFY_HOLDS(inputsOf("2(rU"), "“(” is not closed");
        LC_VERIFY_HOLDS(inputsOf("rU3"), "nothing after it");
        LC_VERIFY_HOLDS(inputsOf("999(999(999(lr)))"), "limit of 144000 moves");
        LC_VERIFY_HOLDS(inputsOf("Hello there"), "holds no level");
    }

    void writesLurdUnlessARunNeedsAWaitOrAVent() {
        QCOMPARE(lurdOf(drawnLevel({"P.$.x"}), "30R 35U 50R 90R 99L").valueOr({}), "ruRR");
        LC_VERIFY_HOLDS(lurdOf(drawnLevel({"Pv#vE"}), "20R 21V3,0 22R").message(), "vent");
        // The monster stands in the way from tick 9 to tick 26.
        const Level crossing = drawnLevel({"#|#", "#.#", "P.E", "#.#"});
        QVERIFY(defaultGame().rules->play(crossing, typedReplay("28R 29R"))->won());
        LC_VERIFY_HOLDS(lurdOf(crossing, "28R 29R").message(), "needs a wait");
        QCOMPARE(lurdOf(crossing, "20R").valueOr({}), "r");
    }

    void whatIsWrittenAsLurdPlaysTheSame() {
        Random random(6);
        int writtenCount = 0;
        for (int round = 0; round < 300; ++round) {
            const Level level = jumbledMechanicsLevel(random);
            Replay replay{.mode = level.mode, .rules = level.rules};
            for (int tick = 200; tick < 260; tick += random.between(1, 9))
                replay.inputs.append({tick, QString("UDLR").at(random.below(4))});
            const Result<QString> text = solutionFormatOf(defaultGame())->write(level, replay);
            if (!text)
                continue;
            ++writtenCount;
            const RunResult first = *defaultGame().rules->play(level, replay);
            const RunResult again = *defaultGame().rules->play(level, readText(*text)->replayOn(level));
            QCOMPARE(
                std::tuple(again.outcome, again.cell, again.figures["moves"].toInt(), again.figures["coins"].toInt()),
                std::tuple(first.outcome, first.cell, first.figures["moves"].toInt(), first.figures["coins"].toInt()));
        }
        QVERIFY(writtenCount > 100);
    }
};

LC_TEST_SUITE(SokobanWritingTest)
#include "sokoban_writing_test.moc"
