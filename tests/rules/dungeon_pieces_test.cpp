#include "core/games/dungeon/rules/known_map.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/suite.h"

namespace lc::dungeon {

/// The pieces of rules 2, turn by turn.
class DungeonPiecesTest : public QObject {
    Q_OBJECT

    /// A run, what the hero knows of it, and its last turn.
    struct Play {
        explicit Play(const QStringList& rows) : run(boardOf(test::drawnDungeon(rows))), known(run) {}

        Play& go(const QString& moves) {
            for (const Direction direction : directionsOf(test::dungeonReplay(moves)).valueOr({})) {
                events = run.step(direction);
                known.reveal(run);
            }
            return *this;
        }
        Tile at(int x, int y) const { return run.tileAt(run.board().cellOf({x, y})); }
        Tile knownAt(int x, int y) const { return known.tileAt(Point(x, y)); }
        QPoint place() const { return run.place(); }
        int health() const { return run.hero().health; }

        Run run;
        KnownMap known;
        Events events;
    };

private slots:
    void onlyANewPieceMakesRules2() {
        QCOMPARE(Play({"P+123Bhwa#"}).run.board().rulesVersion(), 1);
        for (const QChar piece : QString("rugRUGsXx^Oc!S"))
            QCOMPARE(Play({QString("P.") + piece}).run.board().rulesVersion(), 2);
    }

    void aKeyOpensOneDoorOfItsColour() {
        Play play({"rPuR.R", "###R.#", "###G.#"});
        QCOMPARE(play.go("RR").events.refused, DoorRed);
        QCOMPARE(play.go("LLRRR").events.unlocked, DoorRed);
        QCOMPARE(play.place(), QPoint(3, 0));
        QCOMPARE(play.at(3, 1), Empty);
        QCOMPARE(play.at(3, 2), DoorGreen);
        QCOMPARE(play.go("RR").events.refused, DoorRed);
        QCOMPARE(play.run.hero().keys, (std::array{0, 1, 0}));
    }

    void aSwitchActsEachTimeThatItIsEntered() {
        Play play({"XxPs."});
        QVERIFY(play.go("R").events.switched);
        QCOMPARE(play.at(0, 0), BlockDown);
        QCOMPARE(play.at(1, 0), BlockUp);
        QVERIFY(!play.go("U").events.switched);
        QCOMPARE(play.go("RL").at(0, 0), BlockUp);
    }

    void whatChangesOutOfSightIsKnown() {
        Play play({"XP.......sr", "RRRRRRRRRRR"});
        QCOMPARE(play.go("RRRRRRRR").knownAt(0, 0), BlockDown);
        QCOMPARE(play.go("R").knownAt(0, 1), DoorRed);
        QCOMPARE(play.go("D").knownAt(0, 1), Empty);
    }

    void aTrapShowsFromBesideItAndHurtsEveryTime() {
        Play play({"Pa^."});
        QCOMPARE(play.knownAt(2, 0), Empty);
        QCOMPARE(play.go("R").knownAt(2, 0), Trap);
        QCOMPARE(play.go("L").knownAt(2, 0), Trap);
        QVERIFY(play.go("RR").events.trapped);
        QCOMPARE(play.health(), 20);
        QCOMPARE(play.go("URL").health(), 10);
        QCOMPARE(play.go("LR").run.outcome(), Outcome::Died);
    }

    void portalsPairInReadingOrder() {
        Play play({"PO#O.O", "O.####", "O#####"});
        QVERIFY(play.go("R").events.teleported);
        QCOMPARE(play.place(), QPoint(3, 0));
        QCOMPARE(play.go("RR").place(), QPoint(0, 1));
        QVERIFY(!play.go("D").events.teleported);
        QCOMPARE(play.place(), QPoint(0, 2));
        QCOMPARE(play.go("U").place(), QPoint(5, 0));
    }

