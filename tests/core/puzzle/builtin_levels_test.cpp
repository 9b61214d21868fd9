#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/level/validation.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>

namespace lc::test {

class BuiltinLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsValidAndWonWithEveryCoinAtAPersonsPace_data() {
        QTest::addColumn<int>("index");
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(":/levels").entryInfoList({"*.json"}, QDir::Files, QDir::Name);
        QCOMPARE(files.size(), 12);
        for (int index = 0; index < files.size(); ++index)
            QTest::newRow(qPrintable(files[index].baseName())) << index << files[index].filePath();
    }

    void eachIsValidAndWonWithEveryCoinAtAPersonsPace() {
        QFETCH(const int, index);
        QFETCH(const QString, path);
        const QJsonObject json = QJsonDocument::fromJson(contentsOf(path)).object();
        QCOMPARE(json["id"].toString(), QString::asprintf("builtin-%02d", index + 1));
        QVERIFY(!json["description"].toString().isEmpty());
        const Level level = caseLevel({{"level", json}});
        QCOMPARE(level.difficulty, allDifficulties.at(index / 4));

        const Validation validation = validate(puzzle::game(), level);
        QVERIFY(validation.isValid());
        Budget budget = Budget::ofSteps(parSteps);
        QCOMPARE(puzzle::game().solver->unreachable(level, budget).cells, {});
        const SolverReport insight = puzzle::game().solver->study(level, validation.solution.replay, budget);
        QVERIFY(insight.par.optimal && winsAsClaimed(level, insight.par, puzzle::humanPace));
        QCOMPARE(insight.par.result.figures["coins"].toInt(), level.grid.find(puzzle::Coin).size());
        QCOMPARE(insight.estimate.value().band, level.difficulty);
        // Gold must not take a long wait for one lucky moment.
        QVERIFY(insight.route.first().waitTicks <= 10 * puzzle::ticksPerSecond);
    }
};

LC_TEST_SUITE(BuiltinLevelsTest);

} // namespace lc::test

#include "builtin_levels_test.moc"
