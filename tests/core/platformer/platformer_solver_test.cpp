#include "core/level/validation.h"
#include "tests/core/platformer/test_levels.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>

namespace lc::test {

class PlatformerSolverTest : public QObject {
    Q_OBJECT

private slots:
    void eachBuiltInLevelIsWonWithEverythingInIt() {
        const QStringList paths = builtInPlatformers();
        QCOMPARE(paths.size(), 8);
        for (const QString& path : paths) {
            const Level level = readFile(path)->levels.first();
            const RunResult par = findPar(platformer::game(), level).value_or(RunResult());
            QVERIFY2(par.won() && par.figures["collected"] == par.figures["total"], qPrintable(path));
            QVERIFY(platformer::game().schema->check(level).isEmpty());
        }
    }

    void goldenReplaysEndAsReleased() {
        QList<std::pair<int, int>> ends;
        for (const QString& path : builtInPlatformers()) {
            const Level level = readFile(path)->levels.first();
            const Result<ReadContents> golden =
                readFile(LC_SOURCE_DIR "/tests/data/platformer/" + QFileInfo(path).fileName());
            LC_VERIFY_OK(golden);
            const Result<RunResult> result = platformer::game().rules->play(level, golden->replay.value_or(Replay()));
            LC_VERIFY_OK(result);
            ends.append({result->tick, result->score});
        }
        QCOMPARE(ends, (QList<std::pair<int, int>>{{487, 1204},
                                                   {967, 1228},
                                                   {808, 1224},
                                                   {972, 1338},
                                                   {882, 1297},
                                                   {582, 1982},
                                                   {1117, 2464},
                                                   {1653, 2646}}));
    }

    void theBuiltInLevelsNeedWhatTheyTeach() {
        const auto verdictWithout = [](int number, const char* list) {
            Level level = readFile(builtInPlatformers().at(number - 1))->levels.first();
            level.properties.remove(list);
            return validate(platformer::game(), level, Budget::ofSteps(3'000'000)).solution.verdict;
        };
        QVERIFY(verdictWithout(3, "movingPlatforms") != Verdict::Winnable);
        QVERIFY(verdictWithout(4, "movingPlatforms") != Verdict::Winnable);
        QVERIFY(verdictWithout(4, "collectibles") != Verdict::Winnable);
        QCOMPARE(verdictWithout(1, "collectibles"), Verdict::Winnable);
    }

    void saysUnwinnableOnlyWithProof_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("walled off") << QByteArray("..#.\n@.#o\n####") << "cannot be reached";
        QTest::newRow("low passage") << QByteArray("..##.\n@...o\n#####") << "opening is 1 tile high";
        QTest::newRow("lava curtain") << QByteArray("..+.\n@.+o\n####") << "through lava";
        QTest::newRow("too high") << "..o\n" + QByteArray("...\n").repeated(7) + "@..\n###"
                                  << "the highest jump is 4";
        QTest::newRow("no coins") << QByteArray("...\n@..\n###") << "nothing to collect";
        QTest::newRow("no room") << QByteArray("###\n@.o\n###") << "no room";
        QTest::newRow("too far") << levelJson(flatLevel(
                                        "completionTrigger: {x: 900, y: 680, width: 9, height: 9, timeLimit: 2}"))
                                 << "time limit";
    }

    void saysUnwinnableOnlyWithProof() {
        QFETCH(QByteArray, text);
        QFETCH(QString, reason);
        const Validation validation = validate(platformer::game(), levelOfText(text));
        Budget budget = Budget::ofSteps(validationSteps);
        QCOMPARE(platformer::game().solver->decide(levelOfText(text), budget).verdict, Verdict::Unwinnable);
        QCOMPARE(validation.problems.size(), 1);
        LC_VERIFY_HOLDS(validation.problems.first().message, reason);
    }

