#include "core/formats/parsing/compression.h"
#include "core/games/games.h"
#include "tests/core/formats/samples.h"

#include <QTemporaryFile>

using namespace lc;
using namespace lc::test;

class InputLimitsTest : public QObject {
    Q_OBJECT

    static QByteArray listOf(const QByteArray& item, int count) { return '[' + (item + ',').repeated(count) + ']'; }
    static QByteArray board(int width, int height, const QByteArray& tile = "'wall'") {
        return "{grid: " + listOf(listOf(tile, width), height) + '}';
    }
    static QByteArray with(const QByteArray& member) { return "{grid: [['wall']], " + member + '}'; }
    static QByteArray nested(int depth) {
        return with("x: " + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']'));
    }
    static QByteArray emoji(int count) { return '"' + QByteArray("💣").repeated(count) + '"'; }

private slots:
    void holdsAtExactlyItsNumber_data() {
        QTest::addColumn<QByteArray>("within");
        QTest::addColumn<QByteArray>("past");
        QTest::addColumn<QString>("message");
        QTest::newRow("width") << board(512, 1) << board(513, 1) << "limit of 512";
        QTest::newRow("height") << board(1, 512) << board(1, 513) << "limit of 512";
        QTest::newRow("bare grid") << listOf("['wall']", 512) << listOf("['wall']", 513) << "limit of 512";
        QTest::newRow("nesting") << nested(64) << nested(65) << "limit of 64";
        QTest::newRow("name") << with("name: " + emoji(120)) << with("name: " + emoji(121)) << "limit of 120";
        QTest::newRow("description") << with("description: " + emoji(2000)) << with("description: " + emoji(2001))
                                     << "limit of 2000";
        QTest::newRow("dangers") << board(100, 100, "'enemyVertical'") << board(73, 137, "'enemyVertical'")
                                 << "limit of 10000";
        QTest::newRow("replay") << QByteArray("{inputs: [[144000, 'R']]}") << QByteArray("{inputs: [[144001, 'R']]}")
                                << "limit of 2 hour";
        QTest::newRow("end tick") << QByteArray("{inputs: [], endTick: 144000}")
                                  << QByteArray("{inputs: [], endTick: 144001}") << "limit of 2 hour";
        QTest::newRow("size") << board(1, 1).leftJustified(32 << 20) << board(1, 1).leftJustified((32 << 20) + 1)
                              << "limit of 32 MiB";
    }

    void holdsAtExactlyItsNumber() {
        QFETCH(QByteArray, within);
        QFETCH(QByteArray, past);
        QFETCH(QString, message);
        LC_VERIFY_OK(readBytes(within));
        LC_VERIFY_HOLDS(readBytes(past).message(), message);
    }

    void refusesWhatWouldCostTooMuch_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("message");
        QTest::newRow("100,000 lists deep") << QByteArray(100'000, '[') << "column 65: The nesting is deeper";
        QTest::newRow("100,000 objects deep") << QByteArray("{\"a\":").repeated(100'000) << "limit of 64";
        QTest::newRow("deep in a web code")
            << nested(100'000).replace("{grid", "{\"grid\"").toBase64() << "limit of 64";
        // The place shows that reading stopped at the first tile too many.
        QTest::newRow("endless row") << board(1'000'000, 1, "0") << "column 1034: The board is larger";
        QTest::newRow("long list") << with("x: " + listOf("0", 500'001)) << "limit of 500000 items";
        QTest::newRow("many lists") << with("x: " + listOf(listOf("[]", 1000), 601)) << "limit of 600000 lists";
        QTest::newRow("many numbers") << with("x: " + listOf(listOf("0", 1000), 2001)) << "limit of 2000000 numbers";
        QByteArray keys;
        for (int key = 0; key < 10'001; ++key)
            keys += 'k' + QByteArray::number(key) + ":0,";
        QTest::newRow("many keys") << with(keys) << "limit of 10000 keys";
        QTest::newRow("many codes") << (written(cornerLevel(), Format::Code) + '\n').repeated(10'001)
                                    << "limit of 10000 share";

        const QByteArray zeros(33 << 20, '\0');
        QTest::newRow("bomb in a code") << codeAround(formats::deflated(zeros), true) << "decompressed";
        QTest::newRow("bomb in a map") << "{type: 'map', width: 5, height: 5, layers: [{compression: 'zlib', data: '" +
                                              qCompress(zeros).sliced(4).toBase64() + "'}]}"
                                       << "limit of 32 MiB";
        const QByteArray megabyte =
            "{compression: 'zlib', data: '" + qCompress(zeros.first(1 << 20)).sliced(4).toBase64() + "'}";
        QTest::newRow("many small bombs")
            << "{type: 'map', width: 512, height: 512, layers: " + listOf(megabyte, 33) + '}' << "limit of 32 MiB";
        QTest::newRow("huge map") << QByteArray("{type: 'map', width: 100000, height: 100000, layers: []}")
                                  << "limit of 512";
        const auto tmx = [](const QByteArray& inner) {
            return "<map orientation='orthogonal' width='5' height='5'>" + inner + "</map>";
        };
        QTest::newRow("bomb in XML") << tmx("<layer><data encoding='base64' compression='zlib'>" +
                                            qCompress(zeros).sliced(4).toBase64() + "</data></layer>")
                                     << "limit of 32 MiB";
        QTest::newRow("100,000 elements deep") << tmx(QByteArray("<group>").repeated(100'000)) << "limit of 64";
        QTest::newRow("many elements") << tmx(QByteArray("<a/>").repeated(600'000)) << "limit of 600000 elements";
        QTest::newRow("many attributes") << tmx("<a " + keys.replace(":0,", "='' ") + "/>")
                                         << "limit of 1000 attributes";
        QTest::newRow("endless layer") << tmx("<layer><data encoding='csv'>" + QByteArray("1,").repeated(300'000) +
                                              "</data></layer>")
                                       << "limit of 512";
        QTest::newRow("entities") << "<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]>" + tmx("<a>&b;</a>")
                                  << "'b' not declared";
        QTest::newRow("deep in a script") << "const a = " + QByteArray("{a: ").repeated(100'000) + "{grid: [['wall']]}"
                                          << "limit of 64";
        QTest::newRow("many plans") << QByteArray("A title\n.@o\n###\n\n").repeated(1001) << "limit of 1000 plans";
        QTest::newRow("many lines") << ".@o\n###" + QByteArray(520'000, '\n') + ".@o\n###"
                                    << "limit of 520000 lines";
        QTest::newRow("wide sheet") << (QByteArray("wall,").repeated(513) + '\n').repeated(3) << "limit of 512";
        QTest::newRow("huge board in a code")
            << codeAround(QByteArray::fromHex("010103ffff03ffff03010300"), false) << "limit of 512";
    }

    void refusesWhatWouldCostTooMuch() {
        QFETCH(QByteArray, input);
        QFETCH(QString, message);
        LC_VERIFY_HOLDS(readBytes(input).message(), message);
    }

    void judgesAFileByItsSize() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize((32 << 20) + 1));
        LC_VERIFY_HOLDS(readFile(file.fileName()).message(), "limit of 32 MiB");
    }

    void writesNoPackThatItCouldNotRead() {
        const Level large = defaultGame().blankLevel(Difficulty::Custom, {512, 512});
        LC_VERIFY_HOLDS(checkedPack({"Large", QList<Level>(15, large)}).message(), "limit of 32 MiB");
    }
};

LC_TEST_SUITE(InputLimitsTest)
#include "input_limits_test.moc"
