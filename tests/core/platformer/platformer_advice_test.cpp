#include "core/advice/advise.h"
#include "core/advice/hint.h"
#include "core/advice/improve.h"
#include "core/level/game_advisor.h"
#include "core/level/validation.h"
#include "tests/core/platformer/test_levels.h"
#include "tests/support/drawn_platformer.h"

namespace lc::test {

class PlatformerAdviceTest : public QObject {
    Q_OBJECT

    static Advice adviceOn(const Level& level) {
        Budget first = Budget::ofSteps(1'000'000);
        Budget budget = Budget::ofSteps(5'000'000);
        return advise(platformer::game(), level, platformer::game().solver->decide(level, first), budget);
    }

    static bool areReal(const QList<Suggestion>& suggestions) {
        return !suggestions.isEmpty() && std::ranges::all_of(suggestions, [](const Suggestion& each) {
            return platformer::game().rules->play(each.level, each.win.replay).valueOr({}).won() &&
                   each.win.trail.size() == each.win.length + 1 && !each.title.isEmpty();
        });
    }

    static QStringList underSky(const QStringList& rows) {
        return QStringList(7, QString(rows.first().size(), '.')) + rows;
    }

    static QJsonObject goalAt(int column, int row, int seconds = 0) {
        return {{"completionTrigger",
                 QJsonObject{
                     {"x", column * 32 + 16}, {"y", row * 32}, {"width", 32}, {"height", 64}, {"timeLimit", seconds}}}};
    }

    static RunHint hintAfter(const Level& level, const QList<Input>& inputs, int lastTick) {
        Budget budget = Budget::ofSteps(parSteps);
        return findHint(platformer::game(), level, {"platformer", level.rules, inputs, lastTick}, budget);
    }

private slots:
    void theFirstRepairIsSmallAndNatural_data() {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("title");
        QTest::addColumn<int>("cells");
        QTest::newRow("wide pit") << underSky({"@.................o", "###++++++++++++####"}) << "stepping stone" << 1;
        QTest::newRow("high wall") << underSky(QStringList(5, "....#...") << "@...#..o"
                                                                          << "########")
                                   << "stepping stone" << 1;
        QTest::newRow("closed wall") << QStringList{"...#...", "...#...", "@..#..o", "#######"} << "opening" << 2;
        QTest::newRow("buried coin") << QStringList{"...#####", "...#####", "@..####o", "########"} << "Move" << 2;
        QTest::newRow("no key") << QStringList{".......R..", "@......R.o", "##########"} << "key" << 1;
        QTest::newRow("key behind its door") << QStringList{".......B..", "@......Bbo", "##########"} << "key" << 1;
        QTest::newRow("no switch") << QStringList{".......U..", "@......U.o", "##########"} << "switch" << 1;
        QTest::newRow("monster") << QStringList{"..........", "@.....M..o", "##########"} << "danger" << 1;
        QTest::newRow("no start") << QStringList{".....", "....o", "#####"} << "Start" << 1;
        QTest::newRow("no coin") << QStringList{".....", "@....", "#####"} << "coin" << 1;
    }

    void theFirstRepairIsSmallAndNatural() {
        QFETCH(QStringList, rows);
        QFETCH(QString, title);
        QFETCH(int, cells);
        const Level level = drawnPlatformer(rows);
        const QList<Suggestion> repairs = adviceOn(level).repairs;
        QVERIFY(areReal(repairs));
        LC_VERIFY_HOLDS(repairs.first().title, title);
        QCOMPARE(repairs.first().cells.size(), cells);
        for (const Suggestion& repair : repairs)
            QVERIFY(repair.level.grid.find(platformer::CoinTile).size() >=
                    level.grid.find(platformer::CoinTile).size());
    }

