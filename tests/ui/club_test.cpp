#include "core/race/client.h"
#include "tests/support/solved_level.h"
#include "tests/ui/club_studio.h"
#include "ui/club/heat_map.h"
#include "ui/club/network_bar.h"
#include "ui/club/projector/level_ghosts.h"
#include "ui/club/projector/projector.h"
#include "ui/club/projector/projector_window.h"
#include "ui/games/maze/spectator_views.h"
#include "ui/library/collection_list.h"
#include "ui/play/replay_page.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QMessageBox>
#include <QTabWidget>

namespace lc::test {

/// The studio hosts a real club on loopback, and guests reach it over HTTP.
class ClubTest : public QObject {
    Q_OBJECT

    static Level bombRoom(const QString& name) {
        Level level = drawnLevel({"P*..E", ".....", ".....", ".....", "....."});
        level.name = name;
        return level;
    }
    static Pack twoLevels() { return {"Friday", {bombRoom("First"), oneCrate("Second")}}; }
    static Replay win(int pace = 4) { return walk(bombRoom({}), {}, "DRRURR", pace).replay; }
    static Replay death() { return walk(bombRoom({}), {}, "R").replay; }

private slots:
    void aNewUserHostsABuiltInCampaignOnLoopback() {
        const ClubStudio studio;
        studio.click("Host a club");
        LC_SOON(studio.column("packs", 0).contains("Basics"));
        studio.clickCell("packs", 0);
        LC_SOON(studio.says("Only this computer can reach the club."));
        QCOMPARE(studio.club().levels.size(), 12);
        QCOMPARE(studio.address().host(), "127.0.0.1");
        LC_VERIFY_HOLDS(studio.projected("join"), studio.address().authority());
        LC_VERIFY_HOLDS(studio.projected("join"), studio.club().code);
        LC_VERIFY_HOLDS(studio.projected("join"), "Phones cannot join yet");

        studio.click("Copy the address");
        const WebGuest ada(QUrl(QGuiApplication::clipboard()->text()), "Ada");
        LC_SOON(studio.projected("wall") == "Ada");
        // It runs on while the host is elsewhere.
        studio.click("Library");
        WebGuest bo(studio.address(), "Bo");
        studio.choose("Host a Club…");
        LC_SOON(!bo.state().isEmpty() && studio.projected("wall") == "Ada, Bo");

        for (int tab = 0; tab < 4; ++tab) {
            studio.clubPage().findChild<QTabWidget*>()->setCurrentIndex(tab);
            QCoreApplication::processEvents();
            const QSize least = studio.window().minimumSizeHint();
            QVERIFY2(least.width() <= 1024 && least.height() <= 570,
                     qPrintable(QString("%1×%2").arg(least.width()).arg(least.height())));
        }
    }

    void aLibrarysPackStartsWithOneClickAndABadFileStartsNothing() {
        const ClubStudio studio;
        studio.write("notes.json", "{");
        Studio::press(Qt::Key_7, Qt::ControlModifier);
        QCOMPARE(studio.page(), &studio.clubPage());
        studio.click("From a file…");
        studio.chooseFile("notes.json");
        LC_SOON(studio.banner().startsWith("The club could not start. notes.json: "));
        QVERIFY(!studio.clubPage().isRunning());

        must(studio.library().levels().import(twoLevels()));
        studio.click("Library");
        studio.find<CollectionList>().choose(Collection::OfPack, must(studio.library().packs().list()).last().id);
        studio.click("Host a club");
        LC_SOON(studio.projected("heading").startsWith("Friday"));
        QCOMPARE(studio.club().levels.size(), 2);
    }

    void theClubMovesToTheChosenAddress() {
#ifndef Q_OS_LINUX
        QSKIP("It needs a second loopback address to stand for a network.");
#endif
        const ClubStudio studio;
        studio.host(twoLevels());
        auto& bar = studio.find<NetworkBar>();
        auto* open = &studio.find<QPushButton>("openToNetwork");
        bar.setNetworks({});
        QVERIFY(studio.says("This computer is on no network.") && !open->isEnabled());
        // With no event between the two, in which the bar could find the real networks.
        bar.setNetworks({{"test", QHostAddress("127.0.0.2"), false}});
        open->click();
        LC_SOON(studio.projected("join").contains("127.0.0.2:"));
        QCOMPARE(WebGuest(studio.address(), "Ada").joined["nickname"].toString(), "Ada");
    }

