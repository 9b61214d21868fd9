#include "core/advice/advise.h"
#include "core/advice/hint.h"
#include "core/level/game_advisor.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/suite.h"

namespace lc::dungeon {

class DungeonAdvisorTest : public QObject {
    Q_OBJECT

    static inline const QString armoury = 'P' + QString(20, 'w') + QString(12, 'a');

    static Advice adviceOn(const Level& level) {
        Budget budget = Budget::ofSteps(20'000'000);
        return advise(game(), level, game().solver->decide(level, budget), budget);
    }

    static bool isReal(const Suggestion& suggestion) {
        return game().rules->play(suggestion.level, suggestion.win.replay).valueOr({}).won();
    }

    /// A row after the armoury, and another under it.
    static Level withRooms(const QString& first, const QString& second) {
        return test::drawnDungeon({armoury + first, QString(armoury.size(), '#') + second});
    }

private slots:
    void eachFaultGetsItsRepair() {
        const QList<std::pair<QString, QString>> cases{{"..#.B", "Open the wall here"},
                                                       {"..RrB", "Add a key here"},
                                                       {"..X.B", "Add a switch here"},
                                                       {".....", "Put the dragon here"},
                                                       {"^^^hB", "Remove this trap"}};
        for (const auto& [row, title] : cases) {
            const Advice advice = adviceOn(withRooms(row, "#####"));
            QVERIFY2(!advice.repairs.isEmpty(), qPrintable(row));
            QVERIFY(std::ranges::all_of(advice.repairs, isReal));
            QVERIFY2(std::ranges::count(advice.repairs, title, &Suggestion::title) > 0, qPrintable(row));
            QCOMPARE(advice.repairs.first().cells.size(), 1);
        }
    }

    void aHopelessDungeonIsMendedInSeveralCells() {
        const Advice advice = adviceOn(test::drawnDungeon({"P.....#.", "......#.", "......#B"}));
        QVERIFY(!advice.repairs.isEmpty() && isReal(advice.repairs.first()));
    }

    void aWinnableDungeonGetsIdlePiecesAndEditsBothWays() {
        const Level level = withRooms("..r.R.hB", "#u###1##");
        const Advice advice = adviceOn(level);
        QVERIFY(advice.idle.contains(QPoint(armoury.size() + 1, 1)));
        QVERIFY(!advice.idle.contains(QPoint(armoury.size() + 2, 0)));
        QVERIFY(!advice.harder.isEmpty() && !advice.easier.isEmpty());
        QVERIFY(std::ranges::all_of(advice.harder + advice.easier, isReal));
    }

    void deadEndsLieBehindAWastedKeyAndAClosingBlock() {
        const auto deadEnds = [](const QString& row) {
            Budget budget = Budget::ofSteps(100'000);
            return game().advisor->deadEnds(test::drawnDungeon({row}), budget);
        };
        QCOMPARE(deadEnds(".RPrRB"), (QList<QPoint>{{0, 0}, {1, 0}}));
        QCOMPARE(deadEnds("sxP.B"), QList<QPoint>{QPoint(0, 0)});
        QCOMPARE(deadEnds("rRPrRB"), QList<QPoint>());
    }

    void aHintGoesOnOrGoesBack() {
        const Level level = withRooms("r.RB", "#R##");
        const QString walk(armoury.size() + 1, 'R');
        Budget budget = Budget::ofSteps(20'000'000);
        const Replay soFar = test::dungeonReplay(walk, 2);
        const RunHint onward = findHint(game(), level, soFar, budget);
        QVERIFY(onward.solution.isWinnable());
        QCOMPARE(onward.solution.replay.inputs.first(soFar.inputs.size()), soFar.inputs);

        const RunHint back = findHint(game(), level, test::dungeonReplay(walk + "DU", 2), budget);
        QCOMPARE(back.solution.verdict, Verdict::Unwinnable);
        QCOMPARE(back.rewindTick, std::optional(static_cast<int>(walk.size())));
    }
};

LC_TEST_SUITE(DungeonAdvisorTest)

} // namespace lc::dungeon

#include "dungeon_advisor_test.moc"
