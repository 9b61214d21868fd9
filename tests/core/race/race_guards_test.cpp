#include "core/race/client_messages.h"
#include "core/race/server_messages.h"
#include "tests/core/race/race_rig.h"
#include "tests/support/suite.h"

#include <QNetworkProxy>
#include <QWebSocket>
#include <QWebSocketServer>

#include <array>

namespace lc::test {
namespace {

using race::Client;
using race::Reason;

/// A client that sends whatever it is told to.
struct RawGuest {
    explicit RawGuest(const race::Invitation& where) {
        QObject::connect(&socket, &QWebSocket::textMessageReceived, &socket, [this](const QString& text) {
            const race::ServerMessage news = race::decodeServerMessage(text).value_or(race::UnknownMessage());
            if (const auto* given = std::get_if<race::Welcome>(&news))
                welcome = *given;
            if (const auto* bye = std::get_if<race::Bye>(&news))
                told = bye->reason;
        });
        QObject::connect(&socket, &QWebSocket::binaryMessageReceived, &socket, [this](const QByteArray& bytes) {
            snapshot = race::decodeSnapshot(bytes).value_or(race::Snapshot());
        });
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.open(where.url());
        comesTrue([this] { return socket.state() == QAbstractSocket::ConnectedState; });
    }

    bool greet(const QString& token = {}) {
        socket.sendTextMessage(race::encode(race::Hello{"Raw", {}, token}));
        return comesTrue([this] { return welcome.id != 0; });
    }
    bool isClosed() {
        return comesTrue([this] { return socket.state() == QAbstractSocket::UnconnectedState; });
    }

    race::Welcome welcome;
    race::Snapshot snapshot;
    Reason told = Reason::None;
    QWebSocket socket;
};

struct PlainSocket : QTcpSocket {
    explicit PlainSocket(quint16 port, const QByteArray& bytes = {}) {
        setProxy(QNetworkProxy::NoProxy);
        connectToHost(QHostAddress::LocalHost, port);
        write(bytes);
    }

    bool isClosed() {
        return comesTrue([this] { return state() == UnconnectedState; });
    }
    bool shakeHands() {
        write("GET /hall HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
              "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        return comesTrue([this] { return peek(1000).endsWith("\r\n\r\n"); }) && readAll().startsWith("HTTP/1.1 101");
    }
};

/// A short frame, masked with zeroes.
QByteArray frameOf(int firstByte, const QByteArray& payload = {}) {
    return QByteArray(1, static_cast<char>(firstByte)) + static_cast<char>(0x80 + payload.size()) + QByteArray(4, 0) +
           payload;
}

/// Also notes what the guards did.
struct GuardedRig : RaceRig {
    explicit GuardedRig(const race::Limits& limits = {}) : RaceRig(limits) {
        QObject::connect(&server, &race::Server::refused, &server,
                         [this](const QString&, Reason reason) { refusals.append(reason); });
    }

    bool refuses(Reason reason) {
        return comesTrue([this] { return !refusals.isEmpty(); }) && std::exchange(refusals, {}) == QList{reason};
    }

    QList<Reason> refusals;
};

} // namespace

class RaceGuardsTest : public QObject {
    Q_OBJECT

private slots:
    void theFiftyFirstIsToldThatTheRoomIsFull() {
        RaceRig rig;
        for (int count = 0; count < 50; ++count)
            QCOMPARE(rig.join("Same").state(), Client::State::Joined);
        QCOMPARE(rig.join("Late").reason(), Reason::RoomFull);
        QSet<QString> names;
        QVERIFY(comesTrue([&] { return rig.clients.front().players().size() == 50; }));
        for (const race::Player& player : rig.clients.front().players())
            names.insert(player.name);
        QCOMPARE(names.size(), 50);
        rig.clients.front().leave();
        QVERIFY(comesTrue([&] { return rig.connectionCount() == 49; }));
        QCOMPARE(rig.join("Late").state(), Client::State::Joined);
    }

    void aBadMessageCostsOnlyItsSender() {
        GuardedRig rig;
        Client& ada = rig.join("Ada");
        QVERIFY(rig.startRunning(ada, 3));
        for (const QString& text : {QString("{"), QString("[]"), QString(R"({"type": "win"})"), QString(1000, '['),
                                    QString(R"({"type": "size", "size": 65})"), race::encode(race::Hello{})}) {
            RawGuest raw(rig.room());
            QVERIFY(raw.greet());
            raw.socket.sendTextMessage(text);
            QVERIFY(raw.isClosed() && rig.refuses(Reason::Malformed));
            QCOMPARE(raw.told, Reason::Malformed);
        }
        for (const char* hex : {"", "010001", "01000164", "0100016500", "0200016400"}) {
            RawGuest raw(rig.room());
            QVERIFY(raw.greet());
            raw.socket.sendBinaryMessage(QByteArray::fromHex(hex));
            QVERIFY(raw.isClosed() && rig.refuses(Reason::Malformed));
        }
        for (const auto& [text, reason] : {std::pair{R"({"type": "hello", "version": 2})", Reason::WrongVersion},
                                           {R"({"type": "start"})", Reason::Malformed}}) {
            RawGuest raw(rig.room());
            raw.socket.sendTextMessage(text);
            QVERIFY(raw.isClosed() && rig.refuses(reason));
            QCOMPARE(raw.told, reason);
        }
        QVERIFY(rig.runHome(ada));
        QCOMPARE(ada.players().size(), 1);
    }

