#include "core/games/games.h"
#include "tests/core/formats/samples.h"
#include "tests/support/drawn_level.h"

using namespace lc;
using namespace lc::test;

/// Plans with titles or with characters of their author's own, and spreadsheets.
class DrawnLevelsTest : public QObject {
    Q_OBJECT

    static QByteArray typed(const QString& name) { return contentsOf(dataPath("typed/" + name)); }
    /// Each level's name and tiles, with slashes between the rows.
    static QString shown(const Result<ReadContents>& reading) {
        QStringList levels;
        for (const Level& level : reading.valueOr({}).levels) {
            const QString rows = level.mode == "platformer" ? QString(written(level, Format::Plan)).trimmed()
                                 : level.mode == "puzzle"   ? rowsOf(level.grid).join('\n')
                                                            : level.mode;
            levels.append((level.name == "Imported Level" ? "" : level.name + ": ") + QString(rows).replace('\n', '/'));
        }
        return reading ? levels.join(", ") : reading.message();
    }

private slots:
    void titlesNamePlans_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("names");
        const auto row = [](QByteArray input, const char* names) {
            const QByteArray tag = input.toPercentEncoding(" #=:");
            QTest::newRow(tag) << input.replace("PLAN", "......\n.@..o.\n######\n") << QString(names);
        };
        row("Level 1\nPLAN\nLevel 2\nPLAN", "Level 1, Level 2");
        row("Meadow\nPLANRidge\nPLAN", "Meadow, Ridge");
        row("# Level 1:\n\nPLAN\n== Lava cave ==\n\n\nPLAN", "Level 1, Lava cave");
        row("Moon\n====\nPLAN\n----------\n\nRoom\n----\nPLAN", "Moon, Room");
        row("; 1\nPLAN\n1-2\nPLAN\n#3\nPLAN\nB\nPLAN", "1, 1-2, 3, B");
        row("Уровень\nPLAN\n第一关\nPLAN", "Уровень, 第一关");
        row("[Intro]\nPLAN\n// The end (hard)\nPLAN", "Intro, The end (hard)");
        row("My levels, by ann@example.com\n\nOne\nPLAN\nTwo\nPLAN\nHave fun!", "One, Two");
        row("PLANTitle: One\n\nPLANTitle: Two\n", "One, Two");
        row("PLAN\nBonus\nPLAN\nPLAN", "Plan 1, Bonus, Plan 3");
        row("## One\n```\nPLAN```\n**Two**\n```text\nPLAN```", "One, Two");
        row("Alone\nPLAN", "Alone");
        row("Go\nPLAN\nMoo\nPLAN\nII\nPLAN\n🌊\nPLAN", "Go, Moo, II, 🌊");
        row("PLANOne\n\nPLANTwo\n", "One, Two");
        row("#########\n# One\n#########\nPLAN\n#########\n# Two\n#########\nPLAN", "One, Two");
        row("PLAN==========\nPLAN", "Plan 1, Plan 2");
    }

    void titlesNamePlans() {
        QFETCH(QByteArray, input);
        const Result<ReadContents> reading = readBytes(input);
        LC_VERIFY_OK(reading);
        QTEST(namesOf(*reading), "names");
        for (const Level& level : reading->levels)
            QCOMPARE(written(level, Format::Plan), "......\n.@..o.\n######\n");
    }

    void readsThePlansOfALongFile() {
        const ReadContents titled = readBytes(typed("titled-plans.txt")).valueOr({});
        QCOMPARE(namesOf(titled), "Level 1, Level 2");
        QCOMPARE(titled.levels[0].grid.size(), QSize(14, 4));
        QCOMPARE(titled.levels[1].grid.size(), QSize(10, 4));
        QCOMPARE(
            readBytes((QByteArray("....\n").repeated(8) + ".@.o\n####\n\n").repeated(1000)).valueOr({}).levels.size(),
            1000);
    }

    /// Wherever a character of the author's own stands, it is asked about, and then is the tile that it was said to be.
    void neverBlanksOrDropsAnUnknownCharacter() {
        const QStringList strangers{"&", "k", "Z", "7", "~", ">", "-", "*", ";", ",", "\"", "é", "💣", "?", "{"};
        Random random(7);
        for (int round = 0; round < 600; ++round) {
            const QString stranger = random.pick(strangers);
            QString plan = random.chance(50) ? "........\n........\n.@....o.\n########\n"
                                             : "#      #\n#      #\n#@    o#\n########\n";
            const int first = random.below(4) * 9 + random.below(8);
            for (int at = first; at < first + random.between(1, 3) && plan[at] != '\n' && plan[at] != '@'; ++at)
                plan[at] = 'M';
            const QByteArray title = random.chance(50) ? "A title\n" : "";
            const QByteArray text = title + QString(plan).replace('M', stranger).toUtf8();
            const Result<ReadContents> asked = readBytes(text, {.allowsUnread = true});
            QVERIFY2(asked && asked->unknownCharacters.size() == (plan.contains('M') ? 1 : 0),
                     text + asked.message().toUtf8());
            const Result<ReadContents> answered = readBytes(text, {.meanings = {{stranger, "monster"}}});
            QVERIFY2(answered, text + answered.message().toUtf8());
            QCOMPARE(written(answered->levels[0], Format::Plan), plan.replace(' ', '.').toUtf8());
        }
    }

    void aRowOfOwnCharactersIsNoTitle() {
        for (const char* text :
             {"..abc...\n.@....o.\n########", "........\n.@....o.\n###abc##", "........\n.@....o.\nabababab",
              "........\n.@....o.\n########\n~~~~~~~~", "#  key #\n#@    o#\n########", "  key \n @  o \nxxxxxx"})
            LC_VERIFY_HOLDS(readBytes(text).message(), "is not a character that stands for a tile");
    }

    void aRowOfSpacesUnderATitleIsAir() {
        QCOMPARE(shown(readBytes("Cave\n\n    \n @o \nxxxx\n")), "Cave: ..../.@o./####");
    }

    void findsEveryPlanOfAScript() {
        for (const char* script : {"s.replace(/`/g, ''); all = [`\n.@o\n###`, `\no@.\n###`];",
                                   "const a = /\\/*/, b = `\n.@o\n###`; /* c */ const c = `\no@.\n###`;",
                                   "const a = `${b ? `{` : ''}`; all = ['.@o\\n' + '###', ['\\x6f@' + '.', '###']];"})
            QCOMPARE(shown(readBytes(script)), "Plan 1: .@o/###, Plan 2: o@./###");
    }

    void warnsOfAGuessOrOfWhatIsLeftOut() {
        for (const auto& [input, warning] : QList<std::pair<QByteArray, QString>>{
                 {"all = [['.@o', '###'], ['.'.repeat(3), '.@o', '###']]", "Left out 3 line"},
                 {"all = [`\n.@o\n###`, `\n~~~\n~@~\nWWW`]", "beginning with “~~~”"},
                 {"all = [`\n.@o\n###`, `The last one\n.@o\n###`]", "beginning with “The last one”"},
                 {"player,,exit,\n,wall,,\ncoin,,,\n", "part of the board, which is 4 × 3"},
                 {"player,,coin\nSome words,,\nwall,,exit\n", "“Some words” stands between rows"},
             })
            LC_VERIFY_HOLDS(readBytes(input).valueOr({}).warnings.join(' '), warning);
    }

    void readsASheetOfTheAuthorsOwnCharacters() {
        QCOMPARE(shown(readBytes("#,#,#\nP,o,E\n#,#,#", {.meanings = {{"P", "player"}, {"E", "exit"}}})),
                 "###/PcE/###");
        const TileMeanings numbers{{"0", "empty"}, {"1", "wall"}, {"2", "player"}, {"3", "exit"}};
        QCOMPARE(shown(readBytes("1,1,1\n2,0,1\n3,1,1", {.meanings = numbers})), "###/P.#/E##");
    }

    void saysWhereAnUnknownCharacterIs() {
        const Result<ReadContents> reading = readBytes(typed("own-character.js"), {.allowsUnread = true});
        LC_VERIFY_OK(reading);
        QCOMPARE(namesOf(*reading), "Plan 1, Plan 2");
        QCOMPARE(reading->unread.keys(), QList<qsizetype>{2});
        QCOMPARE(reading->unknownCharacters.size(), 1);
        const UnknownCharacter& unknown = reading->unknownCharacters.first();
        QCOMPARE(unknown.place, "Level 3: Row 5, column 14");
        QCOMPARE(unknown.surroundings[unknown.cell.y()][unknown.cell.x()], "&");
    }

    void readsEveryLetterInEitherCase() {
        QCOMPARE(shown(readBytes("vVmM.kK\n.@oO...\nxXxX###", {.meanings = {{"k", "coin"}}})),
                 "vvMM.oo/.@oo.../#######");
        QCOMPARE(shown(readBytes("x.kK\n.@..\nX###", {.meanings = {{"k", "coin"}, {"K", "lava"}, {"x", "empty"}}})),
                 "..o+/.@../####");
    }

    void readsASpreadsheet_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("expected");
        const QString room = "######/#Pc.##/###.E#/######";
        const auto row = [](const char* name, const QByteArray& input, const QString& expected) {
            QTest::newRow(name) << input << expected;
        };
        const QByteArray spelled = typed("spreadsheet.csv");
        for (const QByteArray& sheet : {spelled, QByteArray(spelled).replace("empty", "")}) {
            const QByteArray style = sheet == spelled ? "spelled, " : "blank, ";
            const auto with = [&](const char* from, const char* to) { return QByteArray(sheet).replace(from, to); };
            row(style + "commas", sheet, room);
            row(style + "tabs", with(",", "\t").replace("\n", "\r\n"), room);
            row(style + "semicolons", "sep=;\n" + with(",", " ; ").toUpper(), room);
            row(style + "quoted", '"' + with(",", "\",\"").trimmed().replace("\n", "\"\n\"") + '"', room);
            row(style + "title", "\"Ann's \"\"room\"\", 1\",,,,,\n,,,,,\n" + sheet, "Ann's \"room\", 1: " + room);
            row(style + "empty rows", ",,,,,\n\n" + with("\n", "\n,,,,,\n\n"), room);
            row(style + "padding", ",," + with("\n", ",,,\n,,"), room);
            row(style + "headings", "A,B,C,D,E,F\n" + sheet, room);
            row(style + "remarks", with("exit,wall", "exit,wall,way out") + "\nBy Ann", room);
            row(style + "fenced", "Look:\n```csv\n" + sheet + "```\nNice?", room);
            row(style + "two without titles", sheet + ",,,,,\n" + sheet, "Level 1: " + room + ", Level 2: " + room);
            row(style + "titles like tiles", "Coin\n" + sheet + "Boss\n" + sheet, "Coin: " + room + ", Boss: " + room);
            row(style + "key", sheet + "\nKey\n#,wall\no,coin\n", room);
            row(style + "two", "One\n" + sheet + "\nTwo\n" + sheet, "One: " + room + ", Two: " + room);
        }
        row("numbered", ",0,1,2\n0,player,,exit\n1,,wall,\n2,,,coin\n", "P.E/.#./..c");
        row("lone tile on top", ",coin,\nplayer,empty,wall\nempty,empty,exit", ".c./P.#/..E");
        row("lone tile on a block", ",,coin,\n,,wall,wall\n,,wall,wall\nplayer,,wall,wall\nwall,wall,wall,wall",
            "..o./..##/..##/@.##/####");
        row("lone tile after a gap", "player,empty,wall\n,,\n,,exit", "P.#/.../..E");
        row("air under a title", "Cave\n\n,,\n@,,o\n#,#,#", "Cave: .../@.o/###");
        row("words in a cell", "player,,coin\n,big rock,\nwall,,exit",
            "Grid row 2, column 2: “big rock” is not a tile");
        row("open floor", "player,,exit\n,,\n,,\n", "P.E/.../...");
        row("plan characters", "\t\t\t\n\t'@\t\tO\n#\tx\t\"+\"\t#", "..../.@.o/##+#");
        row("platformer by its names", ",,\nplayer,,coin\nwall,Lava,wall", ".../@.o/#+#");
        row("platformer by its rules", ",,\nplayer,,coin\nwall,wall,wall", ".../@.o/###");
        row("dungeon", "player,door,boss\nwall,wall,wall", "dungeon");
        row("slip", QByteArray(spelled).replace("coin", "cion"),
            "Grid row 2, column 3: “cion” is not a tile. The nearest name is “coin”.");
        row("other names on top", "mud,mud,mud\nplayer,coin,exit\nwall,wall,wall",
            "Grid row 1, column 1: “mud” is not a tile");
        row("other names on the right", "player,exit,mud\nwall,wall,mud", "Grid row 1, column 3: “mud” is not a tile");
        row("own character", ".,.,&\n@,.,o\n#,#,#", "Grid row 1, column 3: “&” is not a character");
    }

    void readsASpreadsheet() {
        QFETCH(QByteArray, input);
        QFETCH(QString, expected);
        const QString found = shown(readText(QString::fromUtf8(input)));
        QCOMPARE(expected.startsWith("Grid") ? found.left(expected.size()) : found, expected);
    }
};

LC_TEST_SUITE(DrawnLevelsTest)
#include "drawn_levels_test.moc"
