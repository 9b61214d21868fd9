#include "tests/core/platformer/test_levels.h"

namespace lc::test {

class PlatformerFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void readsAPlanInEveryForm_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray plan = contentsOf(dataPath("typed/plan-clean.txt"));
        QTest::newRow("indented") << contentsOf(dataPath("typed/plan-indented.js"));
        QTest::newRow("rows") << contentsOf(dataPath("typed/plan-rows.js"));
        QTest::newRow("windows") << "\xef\xbb\xbf\r\n" + QByteArray(plan).replace("\n", " \r\n") + "\r\n";
        QTest::newRow("tabs") << '\t' + QByteArray(plan).replace("\n", "\n\t");
        QTest::newRow("chat") << "It's my level:\n```text\n" + plan + "```\nLike it?";
        QTest::newRow("fenced script") << "```js\n" + contentsOf(dataPath("typed/plan-indented.js")) + "```";
        QTest::newRow("escapes") << "run('" + QByteArray(plan).replace("\n", "\\n") + "');";
        QTest::newRow("typescript")
            << "/* `@##\n###` */ const quote = /'/;\nconst grid: string[] = ['a@b.c', 'name'];\n"
               "export const plans: string[] = [`\n" +
                   plan + "`];\nlog(`at ${x}\n${y}`);";
    }

    void readsAPlanInEveryForm() {
        QFETCH(QByteArray, text);
        const Level clean = levelOfText(contentsOf(dataPath("typed/plan-clean.txt")));
        QCOMPARE(clean.grid.size(), QSize(10, 4));
        LC_VERIFY_READS(readBytes(text), clean);
    }

    void severalPlansAreAPack() {
        const QByteArray plan = contentsOf(dataPath("typed/plan-clean.txt"));
        for (const QByteArray& text :
             {QByteArray(plan + '\n' + plan), QByteArray(contentsOf(dataPath("typed/plan-rows.js")) +
                                                         contentsOf(dataPath("typed/plan-indented.js")))}) {
            const Result<ReadContents> reading = readBytes(text);
            LC_VERIFY_OK(reading);
            QCOMPARE(reading->format, Format::Pack);
            QCOMPARE(reading->levels.size(), 2);
            QCOMPARE(reading->levels[1].grid, levelOfText(plan).grid);
        }
    }

    void namesTheCauseAndThePlace_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("character") << QByteArray("....\n.@?o\n####") << "row 2, column 3: “?”";
        QTest::newRow("second plan") << QByteArray("[`\n@.o\n###`, `\n@.o\n#Z#`]") << "Level 2: ";
        QTest::newRow("wide") << "@o\n" + QByteArray(513, '#') << "512";
        QTest::newRow("far") << QByteArray("{platforms: [{x: 16384, y: 5, width: 9, height: 9}]}") << "512";
        QTest::newRow("size") << QByteArray("{platforms: [{x: 1, y: 5, width: 'wide', height: 9}]}")
                              << "platforms[0].width";
        QTest::newRow("movement")
            << QByteArray("{movingPlatforms: [{x: 1, y: 5, width: 9, height: 9, movement: {type: 'zigzag'}}]}")
            << "zigzag";
        QTest::newRow("many") << "{playerStart: {x: 1, y: 1}, collectibles: [" +
                                     QByteArray("{x: 1, y: 1},").repeated(10'001) + "]}"
                              << "limit of 10000";
    }

    void namesTheCauseAndThePlace() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        LC_VERIFY_HOLDS(readBytes(text).message(), message);
    }

    void readsAnObjectLiteralAndKeepsWhatItDoesNotModel() {
        const Result<ReadContents> reading =
            readBytes("import {hue} from './hue.js';\nexport const yard = {\n  name: 'Yard', // first\n  playerStart: "
                      "{X: '100', y: 700},\n"
                      "  platforms: [{x: 100, y: 700, width: 80, height: 20, color: 0x00AA00, sticky: true},],\n"
                      "  movingPlatforms: [{x: 1000, y: 800, width: 80, height: 20, color: '#00aa00',\n"
                      "    movement: {type: 'Horizontal', distance: 240, speed: 50}}],\n"
                      "  boss: {size: 80}, enemies: [], background: {image: 'sky.png'},\n};\nexport function pick() { "
                      "return yard; }");
        LC_VERIFY_OK(reading);
        const Level& level = reading->levels[0];
        QVERIFY(!reading->isPlainLevel);
        QCOMPARE(level.grid.size(), QSize(40, 26));
        LC_VERIFY_HOLDS(reading->warnings.join(' '), "shown: boss, background.image.");
        LC_VERIFY_HOLDS(levelJson(level), "\"sticky\":true");
        LC_VERIFY_HOLDS(levelJson(level), "\"boss\": {\"size\":80}");
        const platformer::Run run = runOn(level);
        QCOMPARE(run.player().bottom, 690 * platformer::unitsPerPixel);
        QCOMPARE(run.compiled().platforms()[0].colour, 0x00aa00);
        QCOMPARE(run.compiled().movingPlatforms()[0].colour, 0x00aa00);
    }

    void movesALevelThatLiesAboveTheBoard() {
        const Level level = flatLevel("collectibles: [{x: 50, y: -40}]");
        QCOMPARE(level.grid.size(), QSize(32, 26));
        QCOMPARE(runOn(level).player().bottom, 764 * platformer::unitsPerPixel);
    }

    void writesAPlanAndSaysWhatItCannotHold() {
        const QByteArray plan = "..v|..\n@M=o.+\n######\n";
        QCOMPARE(written(levelOfText(plan), Format::Plan), plan);
        QCOMPARE(lostInWriting(levelOfText(plan), Format::Plan), "");
        LC_VERIFY_HOLDS(lostInWriting(flatLevel("completionTrigger: {timeLimit: 5}"), Format::Plan),
                        "athletic physics, 1 platform");
        QCOMPARE(written(flatLevel(), Format::Plan).count('@'), 1);
    }
};

LC_TEST_SUITE(PlatformerFormatsTest);

} // namespace lc::test

#include "platformer_formats_test.moc"
