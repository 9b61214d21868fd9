#include "core/games/games.h"
#include "tests/core/cli/program.h"
#include "tests/core/formats/samples.h"
#include "tests/support/drawn_level.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace lc;
using namespace lc::test;

class TiledMapTest : public QObject {
    Q_OBJECT

    /// Three cells in a row. Tile 1 is floor, 2 wall and 3 coin.
    static QByteArray map(const QByteArray& layers, const QByteArray& tilesets = {}) {
        const QByteArray usual = "{firstgid: 1, name: 'own', tiles: [{id: 0, type: 'empty'}, {id: 1, class: 'Wall'},"
                                 "{id: 2, type: 'coin'}, {id: 3, type: 'wal'}, {id: 4, type: 'enemyVertical'},"
                                 "{id: 5, type: 'lava'}]}";
        return "{type: 'map', width: 3, height: 1, layers: [" + layers + "], tilesets: [" +
               (tilesets.isEmpty() ? usual : tilesets) + "]}";
    }
    static QString shown(const Result<ReadContents>& reading) {
        return reading ? (rowsOf(reading->levels[0].grid) + reading->warnings).join(' ') : reading.message();
    }

private slots:
    void survivesATripThroughTiled_data() {
        QTest::addColumn<QByteArray>("layerFormat");
        QTest::newRow("csv") << QByteArray("encoding=\"csv\"");
        QTest::newRow("base64") << QByteArray("encoding=\"base64\"");
        QTest::newRow("zlib") << QByteArray("encoding=\"base64\" compression=\"zlib\"");
    }

    void survivesATripThroughTiled() {
        QFETCH(QByteArray, layerFormat);
        Level level = drawnLevel({"P.#c*vv", "-|sSfFE", "......#"}, 7);
        level.name = " 12 <Café> \"💣\" ";
        level.description = "Two\nlines";
        level.extras = {{"id", "x"}, {"createdAt", qint64{1'700'000'000'123}}, {"tags", QJsonArray{1, "a"}}};
        const ProgramFolder place;
        LC_VERIFY_EXIT(place.cli({"convert", "-", "my map.tmj"}, levelJson(level)), 0);
        QVERIFY(place.contents("my map-tiles.png").startsWith("\x89PNG"));

        QByteArray ours = place.contents("my map.tmj");
        if (layerFormat.contains("base64")) {
            QByteArray numbers;
            for (const Tile tile : level.grid.tiles())
                numbers.append(static_cast<char>(tile + 1)).append(3, '\0');
            const bool isZlib = layerFormat.contains("zlib");
            const qsizetype from = ours.indexOf("\"data\"");
            ours.replace(from, ours.indexOf(']', from) + 1 - from,
                         QByteArray(isZlib ? "\"compression\": \"zlib\", " : "") +
                             "\"encoding\": \"base64\", \"data\": \"" +
                             (isZlib ? qCompress(numbers).sliced(4) : numbers).toBase64() + '"');
            place.put("my map.tmj", ours);
        }
        LC_VERIFY_EXIT(place.run("tiled", {"--export-map", "tmx", "my map.tmj", "between.tmx"}), 0);
        LC_VERIFY_HOLDS(place.contents("between.tmx"), "<data " + layerFormat);
        LC_VERIFY_EXIT(place.run("tiled", {"--export-map", "json", "between.tmx", "back.tmj"}), 0);
        QVERIFY(place.contents("back.tmj").contains("tiledversion"));
        for (const char* name : {"between.tmx", "back.tmj"}) {
            const Result<ReadContents> reading = readFile(place.path(name));
            LC_VERIFY_READS(reading, level);
            QCOMPARE(reading->warnings, QStringList());
        }
    }

    void tiledReadsTheTmxThatWeWrite() {
        const ProgramFolder place;
        Random random(13);
        QList<Level> levels{randomLevel(random), randomLevel(random, 2), randomLevel(random, 2)};
        levels[0].name = " <A> & \"B\"\t💣 ";
        levels[0].description = "One\r\ntwo\1";
        levels[1].description = "One\n two\n";
        for (const Game* game : levelGames())
            levels.append(
                game->generator->generate({game->generator->kinds().first().id, 1, Difficulty::Easy}).valueOr({}));
        for (const Level& level : std::as_const(levels)) {
            LC_VERIFY_EXIT(place.cli({"convert", "-", "ours.tmx"}, levelJson(level)), 0);
            LC_VERIFY_READS(readFile(place.path("ours.tmx")), level);
            LC_VERIFY_EXIT(place.run("tiled", {"--export-map", "json", "ours.tmx", "theirs.tmj"}), 0);
            LC_VERIFY_READS(readFile(place.path("theirs.tmj")), level);
        }
    }