    void boardsARoundAndGhosts() {
        const ClubStudio studio;
        studio.host(twoLevels());
        WebGuest ada(studio.address(), "Ada");
        WebGuest bo(studio.address(), "Bo", "robot");
        studio.click("Standings");
        QCOMPARE(ada.play(studio.levelId(0), win(20))["outcome"].toString(), "won");
        LC_SOON(studio.projected("ranking") == "1. Ada 100");
        QCOMPARE(studio.projected("leaders"), "1. First: Ada, 2. Second: Not won yet");
        studio.click("One level");
        bo.play(studio.levelId(0), win());
        LC_SOON(studio.projected("ranking").startsWith("1. Bo"));

        studio.click("Round");
        QCOMPARE(studio.projected("countdown"), "3:00");
        studio.click("Start the round");
        LC_SOON(studio.projected("countdown").startsWith("2:"));
        const qint64 round = ada.state()["round"].toObject()["id"].toInteger();
        ada.play(studio.levelId(0), win(6), round);
        bo.play(studio.levelId(0), win(12), round);
        LC_SOON(studio.projected("ranking").contains("2. Bo"));
        // No ghost gives the way and the bombs away while the clock runs.
        studio.click("Ghosts");
        QCOMPARE(studio.projected("heading"), "First, The ghosts come when the time is up");
        bool isAnswered = false;
        studio.clubPage().host().refresh([&isAnswered](const Status& /*done*/) { isAnswered = true; });
        QVERIFY(eventually([&isAnswered] { return isAnswered; }));
        QVERIFY(studio.window().findChild<LevelGhosts*>()->places().isEmpty());
        studio.click("Round");
        studio.click("Stop the clock");
        LC_SOON(studio.projected("winners").startsWith("1. Ada"));
        QCOMPARE(studio.projected("heading"), "First, Time is up");

        studio.click("Ghosts");
        auto& ghosts = studio.find<LevelGhosts>();
        LC_SOON(ghosts.isVisible() && ghosts.places().size() == 2);
        QVERIFY(studio.projected("ranking").startsWith("1. Ada"));
        studio.clubPage().host().removeGuest(ada.id());
        LC_SOON(ghosts.places().size() == 1 && studio.projected("ranking").startsWith("1. Bo"));

        studio.click("Round");
        studio.click("Close the round");
        LC_SOON(ada.state()["error"] == "removed" && bo.state()["round"].isNull());
    }

    void theProjectorHasAWindowOfItsOwnUntilEscape() {
        const ClubStudio studio;
        studio.host(twoLevels());
        studio.click("Full screen");
        auto& window = studio.find<ProjectorWindow>();
        QVERIFY(window.isFullScreen());
        QCOMPARE(studio.find<Projector>().window(), &window);
        studio.showTab("Guests");
        studio.click("Library");
        const WebGuest ada(studio.address(), "Ada");
        LC_SOON(studio.projected("wall") == "Ada");
        QTest::keyClick(&window, Qt::Key_Escape);
        QVERIFY(!window.isVisible());
        studio.window().showClub();
        studio.showTab("Projector");
        QCOMPARE(studio.find<Projector>().window(), &studio.window());
        QCOMPARE(studio.projected("wall"), "Ada");
    }

    void theHostSeesWhoIsStuckWhereTheyDieAndTheirRuns() {
        const ClubStudio studio;
        studio.host(twoLevels());
        WebGuest ada(studio.address(), "Ada");
        WebGuest bo(studio.address(), "Bo");
        for (int attempt = 0; attempt < 3; ++attempt)
            QCOMPARE(bo.play(studio.levelId(0), death())["outcome"].toString(), "died");
        studio.showTab("Guests");
        LC_SOON(!bo.state(studio.levelId(0)).isEmpty() && !ada.state("editor").isEmpty() &&
                studio.column("guests", 1) == QStringList({"1. First", "Making a level"}));
        QCOMPARE(studio.column("guests", 0), QStringList({"Bo", "Ada"}));
        QCOMPARE(studio.column("guests", 2).first(), "Stuck");
        QVERIFY(studio.says("1 guest stuck on “1. First”."));

        studio.showTab("Levels");
        LC_SOON(studio.find<HeatMap>().deaths() == QList<DeathCount>({{{1, 0}, 3}}));
        LC_SOON(studio.column("levelRuns", 1) == QStringList(3, "Died"));
        ada.play(studio.levelId(0), win());
        LC_SOON(studio.column("levelRuns", 0).value(0) == "Ada");
        studio.clubPage().host().renameGuest(ada.id(), "Ida");
        LC_SOON(studio.column("levelRuns", 0).value(0) == "Ida");
        studio.clickCell("levelRuns", 1, 3);
        LC_SOON(qobject_cast<ReplayPage*>(studio.page()) != nullptr);
        QVERIFY(studio.says("The run of Bo"));
        studio.tick(200);
        QCOMPARE(studio.run().outcome, Outcome::Died);
    }

