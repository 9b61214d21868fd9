#include "core/club/rate_limiter.h"
#include "core/formats/parsing/compression.h"
#include "tests/core/club/test_club.h"

#include <QTcpServer>

namespace lc::test {

/// Who may ask a club what, and what a client that misbehaves can do to the others.
class ClubAccessTest : public QObject {
    Q_OBJECT

    static QByteArray wrongPath(int number) { return "/WRNG" + QByteArray::number(10 + number) + '/'; }

private slots:
    void nothingIsServedWithoutTheCode() {
        TestClub hosted;
        const QUrl url = hosted.url();
        const QByteArray code = hosted.now().code.toLatin1();
        QCOMPARE(url.host(), "127.0.0.1");
        QVERIFY(!hosted.now().isOnNetwork);
        const ClubClient ada = hosted.guest("Ada");
        for (const QByteArray& target :
             QByteArrayList{"/", "/pack", "/state", "/favicon.ico", "/?code=", "/AAAAAA/pack",
                            '/' + code.left(5) + "/pack", "/x/" + code + "/pack"}) {
            const HttpAnswer answer = fetch(url, target, {{"Authorization", "Bearer " + ada.token}});
            QCOMPARE(answer.status, 403);
            QVERIFY(answer.body.contains("name=\"code\""));
            QVERIFY(!answer.body.contains(code) && !answer.body.contains("Friday"));
        }
        for (const QByteArray& typed :
             QByteArrayList{'/' + code, '/' + code.toLower() + '/', "/?code=" + code.left(3) + '+' + code.mid(3)})
            QCOMPARE(fetch(url, typed).headers["location"], '/' + code + '/');

        const HttpAnswer page = fetch(url, '/' + code + '/');
        QVERIFY(page.body.startsWith("<!DOCTYPE html>"));
        QCOMPARE(fetch(url, '/' + code + '/', {{"If-None-Match", page.headers["etag"]}}).status, 304);
        formats::ReadBudget budget;
        const QByteArray packed = fetch(url, '/' + code + '/', {{"Accept-Encoding", "gzip, deflate"}}).body;
        QVERIFY(must(formats::inflated(packed, formats::DeflateWrapper::ZlibOrGzip, budget)) == page.body);
    }

    void aGuestReachesNoFileAndNoActionOfTheHosts() {
        TestClub hosted;
        const ClubClient ada = hosted.guest("Ada");
        for (const char* route : {"library.sqlite", "lock", "merge", "accept", "csv", "guests", "pack/x"}) {
            QCOMPARE(ada.ask(route).verdict(), "404 not-found");
            QCOMPARE(ada.ask(route, "{}").verdict(), "404 not-found");
        }
        for (const char* up : {"..", "%2e%2e", "..%5c.."})
            QVERIFY(QList<int>({403, 404}).contains(ada.ask(up + hosted.library.filePath().toUtf8()).status));
        for (const char* route : {"join", "runs", "levels"})
            QCOMPARE(ada.ask(route).verdict(), "405 wrong-method");
        for (const char* route : {"", "pack", "state"})
            QCOMPARE(ada.ask(route, "{}").verdict(), "405 wrong-method");

        const ClubClient stranger{hosted.url()};
        QCOMPARE(stranger.ask("pack").verdict(), "401 unknown-guest");
        QCOMPARE(stranger.state().verdict(), "401 unknown-guest");
        QCOMPARE(stranger.play(hosted.levelId(0), "RRRR").verdict(), "401 unknown-guest");
        const QByteArray cookie = ada.state().headers["set-cookie"].split(';').first();
        QCOMPARE(stranger.ask("state", {}, {{"Cookie", cookie}}).verdict(), "401 unknown-guest");
        QVERIFY(!hosted.guest("Bo").state().body.contains(ada.token));
        QVERIFY(!contentsOf(hosted.library.filePath()).contains(ada.token));
    }