    void readsTheTmxThatTiledWrites_data() {
        QTest::addColumn<QByteArray>("data");
        const QByteArray numbers = QByteArray::fromHex("02000080 03000000 00000000");
        QTest::newRow("csv") << QByteArray("<data encoding=\"csv\">2147483650,3,0");
        QTest::newRow("xml") << QByteArray("<data><tile gid='2147483650'/><tile gid='3'/><tile/>");
        QTest::newRow("base64") << "<data encoding=\"base64\">" + numbers.toBase64();
        QTest::newRow("zlib") << "<data encoding=\"base64\" compression=\"zlib\">" +
                                     qCompress(numbers).sliced(4).toBase64();
        QTest::newRow("gzip") << QByteArray(
            "<data encoding=\"base64\" compression=\"gzip\">H4sIAAAAAAACA2NiYGBgBmJGIAYAdjjdoQwAAAA=");
    }

    void readsTheTmxThatTiledWrites() {
        QFETCH(QByteArray, data);
        const ProgramFolder place;
        LC_VERIFY_EXIT(place.cli({"convert", dataPath("typed/lane.tmx"), "lane.tmx"}), 0);
        place.put("set.tsx",
                  "<tileset name='set' tilewidth='16' tileheight='16'><image source='lane-tiles.png'/>"
                  "<tile id='0' type='empty'/><tile id='1' type='wall'/><tile id='2' type='coin'/></tileset>");
        const QByteArray layer = " width='3' height='1'>" + data + "</data></layer>";
        place.put("typed.tmx", "<?xml version='1.0'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>\n"
                               "<map orientation='orthogonal' width='3' height='1' tilewidth='16' tileheight='16'>"
                               "<tileset firstgid='1' source='set.tsx'/><group name='G'><layer name='A'" +
                                   layer + "</group><group/><objectgroup/><layer name='Old' visible='0'" + layer +
                                   "</map>");
        LC_VERIFY_EXIT(place.run("tiled", {"--export-map", "tmx", "typed.tmx", "saved.tmx"}), 0);
        LC_VERIFY_HOLDS(place.contents("saved.tmx"), data.first(data.indexOf('>')));
        LC_VERIFY_HOLDS(place.contents("saved.tmx"), "source=\"set.tsx\"");
        for (const char* name : {"typed.tmx", "saved.tmx"})
            QCOMPARE(shown(readFile(place.path(name))), "#c. The layer “Old” is hidden, and was left out.");
    }

    void namesWhatIsWrongWithATmx() {
        const QByteArray lane = contentsOf(dataPath("typed/lane.tmx"));
        QCOMPARE(shown(readBytes(lane)), "Pc.. ###. E...");
        QCOMPARE(namesOf(readBytes(lane).valueOr({})), "Lane");
        QCOMPARE(shown(readBytes("Here:\n```xml\n" + lane + "```\nBye")), "Pc.. ###. E...");
        const auto changed = [&](const char* from, const char* to) {
            return shown(readBytes(QByteArray(lane).replace(from, to)));
        };
        LC_VERIFY_HOLDS(changed("\"csv\"", "'base64' compression='zstd'"), "“zstd” compression cannot be read");
        LC_VERIFY_HOLDS(changed("infinite=\"0\"", "infinite='1'"), "turn Infinite off");
        LC_VERIFY_HOLDS(changed("6,3,", "6,x,"), "Layer “Tiles”: “x” is not a tile number");
        LC_VERIFY_HOLDS(changed("6,3,", "6,,"), "is not a tile number");
        LC_VERIFY_HOLDS(changed("6,3,", "6,"), "11 tile(s) where the map has 12");
        LC_VERIFY_HOLDS(changed("</layer>", "</group>"), "Line 34");
        LC_VERIFY_HOLDS(shown(readBytes(lane + lane)), "A second map");
    }

    void neverReplacesAPictureBesideTheMap() {
        const ProgramFolder place;
        place.put("map-tiles.png", "my own art");
        for (const char* name : {"map.tmj", "map.tmx", "map.tmj"}) {
            LC_VERIFY_EXIT(place.cli({"convert", "-", name}, levelJson(cornerLevel())), 0);
            LC_VERIFY_HOLDS(place.contents(name), "\"map-tiles-2.png\"");
        }
        const QByteArray ours = place.contents("map-tiles-2.png");
        QVERIFY(ours.startsWith("\x89PNG"));
        LC_VERIFY_EXIT(place.cli({"convert", "-", "map.tmj"}, ".@o\n###"), 0);
        LC_VERIFY_HOLDS(place.contents("map.tmj"), "\"map-tiles-3.png\"");
        QCOMPARE(place.contents("map-tiles.png"), "my own art");
        QCOMPARE(place.contents("map-tiles-2.png"), ours);
    }

