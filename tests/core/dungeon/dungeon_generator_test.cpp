#include "core/games/dungeon/generator.h"
#include "core/games/dungeon/rules/known_map.h"
#include "core/games/dungeon/solver/bots.h"
#include "core/level/validation.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

namespace lc::dungeon {

class DungeonGeneratorTest : public QObject {
    Q_OBJECT

    static QList<QPoint> joinedTo(QPoint start, Grid grid, bool throughDoors) {
        QList<QPoint> cells{start};
        grid.set(start, Wall);
        for (qsizetype next = 0; next < cells.size(); ++next) {
            for (const Direction way : allDirections) {
                const QPoint cell = cells[next] + offsetOf(way);
                if (grid.at(cell) == Wall)
                    continue;
                if (grid.at(cell) != Door || throughDoors)
                    cells.append(cell);
                grid.set(cell, Wall);
            }
        }
        return cells;
    }

    static void checkLair(const Grid& grid) {
        const QList<QPoint> bossCell = joinedTo(grid.find(Boss).first(), grid, false);
        QRect bounds;
        int doors = 0;
        for (const QPoint cell : bossCell) {
            QVERIFY(grid.at(cell) == Empty || grid.at(cell) == Boss);
            bounds |= QRect(cell, cell);
            for (const Direction way : allDirections)
                doors += grid.at(cell + offsetOf(way)) == Door ? 1 : 0;
        }
        QCOMPARE(bossCell.size(), bounds.width() * bounds.height());
        QCOMPARE(doors, 1);
    }

    static QList<Direction> carefulWays(const Level& level) {
        Budget budget = Budget::ofSteps(validationSteps);
        return playCarefully(boardOf(level), budget);
    }

private slots:
    void everyDungeonHoldsItsPromises_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("seeds");
        QTest::newRow("usual") << QSize(100, 100) << 60;
        QTest::newRow("smallest") << QSize(24, 24) << 90;
        QTest::newRow("odd") << QSize(61, 33) << 30;
        QTest::newRow("large") << QSize(190, 190) << 3;
    }

    void everyDungeonHoldsItsPromises() {
        QFETCH(const QSize, size);
        QFETCH(const int, seeds);
        for (int round = 0; round < seeds; ++round) {
            const quint32 seed = 0xFFFFFFFFU - static_cast<quint32>(round) * 71'234'567U;
            const Result<GeneratedDungeon> made = generateDungeon({modeId, seed, allDifficulties.at(round % 3), size});
            LC_VERIFY_OK(made);
            const Grid& grid = made->level.grid;
            const auto count = [&grid](Tile tile) { return static_cast<int>(grid.tiles().count(tile)); };
            QVERIFY(game().schema->check(made->level).isEmpty());
            QCOMPARE(joinedTo(grid.find(Start).first(), grid, true).size(), grid.cellCount() - count(Wall));
            QVERIFY(100 * (grid.cellCount() - count(Wall) - count(Door)) >= 35 * grid.cellCount());
            checkLair(grid);

            // Anything placed on something else would be missing here.
            const DungeonContents& wanted = balance::contents.at(round % 3);
            QCOMPARE((std::array{count(Monster1), count(Monster2), count(Monster3)}), wanted.monsters);
            QCOMPARE(count(Weapon), wanted.weapons);
            QCOMPARE(count(Armour), wanted.armour);
            QVERIFY(count(Potion) >= wanted.potions.low && count(Potion) <= wanted.potions.high);

            QVERIFY(game().rules->play(made->level, made->proof)->won());
            QVERIFY(validate(game(), made->level).isValid());
        }
    }

    void aSizeThatCannotWorkIsRefused() {
        for (const QSize size : {QSize(3, 3), QSize(23, 23), QSize(100, 10)})
            QVERIFY(game()
                        .generator->generate({.kind = modeId, .size = size})
                        .message()
                        .contains("too small for a dungeon"));
        QVERIFY(game().generator->generate({.kind = modeId, .size = QSize(513, 100)}).message().contains("too large"));
        Cancellation stop;
        stop.cancel();
        QVERIFY(!game().generator->generate({.kind = modeId}, stop));
    }

    /// If this fails, released dungeons and replays have changed. Add a new version instead.
    void generator1AndRules1StayAsReleased() {
        const QList<QJsonObject> lines = test::dataLines("dungeon_golden.jsonl");
        QCOMPARE(lines.size(), 6);
        for (const QJsonObject& golden : lines) {
            const int side = golden["size"].toInt();
            const Level level =
                *game().generator->generate({modeId, static_cast<quint32>(golden["seed"].toInteger()),
                                             *difficultyFromId(golden["difficulty"].toString()), QSize(side, side)});
            const QByteArrayView tiles(level.grid.tiles().constData(), level.grid.cellCount());
            QCOMPARE(QString(QCryptographicHash::hash(tiles, QCryptographicHash::Sha256).toHex()),
                     golden["tiles"].toString());
            const RunResult result = *game().rules->play(level, test::dungeonReplay(golden["moves"].toString()));
            QCOMPARE(result.tick, golden["tick"].toInt());
            QCOMPARE(result.score, golden["score"].toInt());
            QCOMPARE(result.figures, golden["figures"].toObject());
        }
    }

    void theCarefulBotKnowsNeitherTheFogNorTheDice() {
        const Level level = *game().generator->generate({modeId, 5});
        const QList<Direction> ways = carefulWays(level);
        Run run(boardOf(level));
        KnownMap known(run);
        for (const Direction way : ways.first(150)) {
            run.step(way);
            known.reveal(run);
        }
        Level other = level;
        for (int cell = 0; cell < level.grid.cellCount(); ++cell) {
            if (known.tileAt(level.grid.cellAt(cell)) == Unseen)
                other.grid.set(cell, cell % 50 == 0 ? Weapon : Empty);
        }
        QCOMPARE(carefulWays(other).first(150), ways.first(150));

        Run untilFight(boardOf(level));
        while (untilFight.step(ways.at(untilFight.tick())).enemy == Empty) {
        }
        QCOMPARE(carefulWays(game().schema->withSetting(level, seedKey, 6)).first(untilFight.tick()),
                 ways.first(untilFight.tick()));
    }

    void aStudyGivesParItsRouteAndAnEstimate() {
        const GeneratedDungeon made = *generateDungeon({modeId, 3, Difficulty::Easy});
        Budget budget = Budget::ofSteps(parSteps);
        const SolverReport insight = game().solver->study(made.level, made.proof, budget);
        QVERIFY(insight.par.result.score > game().rules->play(made.level, made.proof)->score);
        QCOMPARE(*game().rules->play(made.level, insight.par.replay), insight.par.result);
        QCOMPARE(insight.route.last().cell, insight.par.result.cell);
        QVERIFY(insight.estimate);
        QCOMPARE(insight.estimate->band, Difficulty::Easy);
        QCOMPARE(game().rules->medal(insight.par.result, insight.par.result), Medal::Gold);
    }
};

LC_TEST_SUITE(DungeonGeneratorTest)

} // namespace lc::dungeon

#include "dungeon_generator_test.moc"
