#include "core/games/games.h"
#include "tests/core/formats/samples.h"
#include "tests/support/drawn_level.h"

#include <QDir>

using namespace lc;
using namespace lc::test;

class SokobanReadingTest : public QObject {
    Q_OBJECT

    static Level yard() {
        Level level = drawnLevel({".#####", "##P..#", "#.$$.#", "######"}, {"......", "..x...", "...x..", "......"});
        level.name = "Imported Level";
        return level;
    }
    /// With a whole board for each “B” that has a line to itself.
    static QByteArray withBoards(const QByteArray& text) {
        QByteArrayList lines = text.split('\n');
        std::replace(lines.begin(), lines.end(), QByteArray("B"), QByteArray("#####\n#@$.#\n#####"));
        return lines.join('\n');
    }
    /// The pack's name, and each level's with its description in brackets.
    static QString wordsOf(const Result<ReadContents>& reading) {
        if (!reading)
            return reading.message();
        QStringList words;
        for (const Level& level : reading->levels)
            words.append(level.name + (level.description.isEmpty() ? QString() : " [" + level.description + ']'));
        return (reading->packName.isEmpty() ? QString() : reading->packName + ": ") + words.join(", ");
    }

private slots:
    void everySpellingGivesTheSameLevel_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray clean = " #####\n##+  #\n# $* #\n######\n";
        const auto changed = [&](const char* from, const char* to) { return QByteArray(clean).replace(from, to); };
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("clean", clean);
        row("letters", "-#####\n##P__#\n#-bB-#\n######");
        row("run lengths", "-5#\n2#+2-#\n#-$*-#\n2(3#)");
        row("one line", " 5#|##+  #|# $* #|2(#2(#))|");
        row("windows", "\xef\xbb\xbf" + changed("\n", "\r\n"));
        row("old mac", changed("\n", "\r"));
        row("line ends twice", changed("\n", "\r\r\n"));
        row("stray blank line", changed("+  #\n", "+  #\n\n"));
        row("stray comment", changed("+  #\n", "+  #\n; the hard part\n"));
        row("trailing blanks", changed("\n", " \t \n"));
        row("no-break spaces", changed(" ", "\xc2\xa0"));
        row("comment beside a row", changed("* #", "* #  ; row #3"));
        row("indented", "    " + changed("\n", "\n    "));
        row("indented with a tab", "\t" + changed("\n", "\n\t"));
        row("reply", "Ann wrote this on Monday night:\n> " + changed("\n", "\n> "));
        row("chat", "Try this!\n```text\n" + clean + "```\nHave fun");
        row("rules and banners", "##########\n\n:: By me\n" + clean + "------\n\n##########\n");
        row("slc", "<SokobanLevels><LevelCollection><Level><L> #####</L><L>##+  #</L><L># $* # </L><L>6#</L></Level>"
                   "</LevelCollection></SokobanLevels>");
    }

    void everySpellingGivesTheSameLevel() {
        QFETCH(QByteArray, text);
        const Result<ReadContents> reading = readBytes(text);
        LC_VERIFY_READS(reading, yard());
        QCOMPARE(reading->levels[0], yard());
        QCOMPARE(reading->warnings, QStringList());
    }

    void aBoardKeepsItsSize() {
        const auto rows = [](const QByteArray& text) { return rowsOf(readBytes(text)->levels.first().grid).join(' '); };
        QCOMPARE(rows(" #####\n #@$.#\n #####--"), ".#####.. .#P$x#.. .#####..");
        QCOMPARE(rows("#####\n#@$.#\n#####\n-\n *\n###"), "##### #P$x# ##### ..... .$... ###..");
        const Result<ReadContents> tabbed = readBytes("#########\n#@$.\t#\n#########");
        QCOMPARE(rowsOf(tabbed->levels.first().grid)[1], "#P$x....#");
        LC_VERIFY_HOLDS(tabbed->warnings.value(0), "tabs");
    }

    void givesEachBoardItsWords_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& text, const QString& expected) {
            QTest::newRow(name) << withBoards(text) << expected;
        };
        row("none", "B\n\nB", "Level 1, Level 2");
        row("numbers", "; 0\nB\n\n; 1\nB\n", "0, 1");
        row("header", "; Yards\n\n; Copyright: Ada\n; Some\n; more\n; words\n;\n; 1\n\nB\n\n; 2 'Gate'\n\nB",
            "Yards: 1 [Copyright: Ada], 2 'Gate' [Copyright: Ada]");
        row("quoted", "'North'\nB\n\nLevel 2\n'South'\nB", "North, Level 2 'South'");
        row("bare above", "North\n\nB\nA note on it\n\nSouth\n\nB\nAnother", "North, South");
        row("bare below", "Yards\n\nB\nNorth\n\nB\nSouth", "Yards: North, South");
        row("numbers below", "; Yards\n\nB\n\n; 1\n\nB\n\n; 2\n", "Yards: 1, 2");
        row("no blank lines", "North\nB\nLevel #2\nB\n#3\nB", "North, Level #2, #3");
        row("one below", "B\nNorth", "North");
        row("some untitled", "North\nB\n\nB\n\nEast\nB", "North, Level 2, East");
        row("keys below", "Title: Yards\nAuthor: Ada\n\n1\nB\nTitle: North\n\n2\nB\n\nTitle: South\nAuthor: Bo",
            "Yards: North [Author: Ada], South [Author: Bo]");
        row("keys above", "Author: Ada\nTitle: North\n\nB\n\nTITLE : South\nauthor: Bo\n\nB",
            "North [Author: Ada], South [Author: Bo]");
        row("keys without blank lines", "B\nTitle: North\nAuthor: Ada\nB\nTitle: South", "North [Author: Ada], South");
        row("author under the title", "; 1\n; Author: Ada\n\nB\n\n; 2\n; Author: Bo\n\nB",
            "1 [Author: Ada], 2 [Author: Bo]");
        row("a copyright keeps the author",
            "Title: Yards\nAuthor: Ada\n\n1\nB\nTitle: North\n\n2\nB\n\nTitle: South\nCopyright: Acme",
            "Yards: North [Author: Ada], South [Author: Ada\nCopyright: Acme]");
        row("title of the collection", "Title: Yards\n\n; 1\nB\n\n; 2\nB", "Yards: 1, 2");
        row("comments", "B\nTitle: A\nComment:\nLike #3:\n\nB\nComment-End:\n\nB\nComment: Short\nDate: 2020",
            "A [Like #3:\n\n#####\n#@$.#\n#####], Level 2 [Short]");
        row("solutions", "Dull\nB\n\nSolution/Moves\nR\n\nB\nSolution: R\n\n3D\nB", "Dull, Level 2, 3D");
        row("markdown", "## North\n```\nB\n```\nThat one was rather too easy.\n\n**South**\n```\nB\n```",
            "North, South");
        row("banner", "###########\n## Yards ##\n###########\n\nLevel 1: North\nB\n\nLevel 2:\nB",
            "Yards: Level 1: North, Level 2");
        row("divided by dashes", "B\n-----\nB", "Level 1, Level 2");
        row("a board a line", "5#|#@$.#|5#\n5#|#.$@#|5#", "Level 1, Level 2");
        row("latin-1",
            "<?xml version='1.0' encoding='ISO-8859-1'?><SokobanLevels><Title>Caf\xe9</Title><LevelCollection "
            "Copyright='Ren\xe9'><Level Id='1'><L>5#|#@$.#|5#</L></Level><Level Id='B &amp; C' Copyright='Bo'>"
            "<L>5#|#@$.#|5#</L></Level></LevelCollection></SokobanLevels>",
            "Café: 1 [Author: René], B & C [Author: Bo]");
    }

    void givesEachBoardItsWords() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const Result<ReadContents> reading = readBytes(text);
        QCOMPARE(wordsOf(reading), expected);
        QVERIFY(reading->unread.isEmpty());
        for (const Level& level : reading->levels)
            QCOMPARE(level.grid.size(), QSize(5, 3));
    }

    void namesABrokenBoardAndOpensTheRest_data() {
        QTest::addColumn<QByteArray>("board");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* name, const QByteArray& board, const QString& fault) {
            QTest::newRow(name) << board << fault;
        };
        row("no start", "#####\n# $.#\n#####", "one start, but this one has 0");
        row("two starts", "######\n#@@$.#\n######", "one start, but this one has 2");
        row("a crate too many", "######\n#@$$.#\n######", "2 crate(s) and 1 target(s)");
        row("open", "#####\n#@$. \n#####", "Grid row 2, column 5: The walls do not close");
        row("cut short", "#####\n#@$.#", "The walls do not close");
        row("a slip", "######\n#@$x.#\n######", "Grid row 2, column 4: “x” is not a character");
        row("a slip in the wall", "##X##\n#@$.#\n#####", "Grid row 1, column 3: “X”");
        row("words in a row", "########\n#@$.   #\n# oops #\n########", "Grid row 3, column 3: “o”");
        row("open bracket", "2(5#|#@$.#|5#", "“(” is not closed");
        row("wide", "513#|#@$.#|5#", "limit of 512");
        row("high", "5#|#@$.#|511(5#|)", "limit of 512");
        row("huge count", "99999999999999999999#|#@$.#|5#", "limit of 512");
        row("nested counts", QByteArray("9(").repeated(60) + '#' + QByteArray(60, ')') + "|#@$.#|5#", "limit of 512");
        row("deep", QByteArray(5000, '(') + '#' + QByteArray(5000, ')') + "|#@$.#|5#", "nesting is deeper");
    }

    void namesABrokenBoardAndOpensTheRest() {
        QFETCH(QByteArray, board);
        QFETCH(QString, fault);
        const Result<ReadContents> reading = readBytes(withBoards("; A\nB\n\n; Bad\n" + board + "\n\n; C\nB"));
        QCOMPARE(wordsOf(reading), "A, C");
        QCOMPARE(reading->unread.keys(), QList<qsizetype>{1});
        LC_VERIFY_HOLDS(reading->unread[1], "Level 2, “Bad”: ");
        LC_VERIFY_HOLDS(reading->unread[1], fault);
        QCOMPARE(readBytes(withBoards("B\n\n" + board + "\n\nB"))->unread.keys(), QList<qsizetype>{1});
    }

    void aBrokenBoardAloneIsAnError() {
        LC_VERIFY_HOLDS(readBytes("#######\n#@ $$.#\n#######").message(), "2 crate(s) and 1 target(s)");
        LC_VERIFY_HOLDS(readBytes("999#|#@$.#|5#").message(), "limit of 512");
        LC_VERIFY_HOLDS(readBytes("<SokobanLevels>\n<Level><L>##").message(),
                        "Line 2, column 13: The input is cut short");
        LC_VERIFY_HOLDS(readBytes("<SokobanLevels/>").message(), "without boards");
    }

    void limitsHoldForTheWholeInput() {
        const QByteArray small = "5#|#@$.#|5#\n";
        QCOMPARE(readBytes(small.repeated(10'000))->levels.size(), 10'000);
        LC_VERIFY_HOLDS(readBytes(small.repeated(10'001)).message(), "limit of 10000 Sokoban boards");
        LC_VERIFY_HOLDS(readBytes(QByteArray("512#|#@$.#|510(5#|)\n").repeated(129)).message(), "limit of 32 MiB");
    }

    void aTextPlanStaysAPlan() {
        const auto modeOf = [](const QByteArray& text, const TileMeanings& meanings = {}) {
            const ReadContents reading = readBytes(text, {.meanings = meanings, .allowsUnread = true}).valueOr({});
            return reading.levels.isEmpty() ? "asks for " + reading.unknownCharacters.value(0).character
                                            : reading.levels.first().mode;
        };
        QCOMPARE(modeOf("#######\n#.@.o.#\n###+###\n#######"), "platformer");
        QCOMPARE(modeOf("#########\n#.@...$.#\n#########"), "asks for $");
        QCOMPARE(modeOf("#########\n# @ o * #\n#########"), "asks for *");
        QCOMPARE(modeOf("#####\n#@$.#\n#####", {{"$", "coin"}}), "platformer");
    }

    void readsOtherPeoplesCollections() {
        const QDir shared(LC_SOURCE_DIR "/../shared/data/sokoban");
        if (!shared.exists())
            QSKIP("Other people's levels are not part of the project, and are not in ../shared/data.");
        for (const auto& [name, count] : {std::pair{"microban.xsb", 155}, {"boxoban-hard-003.txt", 332}}) {
            const Result<ReadContents> reading = readFile(shared.filePath(name));
            LC_VERIFY_OK(reading);
            QCOMPARE(reading->levels.size(), count);
            for (const Level& level : reading->levels)
                QVERIFY(level.name.front().isDigit() && gameOf(level).schema->check(level).isEmpty());
            for (const Format format : {Format::Xsb, Format::Pack})
                QCOMPARE(readBytes(*writePackBytes({"All", reading->levels}, format))->levels, reading->levels);
        }
    }
};

LC_TEST_SUITE(SokobanReadingTest)
#include "sokoban_reading_test.moc"
