#include "core/formats/reading.h"
#include "core/level/validation.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/stocked_library.h"
#include "tests/support/suite.h"

#include <QDir>

namespace lc::dungeon {

class DungeonCampaignTest : public QObject {
    Q_OBJECT

    static QList<Level> campaignLevels() {
        QList<Level> levels;
        const QDir folder(":/levels/" + game().traits.campaigns.first().id);
        for (const QFileInfo& file : folder.entryInfoList({"*.json"}, QDir::Files, QDir::Name))
            levels.append(test::must(readFile(file.filePath())).levels.first());
        return levels;
    }

private slots:
    void eachIsValidAndTogetherTheyUseEveryPiece() {
        const QList<Level> levels = campaignLevels();
        QCOMPARE(levels.size(), 6);
        QSet<Tile> taught;
        for (const Level& level : levels) {
            QVERIFY2(validate(game(), level).isValid(), qPrintable(level.name));
            QVERIFY2(game().schema->hints(level).isEmpty(), qPrintable(level.name));
            QVERIFY(!level.description.isEmpty());
            if (&level != &levels.last())
                taught += QSet(level.grid.tiles().cbegin(), level.grid.tiles().cend());
        }
        for (const auto& row : tileTable)
            QVERIFY2(taught.contains(row.tile), row.name);
    }

    void noneIsWonWithoutWhatItTeaches() {
        const QList<Level> levels = campaignLevels();
        const QList<std::pair<int, Tile>> needs{{0, KeyRed}, {1, Switch}, {2, Portal},
                                                {4, KeyRed}, {5, Switch}, {5, Portal}};
        for (const auto& [index, tile] : needs) {
            Level level = levels.at(index);
            for (const QPoint cell : level.grid.find(tile))
                level.grid.set(cell, Empty);
            QCOMPARE(validate(game(), level).solution.verdict, Verdict::Unwinnable);
        }
    }
};

LC_TEST_SUITE(DungeonCampaignTest)

} // namespace lc::dungeon

#include "dungeon_campaign_test.moc"
