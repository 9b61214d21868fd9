#include "core/formats/reading.h"
#include "core/formats/tiled/tiled_writer.h"
#include "core/formats/writing.h"
#include "tests/core/formats/samples.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/stocked_library.h"
#include "tests/support/suite.h"

namespace lc::test {

class DungeonFilesTest : public QObject {
    Q_OBJECT

    static Level everyPiece() { return drawnDungeon({"P.#+1", "23Bhw", "arugR", "UGsXx", "^Oc!S"}, 0); }

private slots:
    void everyPieceSurvivesEveryFormat() {
        const Level level = everyPiece();
        for (const QByteArray& file : {*writeBytes(level, Format::Json), *writeBytes(level, Format::Code),
                                       formats::tiledJson(level, "tiles.png"), formats::tiledXml(level, "tiles.png")})
            LC_VERIFY_READS(readBytes(file), level);
    }

    void theTilesDecideTheRules() {
        const QByteArray json = levelJson(everyPiece());
        QVERIFY(json.contains("\"rules\": 2,"));
        for (const char* const stated : {"", "\"rules\": 1,"})
            LC_VERIFY_READS(readBytes(QByteArray(json).replace("\"rules\": 2,", stated)), everyPiece());
        const Level plain = drawnDungeon({"P1w", "a+#", "h3B"});
        LC_VERIFY_READS(readBytes(levelJson(plain).replace("\"rules\": 1,", "\"rules\": 2,")), plain);
    }

    void aMapOfRules1OffersNoLaterTile() {
        QCOMPARE(formats::tilesetSize(drawnDungeon({"P1w", "a+#", "h3B"})), 11);
        QCOMPARE(formats::tilesetSize(drawnDungeon({"P1r", "a+#", "h3B"})), 25);
    }

    void aSheetOfPiecesIsADungeon() {
        const Level level = everyPiece();
        QString sheet = "Chest\n";
        for (int cell = 0; cell < level.grid.cellCount(); ++cell)
            sheet += dungeon::game().schema->tiles()[level.grid.at(cell)].id + (cell % 5 == 4 ? '\n' : ',');
        const Level read = must(readText(sheet)).levels.first();
        QCOMPARE(read.mode, level.mode);
        QCOMPARE(read.grid, level.grid);
        QCOMPARE(read.rules, 2);
        QCOMPARE(must(readText("Trap\nplayer,door,boss")).levels.first().name, "Trap");
        // The other games have keys, doors and switches too.
        QCOMPARE(must(readText("player,Key Red,switch\ndoorRed,blockUp,boss")).levels.first().grid,
                 drawnDungeon({"Prs", "RXB"}).grid);
    }

    void theEditorsPreviewFollowsTheRun() {
        const Level level = drawnDungeon({"PrRs.XS", "#####xB"});
        const auto snapshot = dungeon::game().preview->snapshotOf(level, dungeonReplay("RRRRR", 2), 4);
        QVERIFY(snapshot);
        QCOMPARE(snapshot->grid, drawnDungeon({"P..s.x.", "#####XB"}).grid);
        QCOMPARE(snapshot->movers.size(), 1);
        QCOMPARE(snapshot->movers.first().cell, QPoint(5, 0));
    }

    void anySeedSurvivesFilesAndABadOneIsNamed() {
        const Level level = drawnDungeon({"P1w", "a+#", "h3B"}, 4'294'967'295);
        for (const Format format : {Format::Json, Format::Code}) {
            const Result<ReadContents> read = readBytes(*writeBytes(level, format));
            LC_VERIFY_OK(read);
            QCOMPARE(dungeon::seedOf(read->levels.first()), 4'294'967'295U);
            QCOMPARE(revisionHash(read->levels.first()), revisionHash(level));
        }
        for (const char* const bad : {"4294967296", "-1", "1.5", "\"dice\"", "[]"})
            QVERIFY(readBytes(levelJson(level).replace("4294967295", bad)).message().contains("“seed” must be"));
    }
};

LC_TEST_SUITE(DungeonFilesTest);

} // namespace lc::test

#include "dungeon_files_test.moc"
