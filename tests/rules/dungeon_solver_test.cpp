#include "core/games/dungeon/solver/beam_search.h"
#include "core/games/dungeon/solver/bots.h"
#include "core/games/dungeon/solver/decision.h"
#include "core/games/dungeon/solver/planner/fight_planner.h"
#include "core/level/validation.h"
#include "tests/support/small_dungeons.h"
#include "tests/support/suite.h"

#include <QSet>

namespace lc::dungeon {

/// The solver on the pieces of rules 2, its reasons, and that it proves nothing false.
class DungeonSolverTest : public QObject {
    Q_OBJECT

    static Solution verdictOf(const Level& level, qint64 steps = validationSteps) {
        Budget budget = Budget::ofSteps(steps);
        return game().solver->decide(level, budget);
    }

    /// The first row comes after a corridor, and rock lies under the corridor.
    static Level behind(const QString& corridor, QStringList rows, quint32 seed = 1) {
        for (qsizetype row = 0; row < rows.size(); ++row)
            rows[row].prepend(row == 0 ? corridor : QString(corridor.size(), '#'));
        return test::drawnDungeon(rows, seed);
    }

    /// Every step from every state, with none of the solver's shortcuts. Nothing if there are too many states.
    static std::optional<bool> plainSearchWins(const Run& start) {
        std::vector<Run> open{start};
        QSet<QByteArray> met;
        while (!open.empty() && met.size() < 20'000) {
            const Run run = open.back();
            open.pop_back();
            for (const Direction direction : allDirections) {
                Run next = run;
                next.step(direction);
                if (next.outcome() == Outcome::Won)
                    return true;
                std::vector<int> state{next.cell(), next.hero().health, next.isSwitched() ? 1 : 0};
                for (const EntityState& entity : next.entities())
                    state.push_back(entity.left * 1000 + entity.exchanges);
                for (const StalkerState& stalker : next.stalkers())
                    state.insert(state.end(), {stalker.cell, stalker.thing, stalker.isAwake ? 1 : 0});
                const QByteArray key(reinterpret_cast<const char*>(state.data()),
                                     std::ssize(state) * qsizetype{sizeof(int)});
                if (!next.isOver() && !met.contains(key)) {
                    met.insert(key);
                    open.push_back(next);
                }
            }
        }
        return open.empty() ? std::optional(false) : std::nullopt;
    }

    /// Keeps striking more often than not, so that fights end.
    static bool randomPlayWins(const Run& start, Random& random) {
        for (int attempt = 0; attempt < 20; ++attempt) {
            Run run = start;
            Direction direction = Direction::Right;
            while (!run.isOver() && run.tick() < start.tick() + 500) {
                if (run.step(direction).enemy == Empty || random.chance(20))
                    direction = random.pick(allDirections);
            }
            if (run.outcome() == Outcome::Won)
                return true;
        }
        return false;
    }

private slots:
    void aPieceDecidesWhetherALevelCanBeWon_data() {
        QTest::addColumn<QString>("corridor");
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("piece");
        QTest::addColumn<bool>("helps");
        const QString strong = 'P' + QString(20, 'w') + QString(12, 'a');
        const auto add = [](const char* name, const QString& corridor, const QStringList& rows, const QString& piece,
                            bool helps) { QTest::newRow(name) << corridor << rows << piece << helps; };
        add("red key", strong, {"rRB"}, "r", true);
        add("blue key", strong, {"uUB"}, "u", true);
        add("green key", strong, {"gGB"}, "g", true);
        add("door", strong, {"rR.RB"}, "R", false);
        add("switch", strong, {"s.XB"}, "s", true);
        add("raised block", strong, {".XB"}, "X", false);
        add("lowered block", strong, {"s.xXB"}, "x", false);
        add("portal", strong, {"O#O.B"}, "O", true);
        add("trap", strong, {"^^^B"}, "^", false);
        add("chest", strong, {"^^c^B"}, "c", true);
        add("shrine", 'P' + QString(12, 'a') + "hhhhh", {"!B"}, "!", true);
        add("stalker on a switch", strong, {"....XB", "######", "#Ss###"}, "S", true);
        add("stalker in the way", "P", {"SSS" + strong.mid(1) + 'B'}, "S", false);
    }