    void aChestGivesGearAndHealsOnce() {
        Play play({"P^c"});
        QCOMPARE(play.go("RR").events.used, Chest);
        QCOMPARE(play.events.healed, 10);
        QVERIFY(isGear(play.events.loot));
        QCOMPARE(play.place(), QPoint(1, 0));
        QCOMPARE(play.go("R").place(), QPoint(2, 0));
        QCOMPARE(play.run.hero().weapons + play.run.hero().armour, 1);
    }

    void aShrineTradesOnceAndNeverKills() {
        Play play({"!P^!"});
        QCOMPARE(play.go("L").health(), 10);
        QCOMPARE(play.run.hero().damage(), (Range{5, 8}));
        QVERIFY(play.go("L").events.stepped);
        QCOMPARE(Play({"P^!"}).go("RR").events.refused, Shrine);
    }

    void aStalkerWakesFollowsAndStrikesOneWhoStays() {
        Play play({".P....S", "###c###"});
        QVERIFY(play.go("R").events.stalkers.empty());
        QVERIFY(play.go("R").events.has(StalkerEvent::Woke));
        QCOMPARE(play.go("U").at(6, 0), Stalker);
        QCOMPARE(play.go("RL").at(4, 0), Stalker);
        QCOMPARE(play.health(), 30);
        QVERIFY(play.go("D").events.has(StalkerEvent::Struck));
        QCOMPARE(play.health(), 25 + play.run.hero().armour);
        QCOMPARE(play.go("R").events.enemy, Stalker);
        QVERIFY(play.events.taken > 0 && !play.events.has(StalkerEvent::Struck));
        QVERIFY(play.known.seenThings().size() == 2 && play.knownAt(4, 0) == Stalker && play.knownAt(6, 0) == Empty);
    }

    void aStalkerIsShutOutButWalksOverItems() {
        for (const QChar bar : QString("#XRc!1"))
            QCOMPARE(Play({QString("P..%1S").arg(bar)}).go("RRLR").at(4, 0), Stalker);
        Play play({".P..hS"});
        QCOMPARE(play.go("RL").at(4, 0), Stalker);
        QCOMPARE(play.go("L").at(4, 0), Potion);
    }

    void trapsKillAStalkerForTheHero() {
        Play play({"P....", "#####", "#^^^S"});
        QVERIFY(play.go("RRRLL").events.has(StalkerEvent::Died));
        QVERIFY(play.events.levelledUp && play.run.stalkers().empty());
        QCOMPARE(play.knownAt(3, 2), Trap);
        // It was never seen standing on the one that killed it.
        QCOMPARE(play.knownAt(1, 2), Trap);
        QCOMPARE(play.go("R").knownAt(1, 2), Trap);
    }

    void aBlockWaitsForTheHeroWhileAStalkerWorksTheSwitch() {
        Play play({"x.P", "###", "#sS"});
        QVERIFY(play.go("LL").events.has(StalkerEvent::Switched));
        QCOMPARE(play.at(0, 0), BlockDown);
        QCOMPARE(play.go("R").at(0, 0), BlockUp);
    }

    void aStalkerUsesAPortalAndKeepsTheHeroFromIt() {
        Play play({"P..OS#O"});
        QVERIFY(play.go("RR").events.has(StalkerEvent::Teleported));
        QCOMPARE(play.at(6, 0), Stalker);
        QCOMPARE(play.go("R").place(), QPoint(3, 0));
    }

    void piecesThatLackTheirPartnerGetAHint() {
        const auto codes = [](const QString& row) {
            QStringList found;
            for (const Problem& hint : game().schema->hints(test::drawnDungeon({row})))
                found.append(hint.code);
            return found.join(' ');
        };
        QCOMPARE(codes("PrUxOOOB"), "no-key no-switch lone-portal");
        QCOMPARE(codes("PuUxsOOB"), "");
        QCOMPARE(game().schema->linkedTiles(KeyGreen), QList<Tile>{DoorGreen});
    }
};

LC_TEST_SUITE(DungeonPiecesTest)

} // namespace lc::dungeon

#include "dungeon_pieces_test.moc"
