#include "core/formats/strict_reading.h"
#include "tests/core/formats/samples.h"

using namespace lc;
using namespace lc::test;

class StrictReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsAllThatWeWrite() {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            const Level level = randomLevel(random);
            QCOMPARE(readStrictLevel(levelJson(level)).valueOr({}), level);
        }
        const Replay replay{"puzzle", 1, {{60, "R"}, {70, "V", QPoint(3, 4)}}, 90};
        QVERIFY(readStrictReplay(replayJson(replay, cornerLevel())).valueOr({}) == replay);
    }

    void refusesWhatOnlyPeopleBring() {
        const QByteArray json = levelJson(cornerLevel());
        for (const QByteArray& input :
             QByteArrayList{"// Mine\n" + json, json + "Bye", '[' + json + ']', packJson({"A", {cornerLevel()}}),
                            written(cornerLevel(), Format::Code), written(cornerLevel(), Format::Tmj), ".@o\n###",
                            "{\"playerStart\": {\"x\": 1, \"y\": 1}}"}) {
            LC_VERIFY_OK(readBytes(input));
            QVERIFY2(!readStrictLevel(input), input);
            QVERIFY2(!readStrictReplay(input), input);
        }
    }

    void keepsTheLimitOnNesting() {
        const auto nested = [](int depth) {
            return "{\"grid\": [[\"wall\"]], \"x\": " + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']') + '}';
        };
        LC_VERIFY_OK(readStrictLevel(nested(64)));
        LC_VERIFY_HOLDS(readStrictLevel(nested(65)).message(), "limit of 64");
    }
};

LC_TEST_SUITE(StrictReadingTest)
#include "strict_reading_test.moc"
