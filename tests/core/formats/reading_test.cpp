#include "tests/core/formats/samples.h"

#include <QStringEncoder>

using namespace lc;
using namespace lc::test;

class ReadingTest : public QObject {
    Q_OBJECT

    static QByteArray typed(const QString& name) { return contentsOf(dataPath("typed/" + name)); }
    static QByteArray clean(const QByteArray& from = {}, const QByteArray& to = {}) {
        return from.isEmpty() ? typed("clean.json") : typed("clean.json").replace(from, to);
    }
    static QByteArray encoded(const char* encoding, QStringEncoder::Flag flag) {
        return QStringEncoder(encoding, flag)(QString::fromUtf8(clean()));
    }
    static QByteArray wrapped(QByteArray code, const QByteArray& lineBreak) {
        for (qsizetype at = 20; at < code.size(); at += 21 + lineBreak.size())
            code.insert(at, lineBreak);
        return code;
    }

private slots:
    void givesTheCleanLevel_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<bool>("isPlain");
        for (const char* name : {"clean.json", "notepad-utf16.txt", "typed-case.json"})
            QTest::newRow(name) << typed(name) << true;
        for (const char* name : {"from-chat.md", "literal.js", "code-from-email.txt"})
            QTest::newRow(name) << typed(name) << false;

        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            QTest::addRow("%s with a mark", encoding) << encoded(encoding, QStringEncoder::Flag::WriteBom) << true;
        }
        QTest::newRow("CR") << clean("\n", "\r") << true;
        QTest::newRow("blank lines") << "\r\n \t\n" + clean() + "\n\n" << true;
        QTest::newRow("zero at the end") << clean() + '\0' << true;
        QTest::newRow("invisible spaces") << clean("  ", "\u00a0\u200b") << true;
        QTest::newRow("keys") << clean("bombPreviewSeconds", " Bomb preview seconds").replace("grid", "GRID ") << true;
        QTest::newRow("full width") << clean("coin", "Ｃｏｉｎ") << true;
        QTest::newRow("quoted numbers") << clean(": 5", ": ' 5.0 '") << true;
        QTest::newRow("JavaScript numbers") << clean(": 5", ": 0x5").replace(": 4", ": +4.") << true;
        QTest::newRow("escapes") << clean("Café", "\\x43\\u0061\\u{66}\\\né") << true;
        QTest::newRow("curled quotes") << clean("\"wall\"", "“wall”").replace("\"coin\"", "‘coin’") << true;
        QTest::newRow("trailing commas") << clean("\"]", "\",]") << true;
        QTest::newRow("same key twice") << clean("{", "{width: 5, Width: 5,") << true;
        QTest::newRow("comments") << clean(",\n", ", /* \" */ // ]\n") << false;
        QTest::newRow("const") << "export const first: Level = " + clean() + " as const;\nexport default first;"
                               << false;
        QTest::newRow("export default") << "export default " + clean() << false;
        QTest::newRow("module") << "'use strict';\nmodule.exports = " + clean() << false;
        QTest::newRow("among functions") << "import {a} from './a.js';\nconst speed = {x: 2};\nconst quote = /['{]/;\n"
                                            "function load() { return Object.freeze(" +
                                                clean() + "); }"
                                         << false;
        QTest::newRow("in a page's script")
            << "<!DOCTYPE html><p>It's here</p>\n<script>\nplay(" + clean() + ")</script>" << false;
        QTest::newRow("wrapper") << "{ok: true, level: " + clean() + '}' << false;
        QTest::newRow("list of one") << '[' + clean() + ']' << false;
        QTest::newRow("chat with other blocks")
            << "[10:32] Run\n```sh\nls {a}\n```\nthen {open} ```json\n" + clean() + "```\nHave fun!" << false;
        QTest::newRow("fence on one line") << "```" + clean("\n", "") + "```" << false;
        QTest::newRow("open fence") << "~~~\n" + clean() << false;
        QTest::newRow("chat without a fence") << "Here you are: " + clean() + " Enjoy!" << false;
        QTest::newRow("words only after") << clean() + "\nSent from my phone" << false;
        QTest::newRow("braces in the words") << "Hi {name}, it's " + clean("{", "{ // }\n") + " :-}" << false;
        QTest::newRow("time in front") << "[10:32] Ann: " + clean() << false;
        QTest::newRow("reply") << "Ann wrote:\n> > " + clean("\n", "\n> > ") + "\nThanks" << false;
        QTest::newRow("fence in a reply") << "> ```json\n> " + clean("\n", "\n> ") + "```" << false;

        for (const Format format : {Format::Code, Format::WebCode}) {
            const QByteArray code = written(cornerLevel(), format);
            const QByteArray id = formatKind(format).id.toUtf8();
            QTest::newRow(id + " quoted") << '"' + code + '"' << false;
            QTest::newRow(id + " unpadded") << QByteArray(code).replace('=', "") << false;
            QTest::newRow(id + " in a mail") << "Ann wrote:\r\n> " + wrapped(code, "\r\n> ") + "\r\nThanks" << false;
            QTest::newRow(id + " in a fence") << "Try\n```\n" + code + "\n```\nand tell me" << false;
            QTest::newRow(id + " in a script") << "const code = '" + code + "';" << false;
        }
    }

    void givesTheCleanLevel() {
        QFETCH(QByteArray, input);
        const Result<ReadContents> reading = readBytes(input);
        LC_VERIFY_READS(reading, cornerLevel());
        QCOMPARE(reading->warnings, QStringList());
        QTEST(reading->isPlainLevel, "isPlain");
    }

    void guessesNoEncoding_data() {
        QTest::addColumn<QByteArray>("input");
        for (const char* name : {"notepad-ansi.json", "windows-1251.json", "shift-jis.json"})
            QTest::newRow(name) << typed(name);
        for (const char* encoding : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
            QTest::newRow(encoding) << encoded(encoding, QStringEncoder::Flag::Default);
        QTest::newRow("UTF-32 with a mark") << encoded("UTF-32LE", QStringEncoder::Flag::WriteBom);
        QTest::newRow("cut inside a letter") << clean() + "// \xc3";
        QTest::newRow("half an emoji") << QByteArray("\xff\xfe\x3d\xd8{") + '\0';
    }

    void guessesNoEncoding() {
        QFETCH(QByteArray, input);
        LC_VERIFY_HOLDS(readBytes(input).message(), "not UTF-8");
        LC_VERIFY_HOLDS(readBytes(input).message(), "Save As with the encoding UTF-8");
    }

    void opensLevelsKeptUnderNames_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, QByteArray input, const char* expected) {
            QTest::newRow(name) << input.replace("LEVEL", "{grid: [['wall']]}").replace("PLAN", "`\n.@o\n###`")
                                << QString(expected);
        };
        row("keyed-levels.js", typed("keyed-levels.js"), "Stages: Meadow, Ridge");
        row("in the file's order", "{\"zoo\": LEVEL, \"10\": LEVEL, \"Caf\\u00e9\": LEVEL}",
            "Imported Levels: zoo, 10, Café");
        row("nested", "export default {w2: {b: LEVEL, a: LEVEL}, w1: [LEVEL]}",
            "Imported Levels: b, a, Imported Level");
        row("module", "module.exports = {title: 'Trip', version: 2, levels: {b: LEVEL, a: LEVEL}};", "Trip: b, a");
        row("with methods", "const all = Object.freeze({b: make(LEVEL), size() { return 2; }, a: LEVEL});",
            "all: b, a");
        row("typed", "export const all: Record<string, Level> = {b: LEVEL, a: LEVEL} as const;", "all: b, a");
        row("in records", "{b: {par: 3, level: LEVEL}, a: {name: 'Cave', data: LEVEL}}", "Imported Levels: b, Cave");
        row("named as our keys", "{level: LEVEL, grid: LEVEL, platforms: LEVEL}",
            "Imported Levels: Imported Level, Imported Level, platforms");
        row("bare grids", "{grid2: [['wall']], grid1: [['coin']]}", "Imported Levels: grid2, grid1");
        row("after types",
            "interface A {\n  playerStart: {x: number};\n}\ntype B = {playerStart: {y: number}}\n"
            "export const all = {b: LEVEL, a: LEVEL};",
            "all: b, a");
        row("after an imported type", "import {type Level, add} from './x'\nadd({b: LEVEL, a: LEVEL})\nexport {}",
            "Imported Levels: b, a");
        row("after a type without brackets", "type Id = string\nall = {b: LEVEL, a: LEVEL}\nexport {}",
            "Imported Levels: b, a");
        row("after an arrow's regular expression", "const f = s => /['`]/.test(s);\nconst all = {b: LEVEL, a: LEVEL};",
            "all: b, a");
        row("after nested templates", "const s = `${x ? `{` : ''}`;\nconst all = {b: LEVEL, a: LEVEL};", "all: b, a");
        row("before JSX", "const all = {b: LEVEL, a: LEVEL};\nfunction f() { return <p>Don't {all.a}</p> }",
            "all: b, a");
        row("in a Map", "const all = new Map([['b', LEVEL], ['a', LEVEL]]);", "all: b, a");
        row("in a chat", "Try\n```js\nconst all = {b: LEVEL, a: LEVEL};\nfunction f() {}\n```", "all: b, a");
        row("plans", "export const all = {b: PLAN, 'a 1': ['.@o', '###']};", "Imported Plans: b, a 1");
        row("plans in records", "let all = {b: {plan: PLAN}, a: {grid: ['.@o', '###'], name: 'Cave'}}",
            "Imported Plans: b, Cave");
        row("plans in JSON", "{\"b\": \".@o\\n###\", \"a\": [\".@o\", \"###\"]}", "Imported Plans: b, a");
    }

    void opensLevelsKeptUnderNames() {
        QFETCH(QByteArray, input);
        const Result<ReadContents> reading = readBytes(input);
        LC_VERIFY_OK(reading);
        QTEST(reading->packName + ": " + namesOf(*reading), "expected");
        QCOMPARE(reading->format, Format::Pack);
        QCOMPARE(reading->warnings, QStringList());
    }

    void saysThatAFileHoldsNoLevel_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::newRow("not-a-level.js") << typed("not-a-level.js");
        for (const char* text :
             {"",
              "{}",
              "[]",
              "[1, 2]",
              "const game = {levels: [], inputs: [], grid: [], movingPlatforms: []};",
              "const net = {inputs: [a, b], layers: [dense(3)], grid: [cols, rows]};",
              "export class A {\n  draw() { return {grid: [[0, 1]], at: this.x}; }\n}",
              "run();\n//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozfQ==",
              "['a', 'b'].forEach(print);",
              "{\"name\": \"app\", \"version\": \"1.0.0\", \"platforms\": [\"ios\"]}",
              "{\"jsonVersion\": \"1.5\", \"levels\": [{\"identifier\": \"A\", \"layerInstances\": []}]}",
              "{\"ogmoVersion\": \"3\", \"width\": 32, \"height\": 16, \"layers\": [{\"data\": [-1, 4]}]}",
              "{\"name\": \"Cave\", \"grid\": [[0, 1], [1, 0]]}",
              "{\"grid\": [[\"grass\", \"water\"], [\"grass\", \"rock\"]]}",
              "{\"platforms\": [{\"x\": 1, \"y\": 2, \"w\": 3, \"h\": 4}]}",
              "name,mon,tue,wed\nAnn,x,x,x\nBo,x,o,x\nCy,x,x,x\n",
              "{\"mode\": \"paint\", \"grid\": {\"size\": 16}}",
              "<?xml version='1.0'?><map version='1.0.1'><node TEXT='Idea'/></map>",
              "<svg xmlns='http://www.w3.org/2000/svg'/>",
              "<tileset name='a' tilewidth='16'/>",
              "name,age,mail\nAnn,31,ann@example.com\nBo,4,bo@example.com\n",
              "item,paid,sent\nlamp,x,x\ndesk,x,\nchair,,x\nsofa,,\n",
              "[window]\nwidth=3\n",
              "#####\n# Set up\n#####\nmail me@example.com\n",
              "PK\x03\x04",
              "\x7f\x45LF\x02\x01\xff"})
            QTest::addRow("“%s”", QByteArray(text).toPercentEncoding(" {}[]:,").constData()) << QByteArray(text);
    }

    void saysThatAFileHoldsNoLevel() {
        QFETCH(QByteArray, input);
        LC_VERIFY_HOLDS(readBytes(input).message(), "This file holds no level");
    }

    void readsSeveralLevelsInOrder() {
        Level second = cornerLevel();
        second.name = "Second";
        const QByteArray other = levelJson(second);
        for (const QByteArray& input : QByteArrayList{
                 '[' + clean() + ',' + other + ']',
                 clean("\n", "") + "\n{level: " + other + ", winnable: true}\n",
                 "const a = " + clean() + "\nlet b = " + other,
                 "{levels: [" + clean() + ',' + other + "]}",
                 packJson({"A", {cornerLevel()}}) + packJson({"B", {second}}),
                 "const all = [" + clean() + ',' + other + "];\nexport const count = () => all.length;",
                 "First " + clean() + " and then " + other + " Bye",
                 "One\n```json\n" + clean() + "```\nTwo\n```\n" + other + "```",
                 written(cornerLevel(), Format::WebCode).replace('=', "") + '\n' + written(second, Format::Code),
             }) {
            const Result<ReadContents> reading = readBytes(input);
            LC_VERIFY_OK(reading);
            QCOMPARE(reading->levels, QList({cornerLevel(), second}));
            QVERIFY(!reading->isPlainLevel);
        }
    }

    void warnsOfWhatItLeavesOut() {
        const QByteArray code = written(cornerLevel(), Format::Code);
        for (const auto& [input, warning] : QList<std::pair<QByteArray, QString>>{
                 {"Try " + clean() + " or " + code, "another level or a share code"},
                 {"{a: " + clean() + ", colours: {sky: 1}}", "were left out: colours."},
                 {"const all = {a: " + clean() + ", b: {...base, name: 'B'}};", "were left out: b."},
                 {"const all = [" + clean() + ", {grid: make(5)}];", "were left out: {grid: make(5)}."},
                 {"const a = " + clean() + ";\nconst b = `\n.@o\n###`;", "also holds a text plan"},
                 {"```\n" + clean() + "```\nor " + clean(), "another level or a share code"},
                 {"{format: 'levelcrafter-pack', editor: 'Ann', levels: [" + clean() + "]}", "left out: editor."},
             }) {
            const Result<ReadContents> reading = readBytes(input);
            LC_VERIFY_READS(reading, cornerLevel());
            LC_VERIFY_HOLDS(reading->warnings.join(' '), warning);
        }
    }

    void namesTheCauseAndThePlace_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("message");
        QTest::newRow("bad-tile.json") << typed("bad-tile.json")
                                       << "row 2, column 4: “cion” is not a tile. The nearest name is “coin”.";
        QTest::newRow("bad-row.json") << typed("bad-row.json") << "row 4 has 4 tile(s) where the others have 5";
        QTest::newRow("bad-cut-code.txt") << typed("bad-cut-code.txt") << "share code is cut short";
        QTest::newRow("object level") << QByteArray("{playerStart: {x: 1}}") << "“playerStart.y” is missing";
        QTest::newRow("empty") << QByteArray(" \n") << "empty";
        QTest::newRow("prose") << QByteArray("Dear Ann,") << "It begins “Dear Ann,”";
        QTest::newRow("picture") << QByteArray("\x89PNG\r\n") << "picture";
        QTest::newRow("binary") << QByteArray("ab\0cdefgh", 9) << "binary";
        QTest::newRow("other page") << QByteArray("<!DOCTYPE html><p>Hi") << "holds no level. It is a web page";
        QTest::newRow("no comma") << clean("easy\",", "easy\"") << "Line 4, column 3: Expected “,” or “}”";
        QTest::newRow("CRLF") << clean(": 4", ": x").replace('\n', "\r\n") << "Line 4, column 25: “x” is not a value";
        QTest::newRow("in a fence") << "Hi\n```\n" + clean(": 4", ": x") + "```"
                                    << "Line 6, column 25";
        QTest::newRow("open quote") << clean("corner\"", "corner") << "Line 2, column 11: The quote";
        QTest::newRow("open comment") << "/*" + clean() << "Line 1, column 1: The comment";
        QTest::newRow("bad escape") << clean("Café", "\\uZZZZ") << "Line 2, column 14";
        QTest::newRow("key twice") << clean("{", "{name: 'A',") << "Line 2, column 3: The key “name” is given twice";
        QTest::newRow("key in two cases") << clean("{", "{NAME: 'A',") << "“name” is given twice";
        QTest::newRow("palette's word") << clean("coin", "bomb") << "nearest name is “hazard”";
        QTest::newRow("no axis") << clean("coin", "enemy") << "nearest name is “enemyHorizontal”";
        QTest::newRow("null tile") << clean("\"coin\"", "null") << "row 2, column 4: “null”";
        QTest::newRow("odd first row") << QByteArray("{grid: [['wall'], ['wall','wall'], ['wall','wall']]}")
                                       << "row 1 has 1";
        QTest::newRow("row of text") << QByteArray("{grid: ['wall']}") << "row 1 must be a list";
        QTest::newRow("no grid") << QByteArray("{name: 'A', mode: 'puzzle'}") << "“grid” is missing";
        QTest::newRow("misspelt grid") << QByteArray("{gird: [['wall']]}") << "“grid” is missing";
        QTest::newRow("grid under another key") << clean("grid", "tiles") << "“grid” is missing";
        QTest::newRow("empty grid") << QByteArray("{grid: []}") << "“grid” is missing or empty";
        QTest::newRow("in a script") << "function f() {}\nconst a = " + clean(": 4", ": x") << "Line 5, column 25";
        QTest::newRow("script cut between levels") << "const a = [" + clean() + ',' << "cut short";
        QTest::newRow("brace too early in a script") << "const a = " + clean() + ", rules: 2};"
                                                     << "found “rules: 2};”";
        QTest::newRow("under a name") << "{a: " + clean() + ", b: " + typed("bad-row.json") + '}'
                                      << "Level 2: Grid row 4";
        QTest::newRow("misspelt under a name")
            << "{a: " + clean() + ", b: " + clean("grid", "gird") + '}' << "Level 2: The level has no tiles";
        QTest::newRow("difficulty") << clean("easy", "tough") << "“tough” is not a difficulty";
        QTest::newRow("preview") << clean(": 4", ": 'soon'") << "must be a number, but is “soon”";
        QTest::newRow("name") << QByteArray("{grid: [['wall']], name: [1]}") << "“name” must be text";
        QTest::newRow("version") << clean("{", "{version: 2,") << "version 2";
        QTest::newRow("rules") << clean("{", "{rules: 7,") << "needs a newer LevelCrafter";
        QTest::newRow("rules of a replay")
            << QByteArray("{rules: 99, inputs: [[60, 'R']]}") << "needs a newer LevelCrafter";
        QTest::newRow("spread") << "const a = " + clean("{", "{...base,") << "“...base” is code";
        QTest::newRow("version of a pack with names")
            << "{format: 'levelcrafter-pack', version: 3, levels: {a: " + clean() + "}}"
            << "version 3";
        QTest::newRow("game") << clean("{", "{mode: 'chess',") << "“chess”";
        QTest::newRow("second level") << clean() + typed("bad-row.json") << "Level 2: Grid row 4";
        QTest::newRow("second level in a chat cut") << "A " + clean() + " B " + clean().first(30) << "cut short";
        QTest::newRow("list cut between levels") << '[' + clean() + ',' << "cut short";
        QTest::newRow("brace too early") << clean() + ", \"description\": \"A\"}"
                                         << "Expected the end of the input";
        QTest::newRow("brace too early in a chat") << "Hi " + clean() + ", rules: 2}"
                                                   << "found “rules: 2}”";
        QTest::newRow("in a reply") << "> " + clean(": 4", ": x").replace('\n', "\n> ") << "Line 4, column 27";
        QTest::newRow("pack version") << QByteArray("{format: 'levelcrafter-pack', version: 3}") << "version 3";
        QTest::newRow("empty pack") << QByteArray("{levels: []}") << "empty";
        QTest::newRow("replay input") << QByteArray("{inputs: [[60, 'R'], [61.5, 'R']]}") << "Input 2";
    }

    void namesTheCauseAndThePlace() {
        QFETCH(QByteArray, input);
        QFETCH(QString, message);
        LC_VERIFY_HOLDS(readBytes(input).message(), message);
    }

    void saysThatAFileIsCutWhereverItIs() {
        for (const Format format :
             {Format::Json, Format::Pack, Format::Tmj, Format::Tmx, Format::Code, Format::WebCode}) {
            Level level = cornerLevel();
            level.name = "Corner";
            const QByteArray whole = written(level, format).trimmed().replace('=', "");
            for (qsizetype size = 8; size < whole.size(); ++size)
                LC_VERIFY_HOLDS(readBytes(whole.first(size)).message(), "cut short");
        }
    }
};

LC_TEST_SUITE(ReadingTest)
#include "reading_test.moc"