    void anOversizedMessageCostsOnlyItsSender() {
        GuardedRig rig;
        Client& ada = rig.join("Ada");
        for (const int frameBytes : {2000, 100}) {
            RawGuest raw(rig.room());
            QVERIFY(raw.greet());
            raw.socket.setOutgoingFrameSize(frameBytes);
            raw.socket.sendTextMessage(QString(1025, ' '));
            QVERIFY(raw.isClosed() && rig.refuses(Reason::TooLarge));
        }
        PlainSocket boaster(rig.server.port());
        QVERIFY(boaster.shakeHands());
        boaster.write(QByteArray::fromHex("82ff000000007000000000000000"));
        QVERIFY(boaster.isClosed() && rig.refuses(Reason::TooLarge));
        QVERIFY(rig.startRunning(ada, 2));
        QCOMPARE(ada.players().size(), 1);
    }

    void aFloodCostsOnlyItsSender() {
        GuardedRig rig({.heartbeatsToJoin = 100});
        Client& ada = rig.join("Ada");
        RawGuest raw(rig.room());
        QVERIFY(raw.greet());
        // Too few bytes for the other guard.
        for (int count = 0; count < 2500; ++count)
            raw.socket.sendBinaryMessage(QByteArray::fromHex("0100006400"));
        QVERIFY(raw.isClosed() && rig.refuses(Reason::TooFrequent));

        // Pongs, and fragments of a message that never ends.
        for (const QByteArray& flood : {frameOf(0x8A).repeated(50'000), frameOf(0x02) + frameOf(0).repeated(50'000)}) {
            PlainSocket plain(rig.server.port());
            QVERIFY(plain.shakeHands());
            plain.write(flood);
            QVERIFY(plain.isClosed() && rig.refuses(Reason::TooFrequent));
        }
        QVERIFY(rig.startRunning(ada, 2));
        QCOMPARE(ada.players().size(), 1);
    }

    void aClientThatStopsReadingCostsOnlyItself() {
        GuardedRig rig({.silentHeartbeats = 1000});
        Client& ada = rig.join("Ada");
        PlainSocket deaf(rig.server.port());
        QVERIFY(deaf.shakeHands());
        deaf.setReadBufferSize(1);
        deaf.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 4096);
        deaf.write(frameOf(0x81, race::encode(race::Hello{"Deaf", {}, {}}).toUtf8()));
        QVERIFY(comesTrue([&] { return ada.players().size() == 2; }));
        QVERIFY(rig.startRunning(ada, 2));
        for (int batch = 0; batch < 5000 && rig.refusals.isEmpty(); ++batch) {
            for (int count = 0; count < 50; ++count)
                rig.server.advance();
            QCoreApplication::processEvents();
        }
        QVERIFY(rig.refuses(Reason::NotReading));
        QVERIFY(rig.runHome(ada));
        QCOMPARE(ada.runners().size(), 1);
    }

