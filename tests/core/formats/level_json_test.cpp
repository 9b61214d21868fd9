#include "core/engine/random.h"
#include "core/files/saving.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace lc;
using namespace lc::test;

class LevelJsonTest : public QObject {
    Q_OBJECT

private slots:
    void writesOneRowALine() {
        Level level = drawnLevel({"P.c", "#*E"}, 4);
        level.name = "Café \"1\"";
        level.extras = {{"id", "a"}, {"Name", "would shadow the name"}};
        QCOMPARE(levelJson(level), "{\n"
                                   "  \"version\": 1,\n"
                                   "  \"mode\": \"puzzle\",\n"
                                   "  \"rules\": 1,\n"
                                   "  \"name\": \"Café \\\"1\\\"\",\n"
                                   "  \"difficulty\": \"custom\",\n"
                                   "  \"bombPreviewSeconds\": 4,\n"
                                   "  \"width\": 3,\n"
                                   "  \"height\": 2,\n"
                                   "  \"id\": \"a\",\n"
                                   "  \"grid\": [\n"
                                   "    [\"player\", \"empty\", \"coin\"],\n"
                                   "    [\"wall\", \"hazard\", \"exit\"]\n"
                                   "  ]\n"
                                   "}\n");
    }

    void keepsWhatItDoesNotKnow() {
        const Result<ReadContents> first =
            readBytes(R"({"id": "x", "createdAt": 1700000000123, "grid": [["wall"]],)"
                      R"("Author": {"tags": [1, 2.5, null, true], "big": 9007199254740993}, "none": null})");
        LC_VERIFY_OK(first);
        QVERIFY(first->isPlainLevel);
        QCOMPARE(first->levels[0].extras.keys(), QStringList({"Author", "createdAt", "id", "none"}));
        const QByteArray written = levelJson(first->levels[0]);
        QVERIFY(written.contains(R"("Author": {"big":9007199254740993,"tags":[1,2.5,null,true]})"));
        QVERIFY(written.contains(R"("createdAt": 1700000000123)"));
        QCOMPARE(readBytes(written)->levels, first->levels);
    }

    void aPlainRowReadsAsItWouldWithACommentInIt() {
        const QByteArrayList parts{R"("wall")",   R"("Coin")", R"("empty")", R"("nope")", R"("x")",
                                   R"("em pty")", ",",         ",",          ",",         ",",
                                   " ",           "\n",        "7",          "]",         "\""};
        Random random(3);
        int read = 0;
        for (int round = 0; round < 2000; ++round) {
            QByteArray row;
            for (int left = random.next() % 6; left > 0; --left)
                row += parts[random.next() % parts.size()];
            const Result<ReadContents> plain = readBytes(R"({"grid": [[    )" + row + "]]}");
            const Result<ReadContents> commented = readBytes(R"({"grid": [[/**/)" + row + "]]}");
            QCOMPARE(plain.message(), commented.message());
            QCOMPARE(plain.valueOr({}).levels, commented.valueOr({}).levels);
            read += plain ? 1 : 0;
        }
        QVERIFY(read > 50);
    }

    void fillsInMissingValues() {
        Level level = drawnLevel({"P....", ".....", ".....", ".....", "....E"}, 3);
        level.name = "Imported Level";
        const QByteArray json = levelJson(level);
        const Result<ReadContents> reading = readBytes('{' + json.mid(json.indexOf("\"grid\"")));
        LC_VERIFY_OK(reading);
        QCOMPARE(reading->levels[0].difficulty, Difficulty::Easy);
        QCOMPARE(reading->levels[0], level);
        QCOMPARE(reading->warnings, QStringList());
    }

    void warnsOfWhatItChanges_data() {
        QTest::addColumn<QString>("member");
        QTest::addColumn<int>("preview");
        QTest::addColumn<QString>("warning");
        QTest::newRow("fraction") << "bombPreviewSeconds: 2.9" << 2 << "2.9 was read as 2";
        QTest::newRow("low") << "bombPreviewSeconds: 0" << 1 << "0 was read as 1";
        QTest::newRow("high") << "bombPreviewSeconds: 1e99" << 10 << "read as 10";
        QTest::newRow("width") << "width: 9" << 3 << "“width” is 9, but that of the grid is 1";
        QTest::newRow("slip") << "bomb_preview_seconds: 7" << 3 << "Did you mean “bombPreviewSeconds”?";
    }

    void warnsOfWhatItChanges() {
        QFETCH(QString, member);
        QFETCH(QString, warning);
        const Result<ReadContents> reading = readBytes("{grid: [['wall']], " + member.toUtf8() + '}');
        LC_VERIFY_OK(reading);
        QTEST(reading->levels[0].properties["bombPreviewSeconds"].toInt(), "preview");
        QCOMPARE(reading->warnings.size(), 1);
        QVERIFY2(reading->warnings[0].contains(warning), qPrintable(reading->warnings[0]));
    }

    void packsKeepTheirNameAndOrder() {
        const QList<Level> levels{drawnLevel({"P.E"}), drawnLevel({"E", "P"}), drawnLevel({"P.E"})};
        const Result<ReadContents> reading = readBytes(packJson({"Три", levels}));
        LC_VERIFY_OK(reading);
        QCOMPARE(reading->format, Format::Pack);
        QCOMPARE(reading->packName, "Три");
        QCOMPARE(reading->levels, levels);
        QVERIFY(!reading->isPlainLevel);
    }

    void replaysComeBackWithOrWithoutTheirLevel() {
        const Replay replay{.mode = "puzzle", .inputs = {{20, "R"}, {24, "V", QPoint(3, 0)}}, .endTick = 90};
        const Level level = drawnLevel({"Pv#vE"});
        const Result<ReadContents> alone = readBytes(replayJson(replay));
        LC_VERIFY_OK(alone);
        QCOMPARE(alone->replay, replay);
        QVERIFY(alone->levels.isEmpty());
        const Result<ReadContents> whole = readBytes(replayJson(replay, level));
        LC_VERIFY_OK(whole);
        QCOMPARE(whole->replay, replay);
        QCOMPARE(whole->levels, {level});
        QVERIFY(!whole->isPlainLevel);
    }

    void savesWholeOrSaysWhyNot() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("мой уровень ü.json");
        LC_VERIFY_OK(saveBytes(path, "a longer text"));
        LC_VERIFY_OK(saveBytes(path, "short"));
        QCOMPARE(contentsOf(path), "short");
        QVERIFY(saveBytes(folder.filePath("absent/a.json"), "x").message().contains("a.json"));
    }
};

LC_TEST_SUITE(LevelJsonTest)
#include "level_json_test.moc"
