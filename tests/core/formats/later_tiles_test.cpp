#include "core/games/games.h"
#include "tests/core/formats/samples.h"

using namespace lc;
using namespace lc::test;

/// The tiles of rules 2 in the readers that forgive.
class LaterTilesTest : public QObject {
    Q_OBJECT

    /// The game, the name and the cells of the first level.
    static QString shown(const QString& text, const TileMeanings& meanings = {}) {
        const Result<ReadContents> reading = readText(text, {.meanings = meanings});
        if (!reading)
            return reading.message();
        const Level& level = reading->levels.first();
        QString words = QString("%1 %2 “%3”:").arg(level.mode).arg(level.rules).arg(level.name);
        for (const Tile tile : level.grid.tiles())
            words += ' ' + gameOf(level).schema->tiles()[tile].id;
        return words;
    }
    static QString cell(const QString& name) {
        return shown("{name: 'A', rules: 1, grid: [['player', '" + name + "']]}");
    }

private slots:
    void readsPairsAsTheyAreTyped() {
        QCOMPARE(cell("crate+target"), "puzzle 2 “A”: player crate+target");
        QCOMPARE(cell(" Key_Red ＋ BELT up "), "puzzle 2 “A”: player keyRed+beltUp");
        QCOMPARE(cell("Coin + Empty"), "puzzle 1 “A”: player coin");
    }

    void namesThePairAndWhatIsWrongWithIt() {
        LC_VERIFY_HOLDS(cell("crate+wall"),
                        "column 2: “crate+wall” is not a thing on a floor. Nothing can start on “wall”.");
        LC_VERIFY_HOLDS(cell("crate+coin"), "Nothing can start on “coin”");
        LC_VERIFY_HOLDS(cell("target+crate"), "The thing comes first, as in “crate+target”");
        for (const char* pair : {"wall+empty", "empty+ice", "ice+target"})
            LC_VERIFY_HOLDS(cell(pair), "cannot stand on a floor");
        LC_VERIFY_HOLDS(cell("crate+tagret"), "“tagret” is not a tile. The nearest name is “target”");
        LC_VERIFY_HOLDS(cell("crate+ice+empty"), "one thing on one floor");
        LC_VERIFY_HOLDS(cell("crate+"), "The nearest name is “crate”");
    }

    void aReplayThatStatesNoRulesTakesItsLevels() {
        const QString level = "{grid: [['player', 'crate', 'target']]}";
        const Level crates = readText(level)->levels.first();
        const auto played = [&](const QString& keys) {
            return defaultGame().rules->play(crates, readText("{inputs: [[60, 'R']]" + keys + '}')->replayOn(crates));
        };
        QVERIFY(played("").valueOr({}).won());
        QVERIFY(played(", level: " + level).valueOr({}).won());
        LC_VERIFY_HOLDS(played(", rules: 1").message(), "The replay has rules 1");
    }

    void readsThemInSheets() {
        QCOMPARE(shown("player,crate,target"), "puzzle 2 “Imported Level”: player crate target");
        QCOMPARE(shown("crate,target,\nwall,wall,player"),
                 "puzzle 2 “Imported Level”: crate target empty wall wall player");
        QCOMPARE(shown("Game\nPlayer + Ice,crate,target"), "puzzle 2 “Game”: player+ice crate target");
        QCOMPARE(shown("#,#,#\n@,$,*", {{"$", "crate"}, {"*", "crate+target"}}),
                 "puzzle 2 “Imported Level”: wall wall wall player crate crate+target");
        QCOMPARE(namesOf(*readText("player+ice,crate,target\n\nplayer,crate,target")), "Level 1, Level 2");
        LC_VERIFY_HOLDS(shown("crate+wall,,\nplayer,crate,target"), "Nothing can start on “wall”");
    }

    void aSheetOfSharedNamesStaysAPuzzleWithoutItsExit() {
        QCOMPARE(shown(",,\nplayer,ice,coin\nwall,wall,wall"),
                 "puzzle 2 “Imported Level”: empty empty empty player ice coin wall wall wall");
        QCOMPARE(shown(".,.,.\n@,keyRed,o\n#,#,#"),
                 "puzzle 2 “Imported Level”: empty empty empty player keyRed coin wall wall wall");
        QCOMPARE(shown(",,\nplayer,,coin\nice,lava,wall"),
                 "platformer 2 “Imported Level”: empty empty empty player empty coin ice lava wall");
    }

    void theirNamesStayWordsWhereNoTileIsMeant() {
        QCOMPARE(shown("Ice\nplayer,coin,exit"), "puzzle 1 “Ice”: player coin exit");
        QCOMPARE(shown("Create\nplayer,coin,exit"), "puzzle 1 “Create”: player coin exit");
        QCOMPARE(shown("Pit\nplayer,coin,lava"), "platformer 1 “Pit”: player coin lava");
        QCOMPARE(shown("player,boss,door,,Gate\nwall,wall,wall,,"),
                 "dungeon 1 “Imported Level”: player boss door wall wall wall");
        QCOMPARE(shown("const kinds = [['ice', 'fire']];\nconst a = {name: 'A', grid: [['player', 'exit']]};"),
                 "puzzle 1 “A”: player exit");
    }
};

LC_TEST_SUITE(LaterTilesTest)
#include "later_tiles_test.moc"
