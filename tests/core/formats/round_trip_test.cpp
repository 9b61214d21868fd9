#include "core/games/games.h"
#include "tests/core/formats/samples.h"

#include <QJsonDocument>

using namespace lc;
using namespace lc::test;

class RoundTripTest : public QObject {
    Q_OBJECT

    static constexpr std::array formats{Format::Json, Format::Code, Format::WebCode, Format::Tmj, Format::Pack};

    static QByteArray mutated(QByteArray bytes, Random& random) {
        static const QByteArrayList pieces{"{",  "}",     "[",    "]",   ",", ":",     "\"",   "\\u",  "\\ud83d", "/*",
                                           "-1", "1e999", "null", "```", "0", "99999", "\xff", "LC1-", "\n"};
        for (int count = random.between(1, 3); count > 0 && !bytes.isEmpty(); --count) {
            const int at = random.below(bytes.size());
            const int length = random.below(6);
            if (random.chance(30))
                bytes[at] = static_cast<char>(random.below(256));
            else
                bytes.replace(at, std::min<qsizetype>(length, bytes.size() - at),
                              random.chance(30) ? QByteArray() : random.pick(pieces));
        }
        return bytes;
    }

    /// Either a message, or levels that the rest of the program can rely on.
    static void verifyRefusedOrSound(const QByteArray& input) {
        const Result<ReadContents> reading = readBytes(input);
        if (!reading) {
            QVERIFY2(!reading.message().isEmpty() && !reading.message().contains('\n'), input.toBase64().constData());
            return;
        }
        QVERIFY(!reading->levels.isEmpty() || reading->replay);
        for (const Level& level : reading->levels)
            LC_VERIFY_READS(readBytes(levelJson(level)), level);
    }

private slots:
    void everyFormatGivesTheLevelBack() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Level level = randomLevel(random, 1 + round % 2);
            QVERIFY(QJsonDocument::fromJson(levelJson(level)).isObject());
            for (const Format format : formats) {
                if (format == Format::WebCode && level.rules > 1) {
                    LC_VERIFY_HOLDS(writeBytes(level, format).message(), "The web app does not have “");
                    continue;
                }
                const QByteArray bytes = written(level, format);
                const Result<ReadContents> reading = readBytes(bytes);
                LC_VERIFY_READS(reading, level);
                QCOMPARE(reading->levels[0], level);
                QCOMPARE(reading->format, format);
                QCOMPARE(reading->warnings, QStringList());
                QCOMPARE(written(reading->levels[0], format), bytes);
            }
            LC_VERIFY_READS(readBytes("Look:\n```json\n" + levelJson(level) + "```\nBye"), level);
        }
    }

    void theLargestBoardComesBack() {
        Random random(2);
        Level level = defaultGame().blankLevel(Difficulty::Custom, {512, 512});
        for (int index = 0; index < level.grid.cellCount(); ++index)
            level.grid.set(index, static_cast<Tile>(random.below(5)));
        for (const Format format : formats)
            QCOMPARE(readBytes(written(level, format)).valueOr({}).levels, {level});
    }

    void aSpoiltFileIsRefusedOrSound() {
        Random random(3);
        const Replay replay{.mode = "puzzle", .inputs = {{80, "R"}, {81, "V", QPoint(1, 2)}}};
        for (int round = 0; round < 3000 && !QTest::currentTestFailed(); ++round) {
            const Level level = random.chance(50) ? cornerLevel() : randomLevel(random);
            const QByteArray whole =
                random.chance(15) ? replayJson(replay, level) : written(level, random.pick(formats));
            verifyRefusedOrSound(mutated(whole, random));
        }
    }

    /// The checksum stops chance damage, so these get a right one to reach what lies behind it.
    void aForgedCodeIsRefusedOrSound() {
        Random random(4);
        const QByteArray body = QByteArray::fromHex("01 01 03 03 03 01 07 02 4869 52 14 36 79 c0") + "{\"a\":1}";
        for (int round = 0; round < 3000 && !QTest::currentTestFailed(); ++round) {
            const bool isDeflated = random.chance(10);
            verifyRefusedOrSound(codeAround(mutated(body, random), isDeflated));
        }
    }
};

LC_TEST_SUITE(RoundTripTest)
#include "round_trip_test.moc"
