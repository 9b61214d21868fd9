#include "core/engine/random.h"
#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/rules/known_map.h"
#include "core/level/validation.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/suite.h"

#include <QSet>

namespace lc::dungeon {

using test::drawnDungeon;
using test::dungeonReplay;

/// The rules, and the solver on painted dungeons.
class DungeonRulesTest : public QObject {
    Q_OBJECT

    static Run after(const Level& level, const QString& moves) {
        return playDirections(boardOf(level), *directionsOf(dungeonReplay(moves)));
    }

    static Solution decided(const Level& level, qint64 steps = validationSteps) {
        Budget budget = Budget::ofSteps(steps);
        return game().solver->decide(level, budget);
    }

    /// Every step from every state, with none of the solver's shortcuts.
    static bool winsByBruteForce(const Level& level) {
        std::vector<Run> open{Run(boardOf(level))};
        QSet<QList<int>> met;
        while (!open.empty()) {
            const Run run = open.back();
            open.pop_back();
            for (const Direction way : allDirections) {
                Run next = run;
                next.step(way);
                if (next.outcome() == Outcome::Won)
                    return true;
                QList<int> state{next.cell(), next.hero().health};
                for (const EntityState& wear : next.entities())
                    state.append(wear.left * 1000 + wear.exchanges);
                if (!next.isOver() && !met.contains(state)) {
                    met.insert(state);
                    open.push_back(next);
                }
            }
        }
        return false;
    }

private slots:
    void anExchangeRollsWithinTheRangesAndADeadEnemyDoesNotAnswer() {
        QSet<int> dealt;
        QSet<int> taken;
        for (quint32 seed = 0; seed < 100; ++seed) {
            Run run = after(drawnDungeon({"P1."}, seed), {});
            Events events;
            for (events = run.step(Direction::Right); !events.killed; events = run.step(Direction::Right)) {
                dealt.insert(events.dealt);
                taken.insert(events.taken);
            }
            QCOMPARE(events.taken, 0);
            QCOMPARE(run.place(), QPoint(0, 0));
            QCOMPARE(run.hero().experience, 2);
            QVERIFY(run.step(Direction::Right).stepped);
        }
        QCOMPARE(dealt, QSet<int>({3, 4, 5, 6}));
        QCOMPARE(taken, QSet<int>({2, 3, 4, 5, 6}));
    }

    void noEnemyOrWallCanBeWalkedThrough() {
        Random random(7);
        int blows = 0;
        for (quint32 seed = 0; seed < 100; ++seed) {
            Run run = after(drawnDungeon({"1.w#2", "w.P.1", "3w+hB", "a#1.w"}, seed), {});
            while (!run.isOver() && run.tick() < 300) {
                const Direction way = random.pick(allDirections);
                const QPoint from = run.place();
                const Tile ahead = run.tileAt(run.board().beside(run.cell(), way));
                blows += run.step(way).dealt > 0 ? 1 : 0;
                QCOMPARE(run.place(), isEnemy(ahead) || ahead == Wall ? from : from + offsetOf(way));
            }
        }
        QVERIFY(blows > 500);
    }

    void pacingChangesNoRoll() {
        const Level level = drawnDungeon({".P2"});
        QCOMPARE(after(level, "LRLRURRR").hero(), after(level, "RRR").hero());
    }

    void aPotionWaitsUntilTheHeroIsHurt() {
        const Level level = drawnDungeon({"Ph.2"});
        const Run passed = after(level, "RRR");
        QVERIFY(passed.hero().isHurt());
        QCOMPARE(passed.tileAt(passed.board().cellOf({1, 0})), Potion);
        const Run healed = after(level, "RRRL");
        QCOMPARE(healed.hero().health, 30);
        QCOMPARE(healed.tileAt(healed.cell()), Empty);
    }

    void gearAndLevelsMakeTheHeroStronger() {
        const Hero armed = after(drawnDungeon({"Pwwaaa"}), "RRRRR").hero();
        QCOMPARE(armed.damage(), (Range{5, 12}));
        QCOMPARE(armed.damageFrom(statsOf(Monster1)), (Range{1, 3}));

        Run run = after(drawnDungeon({"Pwwww2"}), "RRRRR");
        QVERIFY(run.hero().isHurt());
        while (!run.step(Direction::Right).killed)
            QVERIFY(!run.isOver());
        QCOMPARE(run.hero().level, 2);
        QCOMPARE(run.hero().health, 36);
    }