    void decidesEveryBeginnersLevel() {
        QStringList winnable;
        for (const QJsonObject& object : dataLines("verdicts/platformers.jsonl")) {
            const Level level = levelOfText(QJsonDocument(object).toJson());
            const Verdict verdict = validate(platformer::game(), level, Budget::ofSteps(5'000'000)).solution.verdict;
            QVERIFY2(verdict != Verdict::Unknown, qPrintable(level.name));
            if (verdict == Verdict::Winnable)
                winnable.append(level.name);
        }
        QCOMPARE(winnable, (QStringList{"classic pit 4 wide, goal behind", "classic coin just over lava 5",
                                        "athletic pit 16 wide, goal behind", "athletic gap one tile high",
                                        "athletic plain, monster and drip"}));
    }

    void findsACoinOnTheHighestRowThatAJumpReaches() {
        QVERIFY(validate(platformer::game(), levelOfText("..o\n" + QByteArray("...\n").repeated(4) + "@..\n###"))
                    .isValid());
    }

    void aFailedSearchIsUnknownAndMarksWhatItMissed() {
        // The proof lets the platform be anywhere on its way at once, and it is too slow for that.
        const Level level =
            platformerOfText("{playerStart: {x: 40, y: 676}, ground: {width: 100, height: 50, y: 725},"
                             "collectibles: [{x: 60, y: 680}, {x: 1584, y: 680}], completionTrigger: {timeLimit: 20},"
                             "movingPlatforms: [{x: 150, y: 600, width: 64, height: 16, "
                             "movement: {type: 'path', points: [{x: 1500, y: 600}], speed: 1}}]}");
        const Solution solution = validate(platformer::game(), level, Budget::ofSteps(500'000)).solution;
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QCOMPARE(solution.cells, QList{QPoint(49, 21)});
    }

    void fetchesACoinBeforeADropWithNoWayBack() {
        const Level level =
            levelOfText("........................\n....@..................o\n#..#####################\n" +
                        QByteArray("#..#\n").repeated(8) + "#oo#\n####");
        QVERIFY(validate(platformer::game(), level).isValid());
    }

    void parHasATrailThatEndsAtTheWin() {
        const Level level =
            flatLevel("completionTrigger: {x: 600, y: 680, width: 40, height: 40}, collectibles: [{x: 20, y: 400}]");
        Budget budget = Budget::ofSteps(parSteps);
        const SolverReport insight =
            platformer::game().solver->study(level, {"platformer", 1, {{60, "R"}}, 900}, budget);
        QCOMPARE(insight.par.result.figures["collected"], 1);
        QCOMPARE(insight.trail.size(), insight.par.result.tick + 1);
        QVERIFY(std::abs(insight.trail.last().x() * 32 - 600) <= 20);
        QCOMPARE(platformer::game().rules->medal(insight.par.result, insight.par.result), Medal::Gold);
        QCOMPARE(platformer::game().rules->medal({.outcome = Outcome::Won, .merit = 700}, insight.par.result),
                 Medal::Bronze);
    }

    void generatedLevelsAreValidAndAsReleased() {
        QCryptographicHash hash(QCryptographicHash::Md5);
        for (const GeneratorKind& kind : platformer::game().generator->kinds()) {
            for (quint32 seed = 0; seed < 40; ++seed) {
                GeneratorRequest request{kind.id, seed, allDifficulties.at(seed % 4)};
                if (seed >= 20)
                    request.size = QSize(static_cast<int>(seed), static_cast<int>(seed) - 6);
                const Result<Level> level = platformer::game().generator->generate(request);
                LC_VERIFY_OK(level);
                QVERIFY2(validate(platformer::game(), *level).isValid(), qPrintable(level->name));
                hash.addData(levelJson(*level));
            }
        }
        QCOMPARE(hash.result().toHex(), "a84cd0d1a9ceba91c2aa8113c86f3670");
    }
};

LC_TEST_SUITE(PlatformerSolverTest);

} // namespace lc::test

#include "platformer_solver_test.moc"
