#include "core/formats/share_code/packed_code.h"
#include "core/games/games.h"
#include "tests/core/formats/samples.h"
#include "tests/support/drawn_level.h"

#include <QJsonDocument>

using namespace lc;
using namespace lc::test;

class ShareCodeTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndWritesTheWebAppsCodes() {
        const QList<QJsonObject> lines = dataLines("puzzle/share-codes.jsonl");
        QVERIFY(!lines.isEmpty());
        for (const QJsonObject& line : lines) {
            const QByteArray code = line["code"].toString().toLatin1();
            const Result<ReadContents> reading = readBytes(code);
            LC_VERIFY_OK(reading);
            QCOMPARE(reading->format, Format::WebCode);
            const QByteArray ours = written(reading->levels[0], Format::WebCode);
            QCOMPARE(QJsonDocument::fromJson(QByteArray::fromBase64(ours)).object(), line["level"].toObject());
            QCOMPARE(ours, code);
        }
    }

    void followsTheDocumentedLayout() {
        Level level = drawnLevel({"Pc#", "v*E", "-sF"}, 7);
        level.name = "Hi";
        const QByteArray body = QByteArray::fromHex("01 01 03 03 03 01 07 02 4869 52 14 36 79 c0");
        QCOMPARE(written(level, Format::Code), codeAround(body, false));
    }

    void takesAByteATileOnlyWhereTheLevelNeedsIt() {
        Level level = drawnLevel({"Pc#", "v*E", "-sF"}, 7);
        level.name = "Hi";
        QByteArray wide = QByteArray::fromHex("01 01 07 03 03 01 07 02 4869 05 02 01 04 03 06 07 09 0c");
        LC_VERIFY_READS(readBytes(codeAround(wide, false)), level);
        level.grid.set(0, 15);
        QCOMPARE(formats::packedCode(level),
                 codeAround(QByteArray::fromHex("01 01 03 03 03 01 07 02 4869 f2 14 36 79 c0"), false));
        level.grid.set(0, 16);
        wide[10] = 16;
        QCOMPARE(formats::packedCode(level), codeAround(wide, false));
    }

    /// People keep these, so every later release must read them.
    void readsItsGoldenCodes() {
        LC_VERIFY_READS(readBytes("LC1-QgEBAAUFAQQMQ2Fmw6kgY29ybmVyERERUCEREBFgAREREOEu2LA"), cornerLevel());
        Level level = defaultGame().blankLevel(Difficulty::Custom, {200, 3});
        level.name = "迷路";
        level.description = "Long";
        level.extras = {{"author", "Ann"}};
        LC_VERIFY_READS(
            readBytes("LC1-dWNkZD7ByMzIzPZi__YX29czjAKiQbVSSmpxclFmQUlmfp6SlZJPfl66ko5SYmlJRn4RkO-Yl6dUCwAFPLeP"),
            level);
    }

    void needsAtMost200CharactersForAHardLevel() {
        constexpr int tilesOfRules1 = 13;
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            Level level = defaultGame().blankLevel(Difficulty::Hard, {12, 12});
            for (int index = 0; index < level.grid.cellCount(); ++index)
                level.grid.set(index, static_cast<Tile>(random.below(tilesOfRules1)));
            while (level.name.toUtf8().size() < 60)
                level.name += QChar(random.between(0x4e00, 0x9fff));
            const QByteArray code = written(level, Format::Code);
            QVERIFY2(code.size() <= 200, code.constData());
            QCOMPARE(code.toPercentEncoding(), code);
        }
    }

    void leavesOutOnlyTheIdAndTheDate() {
        Level level = cornerLevel();
        level.extras = {{"id", "a"}, {"createdAt", 1}, {"author", "Ann"}};
        const QByteArray code = written(level, Format::Code);
        level.extras = {{"author", "Ann"}};
        LC_VERIFY_READS(readBytes(code), level);
    }

    void noticesEveryChangedCharacter() {
        const QByteArray code = written(cornerLevel(), Format::Code);
        // The first two digits hold the length, and the last has bits to spare.
        for (qsizetype at = 4; at < code.size() - 1; ++at) {
            for (const char other : QByteArray("Az0_-*")) {
                QByteArray changed = code;
                changed[at] = other;
                if (changed != code)
                    LC_VERIFY_HOLDS(readBytes(changed).message(), at < 6 ? "The share code is" : "damaged");
            }
        }
    }

    void saysHowMuchIsMissing() {
        const QByteArray code = written(cornerLevel(), Format::Code);
        for (int missing = 1; missing < 20; ++missing)
            LC_VERIFY_HOLDS(readBytes(code.chopped(missing)).message(), QString("cut short by %1 ").arg(missing));
    }

    void refusesWhatALaterReleaseWrote() {
        LC_VERIFY_HOLDS(readBytes("LC2-AAAA").message(), "version 2");
        for (const char* body : {"63 01 03 01 01 01 03 00 10", "01 09 03 01 01 01 03 00 10",
                                 "01 01 07 01 01 01 03 00 f0", "01 01 03 01 01 02 03 03 00 10"}) {
            LC_VERIFY_HOLDS(readBytes(codeAround(QByteArray::fromHex(body), false)).message(), "Update LevelCrafter");
        }
        const QByteArray newerRulesAndTile = QByteArray::fromHex("01 09 03 01 01 01 03 00 f0");
        LC_VERIFY_HOLDS(readBytes(codeAround(newerRulesAndTile, false)).message(), "needs a newer LevelCrafter");
    }
};

LC_TEST_SUITE(ShareCodeTest)
#include "share_code_test.moc"