    void theEndStopsTheRunAndOnlyAWinScores() {
        const RunResult died = *game().rules->play(drawnDungeon({"PB."}), dungeonReplay(QString(40, 'R')));
        QCOMPARE(died.outcome, Outcome::Died);
        QVERIFY(died.tick <= 6);
        QCOMPARE(died.score, 0);
        QCOMPARE(died.figures, QJsonObject({{"health", 0}, {"heroLevel", 1}, {"kills", 0}}));

        const Level level = drawnDungeon({'P' + QString(20, 'w') + QString(12, 'a') + 'B'});
        const RunResult won = *game().rules->play(level, dungeonReplay(QString(60, 'R')));
        QVERIFY(won.won());
        QCOMPARE(won.score, 10'000 - 2 * won.tick + 20 * won.figures["health"].toInt());
        QCOMPARE(game().rules->play(level, dungeonReplay("UU" + QString(60, 'R')))->score, won.score - 4);
    }

    void illegalReplaysAreRefused() {
        const Level level = drawnDungeon({"P.B"});
        QVERIFY(game().rules->play(level, dungeonReplay("RV")).message().contains("Input 2 must be"));
        QVERIFY(game().rules->play(level, {modeId, 1, {{0, "R"}}}).message().contains("from 1"));
        QVERIFY(game().rules->play(level, {modeId, 1, {{1, "R"}, {3, "R"}}}).message().contains("turn 3"));
        QVERIFY(game().rules->play(level, {"puzzle"}).message().contains("puzzle"));
    }

    void sightReachesFiveCellsAndRemembers() {
        Run run = after(drawnDungeon({"P....h1.....", "............", "............", "............"}), {});
        KnownMap known(run);
        QCOMPARE(known.tileAt(QPoint(5, 0)), Potion);
        QCOMPARE(known.tileAt(QPoint(4, 3)), Empty);
        QCOMPARE(known.tileAt(QPoint(5, 1)), Unseen);
        QCOMPARE(known.tileAt(QPoint(6, 0)), Unseen);
        run.step(Direction::Right);
        QCOMPARE(known.reveal(run), std::vector{run.board().cellOf({6, 0})});
        run.step(Direction::Left);
        QVERIFY(known.reveal(run).empty());
        QCOMPARE(known.tileAt(QPoint(6, 0)), Monster1);
    }

    void theOddsAreThoseOfTheDice() {
        constexpr int fights = 3000;
        int wins = 0;
        for (quint32 seed = 0; seed < fights; ++seed)
            wins += after(drawnDungeon({"Pw2"}, seed), QString(12, 'R')).kills();
        const FightOdds odds = oddsOf({.weapons = 1}, statsOf(Monster2), statsOf(Monster2).health);
        QVERIFY(odds.winPercent > 10 && odds.winPercent < 90);
        QVERIFY(std::abs(odds.winPercent - 100 * wins / fights) <= 3);
        QCOMPARE(oddsOf({}, statsOf(Monster1), 14).winPercent, 100);
        QCOMPARE(oddsOf({}, statsOf(Boss), 160).winPercent, 0);
    }

    void problemsAreNamed() {
        const auto codes = [](const QString& row) {
            QStringList found;
            for (const Problem& problem : validate(game(), drawnDungeon({row})).problems)
                found.append(problem.code);
            return found.join(' ');
        };
        QCOMPARE(codes("..."), "player-count boss-count");
        QCOMPARE(codes("P.."), "boss-count");
        QCOMPARE(codes("P#B"), "unwinnable");
        QVERIFY(decided(drawnDungeon({"P#B"})).reason.contains("Walls"));
        QVERIFY(decided(drawnDungeon({"P.Bwwwwwwwwwwwwaaaaaaaaaaaa"})).reason.contains("The dragon deals at least"));
        QVERIFY(decided(drawnDungeon({"P3wwwwwwwwwwwwaaaaaaaaaaaaB"})).reason.contains("This ogre bars the way"));
        QCOMPARE(decided(drawnDungeon({"P3wwwwwwwwwwwwaaaaaaaaaaaaB"}), 5).verdict, Verdict::Unknown);
    }

    void theSolverAgreesWithBruteForce() {
        Random random(11);
        std::array<int, 3> verdicts{};
        for (quint32 seed = 0; seed < 120; ++seed) {
            const int weapons = random.between(5, 9);
            const QString gear = ('P' + QString(weapons, 'w')).leftJustified(random.between(10, 14), 'a');
            std::string signs = "Bhh21w..#";
            random.shuffle(signs);
            const QString room = QString::fromStdString(signs);
            const QString rock(gear.size(), '#');
            const Level level = drawnDungeon({rock + room.left(3), gear + room.mid(3, 3), rock + room.right(3)}, seed);
            const Solution solution = decided(level);
            ++verdicts.at(static_cast<size_t>(solution.verdict));
            if (solution.isWinnable())
                QCOMPARE(*game().rules->play(level, solution.replay), solution.result);
            else
                QVERIFY2(!winsByBruteForce(level), qPrintable(QString::number(seed)));
        }
        QCOMPARE(verdicts[static_cast<size_t>(Verdict::Unknown)], 0);
        QVERIFY(verdicts[static_cast<size_t>(Verdict::Winnable)] >= 15);
        QVERIFY(verdicts[static_cast<size_t>(Verdict::Unwinnable)] >= 15);
    }
};

LC_TEST_SUITE(DungeonRulesTest)

} // namespace lc::dungeon

#include "dungeon_rules_test.moc"
