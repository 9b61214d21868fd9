#include "tests/support/suite.h"
#include "tests/ui/studio.h"
#include "ui/games/maze/join_screen.h"
#include "ui/games/maze/maze_view.h"
#include "ui/games/maze/room_screen.h"
#include "ui/games/maze/standings.h"

#include <QClipboard>
#include <QSpinBox>
#include <QTcpServer>
#include <QTcpSocket>

namespace lc::test {

class MazeRoomTest : public QObject {
    Q_OBJECT

    using Room = race::RoomScreen;
    using State = race::Client::State;

    /// Passes connections on to another port of this computer, until it is cut.
    class Relay : public QTcpServer {
    public:
        explicit Relay(quint16 port) {
            listen(QHostAddress::LocalHost);
            connect(this, &QTcpServer::newConnection, this, [this, port] {
                QTcpSocket* inner = nextPendingConnection();
                auto* outer = new QTcpSocket(inner);
                outer->connectToHost(QHostAddress::LocalHost, port);
                connect(inner, &QIODevice::readyRead, outer, [inner, outer] { outer->write(inner->readAll()); });
                connect(outer, &QIODevice::readyRead, inner, [inner, outer] { inner->write(outer->readAll()); });
            });
        }

        void cut() { qDeleteAll(findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly)); }
    };

    /// Gives the invitation as the host copies it.
    static QString host(const Studio& studio) {
        studio.click("Maze race");
        studio.click("Host a race");
        studio.click("Copy the invitation");
        return QGuiApplication::clipboard()->text();
    }

    static void join(const Studio& studio, const QString& invitation, const QString& name) {
        studio.click("Maze race");
        studio.click("Join a race");
        studio.type("invitation", invitation);
        studio.type("runnerName", name);
        studio.click("Join");
    }

    static QStringList namesIn(const Studio& studio) {
        const race::Standings& standings = studio.find<race::Standings>();
        QStringList names;
        for (int row = 0; row < standings.count(); ++row)
            names.append(standings.item(row)->text());
        return standings.isVisible() ? names : QStringList();
    }

private slots:
    void twoWindowsRaceAndTheGuestKeepsTheStandings() {
        const Studio hosting;
        const QString invitation = host(hosting);
        QVERIFY(invitation.startsWith("ws://127.0.0.1:"));
        QVERIFY(hosting.says("only this computer"));
        const Studio guest;
        const QString name = "<b>Zoe</b> & %1";
        join(guest, "Come and race: " + invitation + " !", name);
        Room& hostRoom = hosting.find<Room>();
        Room& guestRoom = guest.find<Room>();
        QVERIFY(eventually([&] { return namesIn(hosting).contains(name) && guest.says("Waiting for"); }));
        QCOMPARE(guestRoom.view().runners().size(), 2);

        hosting.find<QSpinBox>("raceSize").setValue(2);
        hosting.click("Start the race");
        QVERIFY(eventually([&] { return guest.says("Round 1") && hosting.says("Round 1"); }));
        QCOMPARE(guestRoom.view().renderer().size(), QSize(2, 2));
        QCOMPARE(hostRoom.view().renderer().size(), QSize(2, 2));

        // A window that loses the focus lets go of its keys, and races on.
        QTest::keyPress(&hostRoom, Qt::Key_Left);
        QCOMPARE(hostRoom.push(), QPointF(-1, 0));
        guest.regainFocus();
        QCOMPARE(hostRoom.push(), QPointF());
        QVERIFY(hostRoom.ticker().isRunning());

        // In a maze of two by two, these two keys together always lead home.
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Right);
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Down);
        QVERIFY(eventually([&] { return guest.says("You win!") && hosting.says(name + " wins!"); }));
        QTest::keyRelease(&guestRoom, Qt::Key_Right);
        QTest::keyRelease(&guestRoom, Qt::Key_Down);
        QCOMPARE(namesIn(hosting).first(), name);
        QVERIFY(eventually([&] { return hostRoom.view().runners().first().place.x() > 0.8; }));
        QVERIFY(hostRoom.view().runners().last().isOwn);
        QVERIFY(eventually([&] { return guest.says("Round 2") && hosting.says("Round 2"); }));

        hosting.click("Back");
        QVERIFY(hosting.says("leaving ends it for 1 guest."));
        hosting.click("Stay");
        QVERIFY(hostRoom.ticker().isRunning());
        QVERIFY(!hosting.says("End the race?"));
        hosting.click("Back");
        hosting.click("End the race");
        QVERIFY(!hostRoom.isVisible());
        QVERIFY(eventually([&] { return guest.says("The host has left"); }));
        QCOMPARE(namesIn(guest).size(), 2);
        QCOMPARE(namesIn(guest).first(), name + " (you)");
        QVERIFY(!guestRoom.ticker().isRunning());
    }

    void aBadInvitationAndAFullRoomAreExplained() {
        race::Server server;
        LC_VERIFY_OK(server.host(0));
        std::array<race::Client, race::maxPlayers> crowd;
        for (race::Client& client : crowd) {
            client.join(server.localInvitation(), "Bot", {});
            QVERIFY(eventually([&] { return client.state() == State::Joined; }));
        }
        const Studio studio;
        join(studio, "see you there", "Late");
        QVERIFY(studio.says("That is not an invitation"));
        studio.type("invitation", server.localInvitation().text());
        studio.click("Join");
        QVERIFY(eventually([&] { return studio.says("The room is full"); }));

        crowd.back().leave();
        QVERIFY(eventually([&] { return crowd.front().players().size() < race::maxPlayers; }));
        studio.click("Try again");
        QVERIFY(eventually([&] { return namesIn(studio).size() == race::maxPlayers; }));
    }

    void aDroppedConnectionIsShownInPlaceAndComesBack() {
        race::Server server;
        LC_VERIFY_OK(server.host(0));
        Relay relay(server.port());
        const Studio studio;
        join(studio, race::Invitation("127.0.0.1", relay.serverPort(), server.localInvitation().room()).text(), "Ada");
        const auto isInLobby = [&] { return studio.says("Waiting for the host"); };
        QVERIFY(eventually(isInLobby));
        relay.pauseAccepting();
        relay.cut();
        QVERIFY(eventually([&] { return studio.says("Reconnecting"); }));
        QCOMPARE(namesIn(studio), QStringList{"Ada (you)"});
        relay.resumeAccepting();
        QVERIFY(eventually(isInLobby));
        // A new player would be listed beside the place that is kept for the old one.
        QCOMPARE(namesIn(studio), QStringList{"Ada (you)"});
    }

    void onlyWhatIsMeantAsAnInvitationIsTakenForOne() {
        QVERIFY(race::isInvitation("Join me at ws://127.0.0.1:4000/room"));
        QVERIFY(!race::isInvitation("http://127.0.0.1/levels/maze"));
        QVERIFY(!race::isInvitation("{\"description\": \"ws://127.0.0.1:4000/room\"}"));
    }
};

LC_TEST_SUITE(MazeRoomTest)

} // namespace lc::test

#include "maze_room_test.moc"