    void theHostRenamesRemovesDeletesAndLocks() {
        const ClubStudio studio;
        studio.host(twoLevels());
        const QString markup = "<h1>&amp; %1</h1>";
        WebGuest guest(studio.address(), markup);
        guest.play(studio.levelId(0), win());
        studio.showTab("Guests");
        LC_SOON(studio.column("guests", 0) == QStringList(markup));
        studio.clickCell("guests", 0);
        LC_SOON(studio.column("guestRuns", 0) == QStringList("1. First"));
        studio.click("Remove…");
        QVERIFY(studio.find<QMessageBox>().text().startsWith("Remove “" + markup));
        for (const QLabel* label : studio.window().findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<h1>") || label->textFormat() == Qt::PlainText);
        studio.click("Cancel");

        studio.click("Rename…");
        studio.find<QInputDialog>().setTextValue("Ada");
        studio.click("Rename");
        LC_SOON(guest.state()["you"].toObject()["nickname"] == "Ada" && studio.column("guests", 0).value(0) == "Ada");
        studio.click("Remove…");
        studio.click("Remove");
        LC_SOON(studio.column("guests", 2).value(0) == "Removed");
        QCOMPARE(guest.state()["error"].toString(), "removed");
        studio.click("Delete data…");
        studio.click("Delete");
        LC_SOON(studio.column("guests", 0).isEmpty() && studio.column("guestRuns", 0).isEmpty());

        studio.click("Lock the room");
        LC_SOON(studio.club().isLocked);
        QCOMPARE(WebGuest(studio.address(), "Late").joined["error"].toString(), "locked");
        studio.click("Unlock the room");
        LC_SOON(!studio.club().isLocked);
    }

    void handInsAreTriedAcceptedAndDeclined() {
        const ClubStudio studio;
        studio.host(twoLevels());
        studio.showTab("Hand-ins");
        QVERIFY(studio.says("Nothing has been handed in yet"));
        WebGuest ada(studio.address(), "Ada");
        for (const Level& level : {room("<b>Mine</b>", 1), room("Rude", 2)})
            QCOMPARE(ada.handIn(level, winningRun(level))["status"].toString(), "waiting");
        LC_SOON(studio.column("handIns", 0) == QStringList({"<b>Mine</b>", "Rude"}));
        const QAbstractItemModel* cards = studio.find<QAbstractItemView>("handIns").model();
        LC_SOON(!cards->index(1, 0).data(Qt::DecorationRole).value<QImage>().isNull());

        studio.click("Try it");
        QCOMPARE(qobject_cast<PlayPage*>(studio.page())->level().grid, room("", 1).grid);
        studio.window().showClub();
        studio.click("Watch their win");
        QVERIFY(studio.says("The run of Ada"));
        studio.window().showClub();
        studio.click("Accept");
        LC_SOON(studio.banner() == "“<b>Mine</b>” is in the pack now, for everyone.");
        QCOMPARE(studio.club().levels.last().maker, "Ada");
        studio.clickCell("handIns", 1);
        studio.click("Decline");
        LC_SOON(ada.state()["handIns"].toArray().last().toObject()["status"] == "declined");
        QCOMPARE(studio.club().levels.size(), 3);
        // One that was accepted too quickly can be taken out again.
        studio.clickCell("handIns", 0);
        studio.click("Decline");
        LC_SOON(studio.club().levels.size() == 2);
    }

    void theRaceIsOpenedWatchedAndJoined() {
        const ClubStudio studio;
        studio.host(twoLevels());
        studio.click("Race");
        studio.click("Open the race");
        studio.click("Copy the invitation");
        const QString invitation = QGuiApplication::clipboard()->text();
        LC_VERIFY_HOLDS(studio.projected("heading"), invitation);
        race::Client runner;
        runner.join(must(race::Invitation::parse(invitation)), "Desk", "frog");
        LC_SOON(studio.projected("wall") == "Desk");
        studio.click("Start the race");
        const auto& view = studio.find<RaceSpectatorView>();
        LC_SOON(view.isVisible() && view.runners().size() == 1);
        QCOMPARE(view.runners().first().name, "Desk");
        LC_SOON_COMPARE(runner.maze().size(), race::defaultMazeSize);

        race::Client rude;
        rude.join(must(race::Invitation::parse(invitation)), "<b>Rude", "cat");
        LC_SOON(studio.projected("heading") == "Maze race, 2 runners");
        studio.click("Remove a runner…");
        studio.find<QInputDialog>().setTextValue("<b>Rude");
        studio.click("Remove");
        LC_SOON(rude.state() == race::Client::State::Ended && runner.players().size() == 1);

        studio.click("Join the race");
        LC_SOON(runner.players().size() == 2);
        studio.window().showClub();
        studio.click("Close the race");
        LC_SOON(runner.state() == race::Client::State::Ended);
    }

    void aHostWhoJoinsFromTheLobbyStartsTheRace() {
        const ClubStudio studio;
        studio.host(twoLevels());
        studio.click("Race");
        studio.click("Open the race");
        studio.click("Copy the invitation");
        race::Client runner;
        runner.join(must(race::Invitation::parse(QGuiApplication::clipboard()->text())), "Desk", "frog");
        LC_SOON(studio.projected("wall") == "Desk");
        studio.click("Start and join");
        LC_SOON(runner.players().size() == 2 && runner.phase() != race::Phase::Lobby);
    }

    void aClubIsExportedResumedAfterACrashAndDeleted() {
        ClubStudio studio;
        studio.host(twoLevels());
        const QString code = studio.club().code;
        const WebGuest abe(studio.address(), "Abe");
        WebGuest(studio.address(), "Ada").play(studio.levelId(0), win());
        studio.click("Export CSV…");
        studio.chooseFile("results");
        LC_SOON(studio.banner() == "The results are in “results.csv”.");
        LC_VERIFY_HOLDS(QString::fromUtf8(contentsOf(studio.pathOf("results.csv"))), "Ada");

        studio.crash();
        studio.start();
        studio.click("Club");
        LC_SOON(studio.column("earlierClubs", 0) == QStringList("Friday"));
        studio.click("Resume");
        studio.click("Standings");
        QCOMPARE(studio.projected("ranking"), "1. Ada 100");
        QCOMPARE(studio.club().code, code);

        // Ada has another phone today.
        WebGuest ada(studio.address(), "Ada");
        ada.play(studio.levelId(1), winningRun(oneCrate("Second")));
        studio.showTab("Guests");
        LC_SOON(studio.column("guests", 0).contains("Ada 2"));
        studio.clickCell("guests", static_cast<int>(studio.column("guests", 0).indexOf("Ada 2")));
        studio.click("Merge…");
        QCOMPARE(studio.find<QInputDialog>().comboBoxItems().mid(0, 2), QStringList({"Ada", "Abe"}));
        studio.click("Merge");
        LC_SOON(studio.club().guests.size() == 2);
        QCOMPARE(studio.club().board.value(0).points, 200);
        QCOMPARE(ada.state()["you"].toObject()["nickname"].toString(), "Ada");

        // The same levels again can be another class.
        studio.click("End the club");
        studio.click("End the Club");
        studio.click("From a file…");
        studio.chooseFile("club.json");
        LC_SOON(studio.says("You have hosted “Friday” before."));
        studio.click("New Club");
        LC_SOON(studio.isHosting());
        QVERIFY(studio.club().code != code && studio.club().guests.isEmpty());
        studio.click("End the club");
        LC_SOON(!studio.isHosting() && studio.column("earlierClubs", 0).size() == 2);
        studio.click("Delete…");
        studio.click("Delete");
        LC_SOON(studio.column("earlierClubs", 0).size() == 1);
    }

    void quittingSaysThatItEndsTheRoom() {
        const ClubStudio studio;
        studio.host(twoLevels());
        WebGuest ada(studio.address(), "Ada");
        studio.click("Play");
        studio.choose("Quit");
        QVERIFY(studio.says("That ends the room for everyone in it."));
        studio.click("Cancel");
        QVERIFY(studio.window().isVisible() && ada.state().contains("you"));
        studio.choose("Quit");
        studio.click("Quit");
        LC_SOON(!studio.window().isVisible() && !studio.clubPage().isRunning());
    }
};

LC_TEST_SUITE(ClubTest)

} // namespace lc::test

#include "club_test.moc"
