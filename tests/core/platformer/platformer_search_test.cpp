#include "core/level/validation.h"
#include "tests/core/platformer/test_levels.h"
#include "tests/support/platformer_cases.h"

namespace lc::test {

class PlatformerSearchTest : public QObject {
    Q_OBJECT

    static Solution decided(const Level& level, qint64 steps) {
        Budget budget = Budget::ofSteps(steps);
        return platformer::game().solver->decide(level, budget);
    }

    static QRectF reachOf(const QStringList& rows, const QString& physics, QPointF place) {
        QPolygonF points;
        for (const QList<QPointF>& line : platformer::game().preview->reachFrom(drawnPlatformer(rows, physics), place))
            points += line;
        return points.boundingRect();
    }

    static QStringList skyOver(const QString& floor) { return QStringList(24, QString(floor.size(), '.')) << floor; }

    static int ratingOf(const Level& level) {
        Budget budget = Budget::ofSteps(400'000);
        const SolverReport report = platformer::game().solver->study(level, decided(level, parSteps).replay, budget);
        return report.estimate && !report.estimate->reasons.isEmpty() ? report.estimate->rating : -1;
    }

private slots:
    void aLevelIsWonWithItsPieceAndNotWithout() {
        for (const PlatformerCase& each : platformerCases("one-piece.txt")) {
            const Solution with = decided(each.level(), 2'000'000);
            QVERIFY2(with.isWinnable() && platformer::game().rules->play(each.level(), with.replay)->won(),
                     qPrintable(each.name));
            QCOMPARE(with.result.figures["respawns"].toInt(), each.swap.startsWith('C') ? 1 : 0);
            QVERIFY2(decided(each.withoutPiece(), parSteps).verdict == Verdict::Unwinnable, qPrintable(each.name));
        }
    }

    void spikesShutAWay() {
        for (const char* physics : {"classic", "athletic"}) {
            QVERIFY(decided(drawnPlatformer({"########", "........", "@......o", "########"}, physics), 100'000)
                        .isWinnable());
            QCOMPARE(
                decided(drawnPlatformer({"########", "........", "@..^^..o", "########"}, physics), parSteps).verdict,
                Verdict::Unwinnable);
        }
    }

    void winsLargeLevelsThatCombinePieces() {
        for (const PlatformerCase& each : platformerCases("combined.txt")) {
            const Solution solution = decided(each.level(), validationSteps / 2);
            QVERIFY2(solution.isWinnable(), qPrintable(each.name));
            QCOMPARE(solution.result.figures["respawns"].toInt(), 0);
        }
    }

    void aCrowdOfWalkersUsesUpTheBudgetInFewTicks() {
        QStringList rows(20, QString(200, '.'));
        rows << "@..............................o" + QString(168, '.') << QString(200, '#');
        QVERIFY(decided(drawnPlatformer(rows), 500'000).isWinnable());
        rows << QString(200, 'w') << QString(200, '#') << QString(200, 'w') << QString(200, '#');
        QCOMPARE(decided(drawnPlatformer(rows), 500'000).verdict, Verdict::Unknown);
        QVERIFY(decided(drawnPlatformer(rows), validationSteps).isWinnable());
    }

    void theReachOfAJumpKnowsThePieces() {
        const QPointF place(30.5, 23.5);
        for (const char* physics : {"classic", "athletic"}) {
            const QRectF plain = reachOf(skyOver(QString(61, '#')), physics, place);
            QVERIFY(reachOf(skyOver(QString(61, '#').replace(30, 1, 'S')), physics, place).top() < plain.top() - 4);
            QVERIFY(reachOf(skyOver(QString(61, '~')), physics, place).width() > 1.4 * plain.width());
            const QRectF belt = reachOf(skyOver(QString(61, '>')), physics, place);
            QVERIFY(belt.right() > plain.right() + 2 && belt.left() >= plain.left());

            QStringList rows = skyOver(QString(61, '#'));
            rows[21].fill('-');
            QVERIFY(reachOf(rows, physics, place).top() <= plain.top());
            rows[21].fill('.');
            rows[20][30] = 'H';
            QCOMPARE(reachOf(rows, physics, {30.5, 20.5}).top(), plain.top() - 3);
        }
    }

    void anArcBreaksAtAPortalAndEndsOverSprings() {
        QStringList rows = skyOver(QString(61, 'S'));
        rows[21][6] = rows[22][50] = 'O';
        const QList<QList<QPointF>> lines = platformer::game().preview->reachFrom(drawnPlatformer(rows), {5.5, 23.5});
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines.last().first().x() > 50);
        for (const QList<QPointF>& line : lines) {
            for (qsizetype at = 1; at < line.size(); ++at)
                QVERIFY(QLineF(line[at - 1], line[at]).length() < 2);
        }
    }

    void playFromHereWorksOnEachKindOfGround() {
        for (const char ground : {'S', '-', '%', '<', '~', 'H', 'U', 'R'}) {
            const Level level =
                drawnPlatformer({".......", ".......", "@.....o", QString("###%1###").arg(ground), "#######"});
            const Result<Level> moved = platformer::game().preview->startingAt(level, {3.5, 2.5});
            LC_VERIFY_OK(moved);
            QVERIFY(runOn(*moved).state().isGrounded);
            QCOMPARE(runOn(*moved).player().centreCell().x(), 3);
        }
    }

    void theRatingRisesWithTheGaps() {
        const auto course = [](int gap) {
            const QString floor = ("###" + QString(gap, '+')).repeated(4) + "###";
            return drawnPlatformer(skyOver(floor).mid(17).mid(0, 6)
                                   << '@' + QString(floor.size() - 2, '.') + 'o' << floor);
        };
        QCOMPARE(ratingOf(course(0)), 1);
        QVERIFY(ratingOf(course(8)) >= ratingOf(course(2)) + 2);
    }
};

LC_TEST_SUITE(PlatformerSearchTest);

} // namespace lc::test

#include "platformer_search_test.moc"