    void aTimeLimitIsRaisedAloneOrWithAnotherRepair() {
        for (const QString& floor : {QString(24, '#'), QString("######++++++++++++######")}) {
            const Level level = drawnPlatformer(underSky({'@' + QString(23, '.'), floor}), "classic", goalAt(22, 7, 1));
            const QList<Suggestion> repairs = adviceOn(level).repairs;
            QVERIFY(areReal(repairs));
            LC_VERIFY_HOLDS(repairs.first().title, "time limit");
            QCOMPARE(repairs.first().cells.size(), floor.contains('+') ? 1 : 0);
        }
    }

    void findsIdlePiecesAndEditsBothWays() {
        const Level level = drawnPlatformer(underSky({".............H..", "..@.......o..H..", "#S##++++########"}));
        const Advice advice = adviceOn(level);
        QCOMPARE(advice.idle, (QList<QPoint>{{13, 7}, {1, 9}}));
        QVERIFY(areReal(advice.harder) && areReal(advice.easier));
        const GameAdvisor& advisor = *platformer::game().advisor;
        const int hardness = advisor.hardnessOf(level, *advice.shortest);
        QVERIFY(advisor.hardnessOf(advice.harder.first().level, advice.harder.first().win) > hardness);
        QVERIFY(advisor.hardnessOf(advice.easier.first().level, advice.easier.first().win) < hardness);
    }

    void aShortcutIsClosedByRequiringTheCoins() {
        const Level level =
            drawnPlatformer(underSky({"..@.........o..o..o..o..", QString(24, '#')}), "classic", goalAt(0, 7));
        const std::optional<Shortcut> shortcut = adviceOn(level).shortcut;
        QVERIFY(shortcut && areReal(shortcut->remedies));
        QCOMPARE(shortcut->remedies.first().win.result.figures["collected"], 4);
    }

    void improvingMakesALevelLongerAndKeepsWhatIsLocked() {
        const Level level = drawnPlatformer(underSky({"@....o..................", QString(24, '#')}));
        ImproveRequest request{.length = 180};
        for (int x = 0; x < 24; ++x)
            request.locked.append(QPoint(x, 8));
        Budget budget = Budget::ofSteps(3'000'000);
        const QList<Suggestion> results = improve(platformer::game(), level, request, budget);
        QVERIFY(areReal(results));
        QVERIFY(std::abs(results.first().win.length - 180) < 30);
        QCOMPARE(results.first().level.grid.find(platformer::Wall).last(24), request.locked);
    }

    void aHintGoesOnFromThePresentState() {
        const Level level = drawnPlatformer({"........R..", "r...@...R.o", "###########"});
        const RunHint hint = hintAfter(level, {{1, "R"}}, 60);
        QVERIFY(hint.solution.isWinnable());
        QCOMPARE(hint.solution.replay.inputs.first(), (Input{1, "R"}));
        QVERIFY(hint.solution.replay.inputs[1].tick > 60);
    }

    void aPitWithNoWayOutIsADeadEndAndAHintRewindsToBeforeIt() {
        const Level level = drawnPlatformer(
            QStringList{"..........", "o.@.......", "#####.####"} + QStringList(7, "#####...##") << "##########");
        QVERIFY(adviceOn(level).deadEnds.contains(QPoint(6, 9)));
        const RunHint hint = hintAfter(level, {{1, "R"}, {27, ""}}, 120);
        QCOMPARE(hint.solution.verdict, Verdict::Unwinnable);
        QVERIFY(hint.rewindTick > 15 && hint.rewindTick < 40);
    }

    void aHintDiesWhereOnlyACheckpointLeadsBack() {
        const QStringList rows = QStringList{"..........", "o.@C......", "#####.####"} + QStringList(7, "#####...##")
                                 << "#######+##";
        const RunHint hint = hintAfter(drawnPlatformer(rows), {{1, "R"}, {27, ""}}, 120);
        QVERIFY(hint.solution.isWinnable());
        QCOMPARE(hint.solution.result.figures["respawns"], 1);
    }
};

LC_TEST_SUITE(PlatformerAdviceTest);

} // namespace lc::test

#include "platformer_advice_test.moc"
