#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {
namespace {

/// "outcome tick moves coins seconds score", or the error.
QString endingOf(const Level& level, const Replay& replay) {
    const Result<RunResult> result = puzzle::game().rules->play(level, replay);
    if (!result)
        return result.message();
    QStringList words{QStringList{"playing", "won", "died"}.at(static_cast<int>(result->outcome))};
    for (const int number : {result->tick, result->figures["moves"].toInt(), result->figures["coins"].toInt(),
                             result->figures["seconds"].toInt(), result->score})
        words << QString::number(number);
    return words.join(' ');
}

} // namespace

class PuzzleRulesTest : public QObject {
    Q_OBJECT

private slots:
    void runsEnd_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("ending");
        const auto row = [](const char* name, const QString& board, const QString& inputs, const QString& ending) {
            QTest::newRow(name) << board << inputs << ending;
        };
        row("no inputs", "P.E", "", "playing 0 0 0 0 0");
        row("first tick after the preview", "P.E", "20R 21R", "won 21 2 0 0 1980");
        row("walls and the edge cost a move", "P#/.E", "20R 21U 22D 23R", "won 23 4 0 0 1960");
        row("a coin counts once", "cPE", "20L 21R 22L 23R 24R", "won 24 5 1 0 2150");
        row("the clock starts with the first input", "P.E", "500R 539R", "won 539 2 0 1 1976");
        row("a whole second", "P.E", "500R 540R", "won 540 2 0 2 1972");
        row("the score stops at 0", "P.E", "20R 20020R", "won 20020 2 0 1000 0");
        row("a bomb kills, and the move counts", "P*E", "400R", "died 400 1 0 0 0");
        row("inputs after the end", "PE.", "20R 21R 22V0,0", "won 20 1 0 0 1990");
        row("killed in the preview", "-.PE", "20R", "died 18 0 0 0 0");
        row("a danger kills before the input", "-..PE", "27R", "died 27 0 0 0 0");
        row("the tick before that is in time", "-..PE", "26R", "won 26 1 0 0 1990");
        row("walking into a danger on a coin", "-.c./##PE", "20U", "died 20 1 0 0 0");
        row("a jump costs no move", "Pv#vE", "20R 21V3,0 22R", "won 22 2 0 0 1980");
        row("walking off a vent", "vPvE", "20R 21R", "won 21 2 0 0 1980");
        row("jumping onto a danger", "Pv#-.vE", "20R 21V5,0", "died 21 1 0 0 0");
    }

    void runsEnd() {
        QFETCH(const QString, board);
        QFETCH(const QString, inputs);
        QTEST(endingOf(drawnLevel(board.split('/')), typedReplay(inputs)), "ending");
    }

    void anIllegalReplayIsRefusedByItsInput() {
        const Level level = drawnLevel({"Pv#vE"});
        const QList<std::pair<QString, QString>> cases{
            {"19R", "Input 1, at tick 19, is inside the preview"},
            {"20R 20L", "Input 2, at tick 20, does not come after"},
            {"20X", "Input 1 is not U, D, L, R"},
            {"20R 21V", "Input 2 is not U, D, L, R"},
            {"20R1,1", "Input 1 is not U, D, L, R"},
            {"20V3,0", "Input 1, at tick 20, is not a jump"},
            {"20R 21V1,0", "Input 2, at tick 21, is not a jump"},
            {"20R 21V4,0", "Input 2, at tick 21, is not a jump"},
            {"20R 21V-9,2000000000", "Input 2, at tick 21, is not a jump"},
            {"144001R", "The replay is longer than"},
        };
        for (const auto& [inputs, message] : cases)
            QCOMPARE(endingOf(level, typedReplay(inputs)).left(message.size()), message);
        QVERIFY(endingOf(level, {.mode = "dungeon"}).contains("dungeon"));
        QVERIFY(endingOf(level, {.mode = "puzzle", .rules = 2}).contains("rules 2"));
        QVERIFY(endingOf(drawnLevel({"..E"}), typedReplay("20R")).contains("no start"));
    }

    void playingGoesOnToALaterEndTick() {
        Replay replay = typedReplay("30R");
        replay.endTick = 75;
        QCOMPARE(endingOf(drawnLevel({"P.E"}), replay), "playing 75 1 0 2 0");
        replay.endTick = 25;
        QCOMPARE(endingOf(drawnLevel({"P.E"}), replay), "playing 30 1 0 0 0");
    }

    void dangersStep_data() {
        QTest::addColumn<QStringList>("frames");
        const auto row = [](const char* name, const QString& frames) { QTest::newRow(name) << frames.split(' '); };
        row("turning at the edge", "-.. .-. ..- .-. -.. .-.");
        row("turning at bomb and exit", "Es.* E.s* Es.* E.s*");
        row("over coins and vents", "fcv .fv .cf .fv");
        row("down first", "./|/. ././| ./|/. |/./.");
        row("boxed in", "#-# #-# #-#");
        row("the first in reading order is blocked by one yet to move", ".-s.. -..s. .-..s");
        row("the first in reading order takes the crossing", ".|./-../... .../-|./... .../-../.|.");
    }

    void dangersStep() {
        QFETCH(const QStringList, frames);
        const Level level = drawnLevel(frames.first().split('/'));
        for (int tick = 0; tick < frames.size() * puzzle::ticksPerPhase; ++tick) {
            Grid grid = level.grid;
            for (const Mover& mover : puzzle::game().preview->moversAt(level, 0))
                grid.set(mover.cell, puzzle::Empty);
            for (const Mover& mover : puzzle::game().preview->moversAt(level, tick))
                grid.set(mover.cell, mover.tile);
            QCOMPARE(rowsOf(grid).join('/'), frames[tick / puzzle::ticksPerPhase]);
        }
    }

    void aCrowdOfDangersStaysInReadingOrder() {
        Random random(3);
        Level level = puzzle::game().blankLevel(Difficulty::Custom, {20, 20});
        for (int index = 0; index < level.grid.cellCount(); index += random.between(1, 5))
            level.grid.set(index, random.chance(50) ? puzzle::SawHorizontal : puzzle::SawVertical);
        const puzzle::Board board(plainLevel(level));
        puzzle::Dangers dangers(board);
        for (int phase = 0; phase < 200; ++phase) {
            dangers.step(board);
            QVERIFY(std::is_sorted(dangers.all().begin(), dangers.all().end(),
                                   [](const auto& first, const auto& second) { return first.cell < second.cell; }));
        }
    }

    void patrolsRunFromStopToStop() {
        const QList<QLine> expected{{1, 0, 4, 0}, {0, 0, 0, 1}};
        QCOMPARE(puzzle::game().preview->patrols(drawnLevel({"#-c-.*", "|P..#E"})).first(), expected.first());
        QCOMPARE(puzzle::game().preview->patrols(drawnLevel({"#-c-.*", "|P..#E"})).size(), 2);
        QCOMPARE(puzzle::game().preview->patrols(drawnLevel({"|", ".", "E"})), {expected.last()});
    }

    void theScoreIsMultipliedInIntegers() {
        QList<int> byPreview;
        for (int seconds = 1; seconds <= 10; ++seconds)
            byPreview << puzzle::Score{.difficulty = Difficulty::Easy, .previewSeconds = seconds}.total();
        QCOMPARE(byPreview, QList({2000, 1600, 1400, 1300, 1250, 1200, 1150, 1100, 1050, 1000}));
        QList<int> byDifficulty;
        for (const Difficulty difficulty : allDifficulties)
            byDifficulty << puzzle::Score{2, 13, 4, difficulty, 7}.total();
        QCOMPARE(byDifficulty, QList({1296, 1620, 1944, 1296}));
    }

    void medalsGoByMeritEvenBelowZero() {
        const RunResult par{.outcome = Outcome::Won, .merit = -500};
        const auto medalAt = [&](int merit) {
            return puzzle::game().rules->medal({Outcome::Won, 0, 0, 0, merit}, par);
        };
        QCOMPARE(medalAt(-400), Medal::Gold);
        QCOMPARE(medalAt(-510), Medal::Gold);
        QCOMPARE(medalAt(-511), Medal::Silver);
        QCOMPARE(medalAt(-610), Medal::Silver);
        QCOMPARE(medalAt(-611), Medal::Bronze);
        QCOMPARE(puzzle::game().rules->medal({.outcome = Outcome::Died}, par), Medal::None);
    }

    /// Rules 1 are released: these must never change.
    void goldenReplaysEndAsTheyAlwaysHave() {
        const Level crossroads = drawnLevel(
            {"P.F##..c", "...##...", "f.......", "##.c#.##", "##.#c.##", "....f...", "...##F..", "c..##..E"});
        QCOMPARE(
            endingOf(
                crossroads,
                typedReplay(
                    "80R 84R 88D 92D 96R 100D 104U 108R 112R 116R 120R 124U 128U 132L 136L 140D 144D 148D 152D 156L "
                    "160D 164L 168L 172L 176L 180D 184D 188R 192U 207R 211U 215R 219R 223R 227R 231R 235D 239D")),
            "won 239 38 4 7 2990");
        const Level telltale = drawnLevel(
            {"P...#c.c", ".-.*#.v.", "....####", "#*...s..", "v..#...c", "..f...*.", ".#*.c...", "c...*..E"}, 5);
        QCOMPARE(endingOf(telltale,
                          typedReplay(
                              "100R 104R 108D 112D 116D 120D 124L 128L 132V6,1 136R 140U 144L 148L 152R 156D 160V0,4 "
                              "171D 175D 179D 183R 187R 191R 195U 199R 203R 207R 211R 215U 219U 223D 227D 231D")),
                 "won 231 30 5 6 2090");
    }
};

LC_TEST_SUITE(PuzzleRulesTest);

} // namespace lc::test

#include "puzzle_rules_test.moc"
