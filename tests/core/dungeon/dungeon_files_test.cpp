#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/suite.h"

namespace lc::test {

class DungeonFilesTest : public QObject {
    Q_OBJECT

private slots:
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
