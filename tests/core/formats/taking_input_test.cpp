#include "tests/core/formats/samples.h"

#include <QStringEncoder>

using namespace lc;
using namespace lc::test;

class TakingInputTest : public QObject {
    Q_OBJECT

    static QByteArray typed(const QString& name) { return contentsOf(dataPath("typed/" + name)); }
    static QByteArray clean(const QByteArray& from = {}, const QByteArray& to = {}) {
        return from.isEmpty() ? typed("clean.json") : typed("clean.json").replace(from, to);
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

        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            const QString text = QString::fromUtf8(clean());
            QTest::addRow("%s", encoding) << QByteArray(QStringEncoder(encoding)(text)) << true;
            QTest::addRow("%s with a mark", encoding)
                << QByteArray(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)) << true;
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
        const Result<Reading> reading = readBytes(input);
        LC_VERIFY_READS(reading, cornerLevel());
        QCOMPARE(reading->warnings, QStringList());
        QTEST(reading->isPlainLevel, "isPlain");
    }

    void readsWindows1252WithAWarning() {
        const Result<Reading> reading = readFile(dataPath("typed/notepad-ansi.json"));
        LC_VERIFY_READS(reading, cornerLevel());
        LC_VERIFY_HOLDS(reading->warnings.join(' '), "Windows-1252");
        QCOMPARE(readBytes(clean("Café", "\x80\x92\x9f"))->levels[0].name, "€’Ÿ corner");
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
                 "First " + clean() + " and then " + other + " Bye",
                 "One\n```json\n" + clean() + "```\nTwo\n```\n" + other + "```",
                 written(cornerLevel(), Format::WebCode).replace('=', "") + '\n' + written(second, Format::Code),
             }) {
            const Result<Reading> reading = readBytes(input);
            LC_VERIFY_OK(reading);
            QCOMPARE(reading->levels, QList({cornerLevel(), second}));
            QVERIFY(!reading->isPlainLevel);
        }
    }

    void warnsOfWhatItLeavesOut() {
        const QByteArray code = written(cornerLevel(), Format::Code);
        for (const auto& [input, warning] : QList<std::pair<QByteArray, QString>>{
                 {"Try " + clean() + " or " + code, "another level or a share code"},
                 {"```\n" + clean() + "```\nor " + clean(), "another level or a share code"},
                 {"{format: 'levelcrafter-pack', author: 'Ann', levels: [" + clean() + "]}", "Left out: author."},
             }) {
            const Result<Reading> reading = readBytes(input);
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
        QTest::newRow("other page") << QByteArray("<!DOCTYPE html><p>Hi") << "no LevelCrafter level";
        QTest::newRow("tmx") << QByteArray("<?xml?><map version='1'>") << "(.tmj)";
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
        QTest::newRow("no grid") << QByteArray("{name: 'A'}") << "“grid” is missing";
        QTest::newRow("difficulty") << clean("easy", "tough") << "“tough” is not a difficulty";
        QTest::newRow("preview") << clean(": 4", ": 'soon'") << "must be a number, but is “soon”";
        QTest::newRow("name") << QByteArray("{grid: [['wall']], name: [1]}") << "“name” must be text";
        QTest::newRow("version") << clean("{", "{version: 2,") << "version 2";
        QTest::newRow("rules") << clean("{", "{rules: 7,") << "rules 7";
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
        for (const Format format : {Format::Json, Format::Pack, Format::Tmj, Format::Code, Format::WebCode}) {
            Level level = cornerLevel();
            level.name = "Corner";
            const QByteArray whole = written(level, format).trimmed().replace('=', "");
            for (qsizetype size = 8; size < whole.size(); ++size)
                LC_VERIFY_HOLDS(readBytes(whole.first(size)).message(), "cut short");
        }
    }
};

LC_TEST_SUITE(TakingInputTest)
#include "taking_input_test.moc"