    void silentSocketsAndUnfinishedHandshakesAreClosed() {
        GuardedRig rig({.heartbeatMs = 50, .heartbeatsToJoin = 20, .silentHeartbeats = 20});
        Client& ada = rig.join("Ada");
        for (const QByteArray& bytes : {QByteArray(), QByteArray("GET /hall HTTP/1.1\r\nHost: loc")}) {
            PlainSocket plain(rig.server.port(), bytes);
            QVERIFY(plain.isClosed() && rig.refuses(Reason::Silent));
        }
        RawGuest mute(rig.room());
        QVERIFY(mute.isClosed() && rig.refuses(Reason::Silent));
        for (const QByteArray& bytes : {QByteArray("GET / HTTP/1.1\r\nHost: a\r\n\r\n"), QByteArray(300'000, 'x')})
            QVERIFY(PlainSocket(rig.server.port(), bytes).isClosed());
        QVERIFY(comesTrue([&] { return rig.connectionCount() == 1; }));
        QVERIFY(rig.startRunning(ada, 2));
    }

    void roomsAndConnectionsAreLimited() {
        GuardedRig rig({.rooms = 1, .connections = 3, .heartbeatsToJoin = 100});
        rig.join("Ada");
        QCOMPARE(rig.join("Bo", rig.room("second")).reason(), Reason::ServerFull);
        QVERIFY(rig.refuses(Reason::ServerFull));
        PlainSocket first(rig.server.port());
        const PlainSocket second(rig.server.port());
        QVERIFY(comesTrue([&] { return rig.connectionCount() == 3; }));
        QCOMPARE(rig.join("Bo").reason(), Reason::Unreachable);
        first.abort();
        QVERIFY(comesTrue([&] { return rig.connectionCount() == 2; }));
        QCOMPARE(rig.join("Bo").state(), Client::State::Joined);
    }

    void oneAddressCannotTakeEveryConnection() {
        GuardedRig rig({.connectionsPerAddress = 2, .heartbeatsToJoin = 100});
        rig.room();
        std::array<QTcpSocket, 3> sockets;
        for (QTcpSocket& socket : sockets) {
            socket.setProxy(QNetworkProxy::NoProxy);
            if (!socket.bind(QHostAddress("127.0.0.2")))
                QSKIP("This system has only one loopback address.");
            socket.connectToHost(QHostAddress::LocalHost, rig.server.port());
        }
        QVERIFY(rig.refuses(Reason::ServerFull));
        QCOMPARE(rig.connectionCount(), 2);
        for (int count = 0; count < 3; ++count)
            QCOMPARE(rig.join("Proxied").state(), Client::State::Joined);
    }

    void sendingFasterMakesNobodyFaster() {
        RaceRig rig;
        Client& honest = rig.join("Honest");
        RawGuest hasty(rig.room());
        QVERIFY(hasty.greet());
        QVERIFY(rig.startRunning(honest, 15));
        const maze::Stick way =
            (honest.maze().walls({0, 0}) & MazeCarver::Right) == 0 ? maze::Stick{100, 0} : maze::Stick{0, 100};
        for (int count = 0; count < 10; ++count)
            hasty.socket.sendBinaryMessage(race::encode(race::Steps{1, QList<maze::Stick>(30, way)}));
        QVERIFY(comesTrue([&] {
            rig.server.advance();
            return hasty.snapshot.taken == 300 - race::maxWaitingSteps;
        }));
        QCOMPARE(hasty.snapshot.places.last().second, maze::startPosition);
        rig.skip(250);
        QVERIFY(comesTrue([&] { return hasty.snapshot.taken == 195; }));
        QCOMPARE((hasty.snapshot.places.last().second - maze::startPosition).manhattanLength(), 750);
    }

    void waitingSavesHalfASecondAtMost() {
        RaceRig rig;
        Client& ada = rig.join("Ada");
        RawGuest thinker(rig.room());
        QVERIFY(thinker.greet());
        QVERIFY(rig.startRunning(ada, 15));
        rig.skip(20'000);
        for (int count = 0; count < 3; ++count)
            thinker.socket.sendBinaryMessage(race::encode(race::Steps{1, QList<maze::Stick>(30, {100, 0})}));
        bool isRead = false;
        connect(&thinker.socket, &QWebSocket::pong, this, [&] { isRead = true; });
        thinker.socket.ping();
        QVERIFY(comesTrue([&] { return isRead; }));
        rig.server.advance();
        QVERIFY(comesTrue([&] { return thinker.snapshot.taken > 0; }));
        QCOMPARE(thinker.snapshot.taken, 30);
    }

    void onlyTheTokenTakesAPlace() {
        RaceRig rig;
        RawGuest first(rig.room());
        QVERIFY(first.greet());
        RawGuest guesser(rig.room());
        QVERIFY(guesser.greet(QString(32, '0')));
        QVERIFY(guesser.welcome.id != first.welcome.id);
        QCOMPARE(guesser.welcome.token.size(), 32);
        QVERIFY(guesser.welcome.token != QString(32, '0') && guesser.welcome.token != first.welcome.token);
        RawGuest again(rig.room());
        QVERIFY(again.greet(first.welcome.token));
        QCOMPARE(again.welcome.id, first.welcome.id);
        QVERIFY(first.isClosed());
        QCOMPARE(first.told, Reason::Replaced);
    }

    void theClientSaysWhatIsWrongWithAServer() {
        QWebSocketServer other({}, QWebSocketServer::NonSecureMode);
        QVERIFY(other.listen(QHostAddress::LocalHost));
        QString greeting = "Hello!";
        connect(&other, &QWebSocketServer::newConnection, this, [&] {
            QWebSocket* socket = other.nextPendingConnection();
            socket->setParent(&other);
            socket->sendTextMessage(greeting);
        });
        RaceRig rig;
        const race::Invitation there("127.0.0.1", other.serverPort(), "hall");
        QCOMPARE(rig.join("Ada", there).reason(), Reason::NotARaceServer);
        greeting = R"({"type": "welcome", "version": 2})";
        QCOMPARE(rig.join("Ada", there).reason(), Reason::WrongVersion);
        other.close();
        QCOMPARE(rig.join("Ada", there).reason(), Reason::Unreachable);
    }
};

LC_TEST_SUITE(RaceGuardsTest)

} // namespace lc::test

#include "race_guards_test.moc"