    void aPieceDecidesWhetherALevelCanBeWon() {
        QFETCH(QString, corridor);
        QFETCH(QStringList, rows);
        QFETCH(QString, piece);
        QFETCH(bool, helps);
        QCOMPARE(verdictOf(behind(corridor, rows)).verdict, helps ? Verdict::Winnable : Verdict::Unwinnable);
        QCOMPARE(verdictOf(behind(corridor, rows.replaceInStrings(piece, "."))).verdict,
                 helps ? Verdict::Unwinnable : Verdict::Winnable);
    }

    void aTrapHelpsByKillingAStalker() {
        const auto withPen = [](const QString& pen) {
            return verdictOf(behind("P", {"....^^^hh" + QString(18, 'w') + QString(12, 'a') + 'B', QString(40, '#'),
                                          pen.leftJustified(40, '#')}))
                .verdict;
        };
        QCOMPARE(withPen("#^^^S"), Verdict::Winnable);
        QCOMPARE(withPen("#...S"), Verdict::Unwinnable);
    }

    void aLossHasItsReasonAndItsCells() {
        const auto told = [](const QStringList& rows) {
            const Solution solution = verdictOf(test::drawnDungeon(rows));
            QString text = solution.reason;
            for (const QPoint cell : solution.cells)
                text += QString(" %1").arg(cell.x());
            return text;
        };
        QCOMPARE(told({"P.RrB"}), "The red door needs a key that lies behind it. 2 3");
        QCOMPARE(told({"PrUB"}), "The blue door bars the way, and there is no blue key. 2");
        QCOMPARE(told({"g#PGB"}), "The green door needs a key that is out of reach. 0 3");
        QCOMPARE(told({"PrR.RB"}), "The keys run out before the boss, whichever doors they open. 1 2 4");
        QCOMPARE(told({"P.XsB"}), "A raised block bars the way, and no switch is in reach. 2 3");
        QCOMPARE(told({"Ps.XxB"}), "Blocks bar the way to the boss, however the switches are used. 4 1");
        QCOMPARE(told({"P.##B"}), "Walls cut the boss off from the start. 4 2 3");
        QVERIFY(told({"O#PO.B"}).startsWith("This portal is in the way"));
        QVERIFY(told({"P^^^wwwwwwwwwwaaaaaaaaB"}).startsWith("The traps on the way take at least 1 more"));
    }

    void theShortfallIsWhatTheDiceGive() {
        for (const auto& [row, enemy] : {std::pair("PB.", Boss), {"P3B", Monster3}}) {
            const Level level = test::drawnDungeon({row});
            int taken = 0;
            for (int exchange = 0, left = statsOf(enemy).health; left > 0; ++exchange) {
                const CombatRolls dice(1, {1, 0}, exchange);
                left -= dice.strike(balance::heroDamage);
                taken += left > 0 ? dice.counterattack(statsOf(enemy).damage) : 0;
            }
            const Solution solution = verdictOf(level);
            QVERIFY2(solution.reason.contains(QString("at least %1 more").arg(taken - 29)),
                     qPrintable(solution.reason));
            QCOMPARE(solution.cells, QList<QPoint>{QPoint(1, 0)});
        }
    }