    void readsLayers_data() {
        QTest::addColumn<QByteArray>("layers");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& layers, const QString& expected) {
            QTest::newRow(name) << layers << expected;
        };
        row("no tile is floor", "{data: [0, 2, 3]}", ".#c");
        row("flip flags", "{data: [0x80000003, 0xf0000002, 0x20000000]}", "c#.");
        row("gzip", "{compression: 'gzip', data: 'H4sIAAAAAAACA2NiYGBgBmJGIAYAdjjdoQwAAAA='}", "#c.");
        row("upper over floor", "{data: [1, 1, 2]}, {layers: [{data: [3, 0, 0]}]}, {objects: []}", "c.#");
        row("upper over wall", "{data: [2, 2, 2]}, {name: 'Top', data: [3, 0, 0]}", "c## The layer “Top” covers 1 ");
        row("hidden", "{data: [2, 2, 2]}, {name: 'Old', visible: false, data: [3, 3, 3]}",
            "### The layer “Old” is hidden");
        row("objects", "{data: [2, 2, 2]}, {name: 'Notes', objects: [{}]}",
            "### The layer “Notes” is not a tile layer");
        row("turned", "{name: 'A', data: [0x80000005, 0xa0000005, 1]}", "||. The layer “A” has 1 turned tile");
        row("offset", "{name: 'A', offsety: -16, layers: [{data: [2, 2, 2]}]}", "### The layer “A” has an offset");
        row("other game", "{name: 'A', data: [6, 1, 1]}",
            "Layer “A”: Grid row 1, column 1: “lava” is a tile of another game");
        row("short", "{name: 'A', data: [2, 2]}", "Layer “A”: It has 2 tile(s) where the map has 3");
        row("unknown type", "{name: 'A', data: [1, 4, 1]}", "Layer “A”: Grid row 1, column 2: “wal” is not a tile");
        row("no type", "{name: 'A', data: [1, 1, 9]}", "Layer “A”: Grid row 1, column 3: Tile 8 of the tileset “own”");
        row("negative", "{name: 'A', data: [1, -1, 1]}", "Layer “A”: “-1” is not a tile number");
        row("zstd", "{name: 'A', compression: 'zstd', data: ''}", "Layer “A”: “zstd” compression");
        row("damaged", "{name: 'A', compression: 'zlib', data: 'AAAA'}", "Layer “A”: The compressed data is damaged");
        row("none", "", "The map has no visible tile layer");
    }

    void readsLayers() {
        QFETCH(QByteArray, layers);
        QFETCH(QString, expected);
        const QString found = shown(readBytes(map(layers)));
        QCOMPARE(expected.contains(' ') ? found.left(expected.size()) : found, expected);
    }

    void thingsShareACellWithTheirFloor_data() {
        QTest::addColumn<QByteArray>("layers");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& layers, const QString& expected) {
            QTest::newRow(name) << layers << expected;
        };
        row("things above", "{data: [1, 2, 0]}, {data: [3, 4, 3]}", "crate+ice coin+beltUp crate");
        row("floors above", "{data: [3, 4, 3]}, {data: [1, 2, 0]}", "crate+ice coin+beltUp crate");
        row("a pair as one tile", "{data: [7, 0x80000007, 7]}, {data: [0, 0, 7]}",
            "coin+beltLeft coin+beltRight coin+beltLeft");
        row("two things", "{data: [1, 0, 0]}, {data: [3, 0, 0]}, {data: [4, 0, 0]}",
            "coin+ice empty empty, with a warning");
        row("two floors", "{data: [1, 0, 0]}, {data: [3, 0, 0]}, {data: [2, 0, 0]}",
            "crate+beltUp empty empty, with a warning");
        row("no floor", "{data: [5, 3, 0]}, {data: [3, 5, 0]}", "crate wall empty, with a warning");
        // Tiled writes a quarter turn clockwise as 0xa, a half turn as 0xc, and three quarters as 0x6.
        row("turns", "{data: [0xa0000002, 0xc0000002, 0x60000002]}", "beltRight beltDown beltLeft");
        row("flips", "{data: [0x80000006, 0x40000006, 0x40000002]}", "laserLeft laserRight beltDown");
        row("diagonals", "{data: [0x20000006, 0xe0000006, 0xa0000001]}", "laserDown laserUp ice");
    }

    void thingsShareACellWithTheirFloor() {
        QFETCH(QByteArray, layers);
        QFETCH(QString, expected);
        const Result<ReadContents> reading =
            readBytes(map(layers, "{tiles: [{id: 0, type: 'ice'}, {id: 1, type: 'beltUp'}, {id: 2, type: 'crate'},"
                                  "{id: 3, type: 'coin'}, {id: 4, type: 'wall'}, {id: 5, type: 'laserRight'},"
                                  "{id: 6, type: 'coin + beltLeft'}]}"));
        LC_VERIFY_OK(reading);
        QStringList names;
        for (const Tile tile : reading->levels[0].grid.tiles())
            names.append(defaultGame().schema->tiles()[tile].id);
        QCOMPARE(names.join(' ') + (reading->warnings.isEmpty() ? "" : ", with a warning"), expected);
        QCOMPARE(reading->levels[0].rules, 2);
    }

    void aMapHasTheTilesAndLayersOfItsRules() {
        const auto shape = [](const Level& level) {
            const QJsonObject json = QJsonDocument::fromJson(written(level, Format::Tmj)).object();
            return QList{json["tilesets"][0]["tilecount"].toInt(), static_cast<int>(json["layers"].toArray().size())};
        };
        QCOMPARE(shape(cornerLevel()), QList({13, 1}));
        QCOMPARE(shape(drawnLevel({"P$x"})), QList({39, 2}));
    }

    void readsTilesetsBesideTheMap() {
        const ProgramFolder place;
        place.put("один.tsj", "{\"tiles\": [{\"id\": 1, \"type\": \"vent\"}]}");
        place.put("two.tsx", "<?xml version='1.0'?><tileset><image source='a.png'/><tile id='0' type='exit'>"
                             "<properties/></tile><tile id='3' class='player'/></tileset>");
        const QByteArray text = map("{data: [2, 13, 10]}", "{firstgid: 1, source: 'один.tsj'}, {firstgid: 10, source: "
                                                           "'two.tsx'}, {firstgid: 50, source: 'unused.tsx'}");
        const QString path = place.path(place.put("a.tmj", text));
        QCOMPARE(shown(readFile(path)), "vPE");
        LC_VERIFY_HOLDS(shown(readBytes(text)), "open the map as a file");
        place.put("two.tsx", "<tileset>\n<tile id='0'");
        LC_VERIFY_HOLDS(shown(readFile(path)), "“two.tsx” cannot be read. Line 2");
        QVERIFY(QFile::remove(place.path("two.tsx")));
        LC_VERIFY_HOLDS(shown(readFile(path)), "no file to read");
        place.put("notes.txt", "{tiles: [{id: 0, type: 'wall'}]}");
        LC_VERIFY_HOLDS(
            shown(readBytes(map("{data: [1, 1, 1]}", "{source: 'notes.txt'}"), {.folder = place.path(".")})),
            ".tsj or .tsx");
    }

    void opensOnlyAPlainFileOfBoundedSizeAsATileset() {
        const ProgramFolder place;
        const auto refusal = [&](const QByteArray& name) {
            return readBytes(map("{data: [1, 1, 1]}", "{source: '" + name + "'}"), {.folder = place.path(".")})
                .message();
        };
        QVERIFY(QFile::resize(place.path(place.put("large.tsx", "")), (32 << 20) + 1));
        LC_VERIFY_HOLDS(refusal("large.tsx"), "limit of 32 MiB");
        LC_VERIFY_HOLDS(refusal(place.put("empty.tsx", "").toUtf8()), "no file to read");
#ifdef Q_OS_UNIX
        LC_VERIFY_EXIT(place.run("mkfifo", {"pipe.tsx"}), 0);
        LC_VERIFY_HOLDS(refusal("pipe.tsx"), "no file to read");
#endif
    }

    void refusesPropertiesThatItWouldLose() {
        const QByteArray rest = "], " + map("{data: [1, 1, 1]}").sliced(1);
        LC_VERIFY_HOLDS(readBytes("{properties: [{value: 4}" + rest).message(), "“4” has no name");
        LC_VERIFY_HOLDS(readBytes("{properties: [{name: 'a', value: 1}, {name: 'a', value: 2}" + rest).message(),
                        "“a” is given twice");
    }

    void refusesMapsOfOtherShapes() {
        const QByteArray rest = map("{data: [1, 1, 1]}").sliced(1);
        LC_VERIFY_HOLDS(readBytes("{infinite: true, " + rest).message(), "turn Infinite off");
        LC_VERIFY_HOLDS(readBytes("{orientation: 'hexagonal', " + rest).message(), "only orthogonal");
    }
};

LC_TEST_SUITE(TiledMapTest)
#include "tiled_map_test.moc"
