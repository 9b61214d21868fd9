#include "core/club/page_responder.h"
#include "tests/core/race/race_rig.h"
#include "tests/support/suite.h"

#include <QNetworkProxy>
#include <QWebSocket>

namespace lc::test {
namespace {

/// All that the server sends before it closes. The request goes in pieces of that size.
QByteArray answerOfRacePort(quint16 port, const QByteArray& request, qsizetype pieceBytes = 4096) {
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress::LocalHost, port);
    socket.waitForConnected();
    socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    for (qsizetype at = 0; at < request.size(); at += pieceBytes) {
        socket.write(request.mid(at, pieceBytes));
        socket.flush();
        QCoreApplication::processEvents();
    }
    return comesTrue([&] { return socket.state() == QAbstractSocket::UnconnectedState; }) ? socket.readAll()
                                                                                          : "still open";
}

bool letsInPageOf(const race::Server& server, const QString& origin) {
    QWebSocket socket(origin);
    bool isIn = false;
    QObject::connect(&socket, &QWebSocket::connected, &socket, [&] { isIn = true; });
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.open(server.localInvitation().url());
    comesTrue([&] { return isIn || socket.state() == QAbstractSocket::UnconnectedState; });
    return isIn;
}

} // namespace

/// What a race server does for browsers: its page, and the check of their origins.
class RaceBrowsersTest : public QObject {
    Q_OBJECT

private slots:
    void onePortServesThePageAndTheRace() {
        RaceRig rig;
        // Far more than a socket's buffer holds.
        const QByteArray page = QByteArray("<p>page").repeated(50'000);
        rig.server.setHttpResponder(club::pageResponder(page));
        race::Client& ada = rig.join("Ada");
        QVERIFY(rig.startRunning(ada, 2));
        const auto ask = [&](const QByteArray& head, qsizetype pieceBytes = 4096) {
            return answerOfRacePort(rig.server.port(), head + "\r\n\r\n", pieceBytes);
        };
        for (const QByteArray& answer : {ask("GET /hall HTTP/1.1\r\nHost: x", 3), ask("GET /../../etc/passwd HTTP/1.0"),
                                         ask("GET /websocket HTTP/1.1\r\nUpgrade: h2c\r\nX-Upgrade: websocket")})
            QVERIFY(answer.startsWith("HTTP/1.1 200") && answer.endsWith("\r\n\r\n" + page));
        const QByteArray packed = ask("GET / HTTP/1.1\r\naccept-ENCODING: br, gzip");
        QVERIFY(packed.contains("Content-Encoding: gzip\r\n") && packed.size() < page.size() / 10);
        const QByteArray head = ask("HEAD / HTTP/1.1");
        QVERIFY(head.contains("Content-Length: 350000\r\n") && head.endsWith("\r\n\r\n"));
        for (const char* other : {"POST / HTTP/1.1", "nonsense", ""})
            QVERIFY(ask(other).startsWith("HTTP/1.1 405"));
        QVERIFY(rig.runHome(ada));
        QCOMPARE(rig.connectionCount(), 1);
    }

    void aRequestThatNeverEndsOrAPageThatIsNotReadIsClosed() {
        RaceRig rig({.heartbeatMs = 50, .heartbeatsToTakePage = 10});
        rig.server.setHttpResponder(club::pageResponder(QByteArray(16'000'000, 'x')));
        const auto port = static_cast<quint16>(rig.room().url().port());
        QCOMPARE(answerOfRacePort(port, "GET / HTTP/1.1\r\nHost: x\r\n"), QByteArray());

        QTcpSocket stalled;
        stalled.setProxy(QNetworkProxy::NoProxy);
        stalled.setReadBufferSize(1000);
        stalled.connectToHost(QHostAddress::LocalHost, port);
        stalled.write("GET / HTTP/1.1\r\n\r\n");
        QVERIFY(comesTrue([&] { return stalled.bytesAvailable() > 0; }));
        QVERIFY(comesTrue([&] { return rig.connectionCount() == 0; }));
    }

    void aManagedRoomLetsInOnlyTheListedOrigins() {
        race::Server server;
        QVERIFY(server.hostManaged(QHostAddress::LocalHost, 0));
        QVERIFY(!letsInPageOf(server, "http://192.168.1.20:8000"));
        server.setAllowedOrigins({"http://192.168.1.20:8000/CODE/", "HTTPS://Club.Example:443", "nonsense"});
        const QString port = QString::number(server.port());
        for (const QString& origin :
             QStringList{"", "http://192.168.1.20:8000", "https://club.example", "http://localhost:" + port})
            QVERIFY2(letsInPageOf(server, origin), qPrintable(origin));
        for (const QString& origin :
             QStringList{"null", "nonsense", "http://192.168.1.20:8001", "http://club.example", "http://127.0.0.1:1",
                         "https://club.example.other.example", "http://other.example:" + port})
            QVERIFY2(!letsInPageOf(server, origin), qPrintable(origin));
    }

    void aRaceInTheAppLetsInThePlayerOfAnySite() {
        race::Server server;
        QVERIFY(server.host(0));
        QVERIFY(letsInPageOf(server, "http://other.example"));
    }

    void someoneWhoStandsStillInARaceIsPinged() {
        race::Server server;
        QVERIFY(server.hostManaged(QHostAddress::LocalHost, 0));
        server.startRace();
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(QHostAddress::LocalHost, server.port());
        socket.write("GET /" + server.roomName().toLatin1() +
                     " HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                     "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        QVERIFY(comesTrue([&] { return socket.peek(1000).endsWith("\r\n\r\n"); }));
        const QByteArray hello = R"({"type":"hello","version":1})";
        socket.write(QByteArray::fromHex("81") + static_cast<char>(0x80 + hello.size()) + QByteArray(4, 0) + hello);
        // An empty ping, and then the snapshot of one runner.
        QVERIFY(comesTrue([&] { return socket.peek(100'000).contains(QByteArray::fromHex("8900820b02")); }));
    }
};

LC_TEST_SUITE(RaceBrowsersTest)

} // namespace lc::test

#include "race_browsers_test.moc"
