#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules/board.h"
#include "core/level/validation.h"
#include "tests/support/mechanic_need.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>

namespace lc::test {

/// The worlds after the first, whose levels have their own suite.
class BuiltinWorldsTest : public QObject {
    Q_OBJECT

    static QList<QJsonObject> filesOf(const Campaign& world) {
        QList<QJsonObject> files;
        for (const QFileInfo& file : QDir(":/levels/" + world.id).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
            files.append(QJsonDocument::fromJson(contentsOf(file.filePath())).object());
        return files;
    }

private slots:
    void eachIsValidHasParAndNeedsItsWorldsMechanic_data() {
        QTest::addColumn<QString>("world");
        QTest::addColumn<QJsonObject>("json");
        for (const Campaign& world : puzzle::game().traits.campaigns.sliced(1)) {
            int number = 0;
            for (const QJsonObject& json : filesOf(world))
                QTest::addRow("%s%02d", qPrintable(world.levelPrefix()), ++number) << world.id << json;
            QVERIFY2(number >= 4, qPrintable(world.id));
        }
    }

    void eachIsValidHasParAndNeedsItsWorldsMechanic() {
        QFETCH(const QString, world);
        QFETCH(const QJsonObject, json);
        QCOMPARE(json["id"].toString(), QTest::currentDataTag());
        QVERIFY(!json["description"].toString().isEmpty());
        const Level level = caseLevel({{"level", json}});
        QVERIFY(level.difficulty != Difficulty::Custom);

        const Validation validation = validate(puzzle::game(), level);
        QVERIFY(validation.isValid());
        Budget budget = Budget::ofSteps(parSteps);
        const Solution par = puzzle::game().solver->study(level, validation.solution.replay, budget).par;
        QVERIFY(winsAsClaimed(level, par, puzzle::humanPace));
        // One input for each step of the dangers is less than half of a person's pace.
        QVERIFY(fewestInputsAtPace(level, puzzle::ticksPerPhase));

        const QHash<QString, QStringList> wider{{"pits", {"pits", "cracks"}},
                                                {"keys", {"keys", "coins"}},
                                                {"chasers", {"chasers", "plates", "lasers"}},
                                                {"finale", {"crates", "keys", "lasers"}}};
        QVERIFY(std::ranges::any_of(wider.value(world, {world}),
                                    [&](const QString& mechanic) { return needsMechanic(level, mechanic); }));
        // Where a chaser need not be lured from its place, it has to hold the plate or stop the beam.
        if (world == "chasers" && !needsMechanic(level, world)) {
            Level alone = level;
            alone.grid.set(level.grid.find(puzzle::Chaser).first(), puzzle::Empty);
            QVERIFY(!fewestInputsAtPace(alone, 1));
        }
    }

    void everyKindOfTileIsMetAndNoNameRepeats() {
        QSet<Tile> met;
        QSet<QString> names;
        int count = 0;
        for (const Campaign& world : puzzle::game().traits.campaigns) {
            for (const QJsonObject& json : filesOf(world)) {
                const Level level = caseLevel({{"level", json}});
                for (const Tile tile : level.grid.tiles())
                    met << puzzle::thingOf(tile) << puzzle::groundOf(tile);
                names << json["name"].toString();
                ++count;
            }
        }
        QVERIFY(count >= 48);
        QCOMPARE(names.size(), count);
        for (const auto& row : puzzle::paletteTiles)
            QVERIFY2(row.since == 1 || met.contains(row.tile), row.name);
    }
};

LC_TEST_SUITE(BuiltinWorldsTest);

} // namespace lc::test

#include "builtin_worlds_test.moc"