    /// From the start of a tiny room, and from a few random steps into it. Each proof is asked by itself too, since the
    /// solver leaves them out wherever it finds a win first.
    void noProofIsFalseOnTinyLevels() {
        Random random(5);
        std::array<int, 2> checked{};
        const int count = qMax(150, qEnvironmentVariableIntValue("LEVELCRAFTER_PROPERTY_CASES"));
        for (int seed = 0; seed < count; ++seed) {
            const int weapons = random.between(4, 9);
            const QString corridor = ('P' + QString(weapons, 'w')).leftJustified(random.between(11, 16), 'a');
            const std::vector<std::string> kinds{"rR", "rRR", "sX", "sxX", "OO", "^", "^^", "c", "!",
                                                 "S",  "S",   "h",  "h",   "1",  "2", "w",  "#", "##"};
            std::string signs = "B";
            while (signs.size() < 7)
                signs += random.pick(kinds);
            signs.resize(12, '.');
            random.shuffle(signs);
            const QString room = QString::fromStdString(signs);
            const auto board = boardOf(behind(corridor + "....", {room.left(4), room.mid(4, 4), room.right(4)}, seed));
            QList<Direction> soFar(corridor.size() + 3, Direction::Right);
            for (int steps = seed % 2 * 8; steps > 0; --steps)
                soFar.append(
                    random.pick(std::array{Direction::Right, Direction::Right, Direction::Down, Direction::Up}));
            const Run run = playDirections(board, soFar);
            const std::optional<bool> wins = run.isOver() ? std::nullopt : plainSearchWins(run);
            if (!wins)
                continue;
            ++checked.at(*wins ? 1 : 0);
            const Verdict right = *wins ? Verdict::Winnable : Verdict::Unwinnable;
            const QByteArray name = QString("%1 %2 %3").arg(seed).arg(corridor, room).toUtf8();
            Budget budget = Budget::ofSteps(validationSteps);
            QVERIFY2(decideAfter(board, soFar, Reason::Best, budget).verdict == right, name);
            QVERIFY2(searchEverything(run, budget).verdict == right, name);
            const Verdict planned = suitsPlanner(run, thingsInReach(run)) ? planWin(run, budget).verdict : right;
            QVERIFY2(planned == right || planned == Verdict::Unknown, name);
            QVERIFY2(*wins || !randomPlayWins(run, random), name);
        }
        QVERIFY(checked[0] > count / 6 && checked[1] > count / 6);
    }

    void beginnersLevelsAreDecidedAndNoPlayerWinsOneThatIsProvedLost() {
        Random random(6);
        std::array<int, 3> verdicts{};
        for (quint32 seed = 0; seed < 30; ++seed) {
            const Level level = test::smallDungeon(seed, seed % 2 == 1);
            const auto board = boardOf(level);
            const Solution solution = verdictOf(level, 2'000'000);
            ++verdicts.at(static_cast<size_t>(solution.verdict));
            if (solution.isWinnable())
                QCOMPARE(*game().rules->play(level, solution.replay), solution.result);
            if (solution.verdict != Verdict::Unwinnable)
                continue;
            QVERIFY(!solution.reason.isEmpty() && !solution.cells.isEmpty());
            Budget budget = Budget::ofSteps(200'000);
            QVERIFY(playDirections(board, playCarefully(board, budget)).outcome() != Outcome::Won);
            QVERIFY(searchBeam(board, 6, true, budget).isEmpty());
            QVERIFY(!randomPlayWins(Run(board), random));
        }
        QVERIFY(verdicts[static_cast<size_t>(Verdict::Unknown)] <= 3);
        QVERIFY(verdicts[static_cast<size_t>(Verdict::Winnable)] >= 3);
    }

    void theCarefulBotLeavesAPortalThatAStalkerBlocks() {
        const auto board = boardOf(test::drawnDungeon({"P..OS#########O", "..#############"}));
        Budget budget = Budget::ofSteps(1'000'000);
        QVERIFY(playCarefully(board, budget).size() < 30);
    }

    void theBotsUseThePieces() {
        const QString strong = 'P' + QString(20, 'w') + QString(12, 'a');
        const auto board = boardOf(behind(strong, {"..R.X.O#O.c.S...^.B", "r#s################"}));
        Budget budget = Budget::ofSteps(1'000'000);
        QCOMPARE(playDirections(board, playCarefully(board, budget)).outcome(), Outcome::Won);
        QCOMPARE(playDirections(board, rushBoss(board)).outcome(), Outcome::Won);
    }
};

LC_TEST_SUITE(DungeonSolverTest)

} // namespace lc::dungeon

#include "dungeon_solver_test.moc"
