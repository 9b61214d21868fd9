#include "core/level/validation.h"
#include "tests/core/platformer/test_levels.h"
#include "tests/support/stocked_library.h"

#include <QDir>

namespace lc::test {

/// The campaign that teaches the pieces of rules 2.
class PlatformerCampaignTest : public QObject {
    Q_OBJECT

    static QStringList fileNames() { return QDir(":/levels/gadgets").entryList(QDir::Files, QDir::Name); }

    static Level levelIn(const QString& fileName) {
        return must(readFile(":/levels/gadgets/" + fileName)).levels.first();
    }

private slots:
    void eachIsProvedAndHasNothingAmiss() {
        QCOMPARE(fileNames().size(), 20);
        for (const QString& fileName : fileNames()) {
            const Level level = levelIn(fileName);
            QVERIFY2(validate(platformer::game(), level).isValid(), qPrintable(fileName));
            QVERIFY2(platformer::game().schema->hints(level).isEmpty(), qPrintable(fileName));
            QVERIFY2(!level.properties["signs"].toArray().isEmpty(), qPrintable(fileName));
        }
    }

    void everyPieceIsTaughtBeforeTheLevelsThatCombineThem() {
        QSet<Tile> taught;
        for (const QString& fileName : fileNames().first(15)) {
            const Level level = levelIn(fileName);
            taught += QSet(level.grid.tiles().cbegin(), level.grid.tiles().cend());
        }
        for (const auto& row : platformer::tileTable)
            QVERIFY2(row.since == 1 || taught.contains(row.tile), row.name);
    }

    void noneIsWonWithoutWhatItTeaches() {
        using namespace platformer;
        const QList<std::tuple<int, Tile, Tile>> replacements{
            {1, Spring, Wall}, {2, Ledge, Wall},        {5, Crumble, Wall}, {6, Ladder, Air}, {7, KeyGreen, Air},
            {8, Switch, Air},  {10, Ice, Wall},         {11, Walker, Air},  {12, Flyer, Air}, {13, CannonLeft, Wall},
            {14, Portal, Air}, {15, CannonRight, Wall}, {16, Walker, Air}};
        for (const auto& [number, piece, plain] : replacements) {
            Level level = levelIn(fileNames().at(number - 1));
            for (const QPoint cell : level.grid.find(piece))
                level.grid.set(cell, plain);
            QVERIFY2(validate(game(), level).solution.verdict == Verdict::Unwinnable, qPrintable(level.name));
        }
    }

    /// These runs also pin rules 2: each takes every coin, and ends on its last tick.
    void recordedWinsEndAsRecorded() {
        for (const QString& fileName : fileNames()) {
            const Replay replay =
                must(readFile(LC_SOURCE_DIR "/tests/data/platformer/" + fileName)).replay.value_or(Replay());
            const RunResult result = must(platformer::game().rules->play(levelIn(fileName), replay));
            QVERIFY2(result.won(), qPrintable(fileName));
            QCOMPARE(result.figures["collected"], result.figures["total"]);
            QCOMPARE(result.tick, replay.endTick);
        }
    }
};

LC_TEST_SUITE(PlatformerCampaignTest)

} // namespace lc::test

#include "platformer_campaign_test.moc"