    void otherOriginsAreRefused() {
        const TestClub hosted;
        const ClubClient ada = hosted.guest("Ada");
        const QByteArray own = hosted.url().authority().toLatin1();
        const QByteArray port = ':' + QByteArray::number(hosted.url().port());
        for (const HttpHeaders& headers :
             QList<HttpHeaders>{{{"Origin", "http://example.test"}},
                                {{"Origin", "null"}},
                                {{"Origin", "http://127.0.0.1:1"}},
                                {{"Origin", "http://" + own}, {"origin", "http://example.test"}},
                                {{"Host", "example.test" + port}, {"Origin", "http://example.test" + port}},
                                {{"Host", "example.test@" + own}},
                                {{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Dest", "iframe"}}}) {
            QCOMPARE(ada.ask("state", {}, headers).verdict(), "403 other-origin");
            QCOMPARE(ada.ask("", {}, headers).verdict(), "403 other-origin");
        }
        for (const HttpHeaders& headers :
             QList<HttpHeaders>{{{"Origin", "http://" + own}},
                                {{"Host", "localhost" + port}, {"Origin", "http://localhost" + port}},
                                {{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Dest", "document"}}})
            QCOMPARE(ada.ask("", {}, headers).status, 200);
    }

    void aGuesserStopsOnlyNewcomersAtTheSameAddress() {
        const TestClub hosted({.guessesPerMinute = 1, .guessBurst = 5});
        const QUrl url = hosted.url();
        const ClubClient ada = hosted.guest("Ada");
        const QByteArray cookie = ada.state().headers["set-cookie"].split(';').first();
        const QByteArray page = url.path().toLatin1();

        // The pages of last hour's club are not guessing.
        for (int poll = 0; poll < 20; ++poll)
            QCOMPARE(fetch(url, "/LASTHR/state", {{"Authorization", "Bearer " + ClubClient().token}}).status, 403);
        QCOMPARE(fetch(url, page).status, 200);

        for (int guess = 0; guess < 8; ++guess)
            fetch(url, wrongPath(guess), {{"Authorization", "Bearer " + ada.token}});
        const HttpAnswer wrong = fetch(url, wrongPath(9));
        QCOMPARE(wrong.verdict(), "429 too-frequent");
        QVERIFY(wrong.headers["retry-after"].toInt() > 0);
        QCOMPARE(fetch(url, page).body, wrong.body);
        QVERIFY(fetch(url, page, {{"Accept", "text/html"}}).body.contains("Too many wrong codes."));

        QCOMPARE(ada.play(hosted.levelId(0), "RRRR")["outcome"], "won");
        QCOMPARE(fetch(url, page, {{"Cookie", cookie}}).status, 200);
#ifdef Q_OS_LINUX
        QTcpSocket neighbour;
        neighbour.setProxy(QNetworkProxy::NoProxy);
        QVERIFY(neighbour.bind(QHostAddress("127.0.0.2")));
        neighbour.connectToHost(url.host(), static_cast<quint16>(url.port()));
        QVERIFY(neighbour.waitForConnected(clubPatienceMs));
        neighbour.write(httpRequest(url, page));
        QCOMPARE(readAnswer(neighbour).status, 200);
#endif
    }

    void aClubThatMovesLeavesItsOldAddress() {
#ifndef Q_OS_LINUX
        QSKIP("It needs a second loopback address.");
#endif
        TestClub hosted;
        const ClubClient ada = hosted.guest("Ada");
        LC_VERIFY_OK(hosted.act(&club::Host::openRace));
        const QUrl oldRace = hosted.now().race.value().url;
        const QHostAddress other("127.0.0.2");
        QTcpServer taken;
        QVERIFY(taken.listen(other));
        QVERIFY(!hosted.act(&club::Host::listenOn, club::ListenAddress{other, taken.serverPort()}));
        QCOMPARE(ada.state().status, 200);

        LC_VERIFY_OK(hosted.act(&club::Host::listenOn, club::ListenAddress{other, 0}));
        QCOMPARE(ada.state().status, 0);
        QCOMPARE(sendBytes(oldRace, {})->state(), QAbstractSocket::UnconnectedState);
        const HttpAnswer moved = ClubClient({hosted.url(), ada.token}).state();
        QCOMPARE(moved["you"]["nickname"], "Ada");
        QCOMPARE(QUrl(moved["race"]["url"].toString()).host(), "127.0.0.2");
    }

    void ratesRefillWithTime() {
        qint64 now = 0;
        club::RateLimiter limiter(0.5, 3, [&now] { return now; });
        for (int burst = 0; burst < 3; ++burst)
            QCOMPARE(limiter.take("a"), 0);
        QCOMPARE(limiter.take("a"), 2);
        QCOMPARE(limiter.take("b"), 0);
        now += 2000;
        QCOMPARE(limiter.take("a"), 0);
        limiter.charge("a", 10);
        now += 20'000;
        QCOMPARE(limiter.take("a"), 2);
    }

    void aHastyGuestIsSlowedAlone() {
        const TestClub hosted({.requestsPerSecond = 1, .requestBurst = 3, .arrivalsPerSecond = 1, .arrivalBurst = 3});
        const ClubClient ada = hosted.guest("Ada");
        const ClubClient bo = hosted.guest("Bo");
        QVERIFY(QTest::qWaitFor([&] { return ada.state().status == 429; }, clubPatienceMs));
        QVERIFY(QTest::qWaitFor([&] { return ClubClient{hosted.url()}.join("Cy").status == 429; }, clubPatienceMs));
        QCOMPARE(bo.state().status, 200);
    }

    void brokenAndOversizedRequestsAreRefusedAtOnce() {
        const TestClub hosted;
        const ClubClient ada = hosted.guest("Ada");
        // No body follows these heads.
        for (const auto& [bytes, verdict] : QList<std::pair<QByteArray, QString>>{
                 {ada.request("runs", "{", {{"Content-Length", "524289"}}), "413 too-large"},
                 {ada.request("runs", "{", {{"Content-Length", "-1"}}), "400 malformed"},
                 {ada.request("runs", "{", {{"content-length", "2"}}), "400 malformed"},
                 {ada.request("runs", {}, {{"Transfer-Encoding", "chunked"}}), "411 length-required"},
                 {ada.request("state", {}, {{"Cookie", QByteArray(8192, 'x')}}), "431 too-large"},
                 {httpRequest(hosted.url(), hosted.url().toEncoded()), "400 malformed"},
                 {"GET / HTTP/1.1\n\n", "400 malformed"},
                 {QByteArray::fromHex("160301"), "400 malformed"}})
            QCOMPARE(readAnswer(*sendBytes(hosted.url(), bytes)).verdict(), verdict);
        for (const char* body : {"[]", "{", "\xff", "{}"}) {
            for (const char* route : {"join", "runs", "levels"})
                QCOMPARE(ada.ask(route, body).verdict(), "400 malformed");
        }
        QCOMPARE(ada.ask("runs", "{}" + QByteArray(524'286, ' ')).verdict(), "400 malformed");
    }

    void deeplyNestedJsonDoesNotEndTheHost() {
        const TestClub hosted;
        const ClubClient ada = hosted.guest("Ada");
        for (const int depth : {500, 1020, 100'000}) {
            const QByteArray deep = QByteArray(depth, '[') + QByteArray(depth, ']');
            const bool isJson = depth < 1024;
            const QByteArray run =
                QJsonDocument(withField(runBody(hosted.levelId(0), {}), "replay", QJsonObject{{"x", "deep"}})).toJson();
            QCOMPARE(ada.ask("runs", QByteArray(run).replace("\"deep\"", deep)).verdict(),
                     isJson ? "422 bad-replay" : "400 malformed");
            Level made = room("Deep", 2);
            made.extras = {{"x", "deep"}};
            const QByteArray level = QJsonDocument(handInBody(made)).toJson().replace("\"deep\"", deep);
            QCOMPARE(ada.ask("levels", level).verdict(), isJson ? "422 bad-level" : "400 malformed");
        }
    }

    void slowAndSilentClientsHoldUpNobody() {
        // More than CivetWeb has threads, and more than the club has room for. None of them times out.
        const TestClub hosted({.connections = 70, .transferMs = 10 * clubPatienceMs});
        const ClubClient ada = hosted.guest("Ada");
        const QByteArray run = ada.request("runs", QJsonDocument(runBody(hosted.levelId(0), "RRRR")).toJson());
        std::vector<std::unique_ptr<QTcpSocket>> stalled;
        for (const QByteArray& start : {QByteArray(), run.left(30), run.chopped(1)}) {
            for (int count = 0; count < 60; ++count) {
                stalled.push_back(sendBytes(hosted.url(), start));
                stalled.erase(stalled.begin(), stalled.end() - std::min<qsizetype>(std::ssize(stalled), 100));
            }
            QCOMPARE(ada.play(hosted.levelId(1), "RRRR")["outcome"], "won");
            QCOMPARE(ada.ask("").status, 200);
        }
        QTcpSocket& oldest = *stalled.front();
        QTRY_COMPARE_WITH_TIMEOUT(oldest.state(), QAbstractSocket::UnconnectedState, clubPatienceMs);
        stalled.back()->write(run.right(1));
        QCOMPARE(readAnswer(*stalled.back())["outcome"], "won");

        stalled.clear();
        for (int count = 0; count < 20; ++count)
            stalled.push_back(sendBytes(hosted.url(), ada.request("")));
        QCOMPARE(ada.state().status, 200);
    }

    void unfinishedRequestsAreDroppedPastTheirTimeOrMemory() {
        for (const club::Limits& limits :
             {club::Limits{.transferMs = 1}, club::Limits{.bufferedBytes = 1000, .transferMs = 10 * clubPatienceMs}}) {
            const TestClub hosted(limits);
            const auto socket =
                sendBytes(hosted.url(), ClubClient{hosted.url()}.request("join", QByteArray(5000, ' ')).chopped(1));
            QTRY_COMPARE_WITH_TIMEOUT(socket->state(), QAbstractSocket::UnconnectedState, clubPatienceMs);
        }
    }
};

LC_TEST_SUITE(ClubAccessTest)

} // namespace lc::test

#include "club_access_test.moc"
