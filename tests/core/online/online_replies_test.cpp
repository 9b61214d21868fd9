#include "core/formats/writing.h"
#include "core/games/games.h"
#include "tests/core/library/raw_library.h"
#include "tests/support/backend.h"
#include "tests/support/backend_proxy.h"

#include <QJsonDocument>

using namespace lc;
using namespace lc::online;
using namespace lc::test;
using namespace std::chrono_literals;

/// What only a hosted project or a broken one answers.
class OnlineRepliesTest : public QObject {
    Q_OBJECT

    static Fault json(const QJsonObject& body) { return Fault::reply(200, QJsonDocument(body).toJson()); }
    static QJsonObject objectOf(const QByteArray& text) { return QJsonDocument::fromJson(text).object(); }
    static QJsonObject with(QJsonObject object, const QString& key, const QJsonValue& value) {
        object.insert(key, value);
        return object;
    }
    static QJsonObject player() { return {{"id", "u1"}, {"username", "Ada"}, {"avatar", "cat"}}; }
    static QJsonObject card(const QString& id) {
        return {{"id", id},         {"revision", 1},      {"name", id},
                {"mode", "puzzle"}, {"author", player()}, {"level", objectOf(levelJson(room(id)))}};
    }
    static Fault session(const QString& token) {
        return json({{"access_token", token},
                     {"refresh_token", "after-" + token},
                     {"expires_in", 3600},
                     {"user", QJsonObject{{"id", "u1"}, {"user_metadata", QJsonObject{{"username", "Ada"}}}}}});
    }

private slots:
    void everyErrorIsExplained_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("words");
        const auto row = [](int status, const QByteArray& body, const char* words) {
            QTest::addRow("%d %s", status, body.constData()) << status << body << QString(words);
        };
        const std::array<std::pair<QByteArray, const char*>, 10> codes{
            {{"invalid_credentials", "password is wrong"},
             {"email_not_confirmed", "Confirm your email"},
             {"user_already_exists", "already has an account"},
             {"weak_password", "stronger password. Raw"},
             {"otp_expired", "code is wrong or has expired"},
             {"bad_jwt", "Log in again"},
             {"session_not_found", "Log in again"},
             {"session_expired", "Log in again"},
             {"refresh_token_not_found", "Log in again"},
             {"refresh_token_already_used", "Log in again"}}};
        for (const auto& [code, words] : codes) {
            row(403, R"({"code":403,"error_code":")" + code + R"(","msg":"Raw"})", words);
            row(400, R"({"code":")" + code + R"(","message":"Raw"})", words);
        }
        row(400, R"({"error":"invalid_grant","error_description":"Invalid login credentials"})", "password is wrong");
        row(400, R"({"error":"invalid_grant","error_description":"Invalid Refresh Token: Already Used"})",
            "Log in again");
        row(400, R"({"error":"odd","error_description":"Two\nlines"})", "refused: Two lines");
        row(429, R"({"code":429,"error_code":"over_email_send_rate_limit","msg":"Raw"})", "Too many emails");
        row(429, R"({"code":"PT429","message":"Raw","details":"60","hint":null})", "too many");
        row(429, "", "too many");
        row(401, R"({"code":"PGRST303","message":"JWT expired"})", "Try again later");
        row(401, R"({"code":"PGRST303","message":"JWT issued at future"})", "clocks disagree");
        row(405, R"({"code":"25006","message":"Raw"})", "cannot store anything");
        row(401, R"({"code":"PGRST301","message":"JWT expired"})", "Log in again");
        row(401, R"({"code":"42501","message":"permission denied"})", "Log in to do this");
        row(403, R"({"code":"42501","message":"permission denied"})", "does not allow");
        row(401, R"({"message":"Invalid API key","hint":"Double check"})", "accept the key");
        row(404, R"({"code":"PGRST202","message":"Raw"})", "not set up");
        row(500, R"({"code":"57014","message":"Raw"})", "took too long");
        row(503, "<html>", "having trouble (503)");
        row(540, "", "paused");
        row(200, "<html>Hotel Wi-Fi</html>", "not a LevelCrafter server");
    }
    void everyErrorIsExplained() {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, words);
        m_proxy.set("/", Fault::reply(status, body));
        LC_VERIFY_REFUSED(await(m_guest.account(), &Account::requestReset, "a@example.com"), words);
    }
    void cleanup() { m_proxy.set("/", {}); }

    void aHiddenDuplicateIsNoticed() {
        Proxy proxy;
        Computer computer(proxy.server());
        proxy.set("username_available", json({{"available", true}}));
        proxy.set("signup", json({{"id", "u1"}, {"identities", QJsonArray()}}));
        LC_VERIFY_REFUSED(await(computer.account(), &Account::signUp, "a@example.com", "secret", "Ada"), "already has");
        proxy.set("signup", json({{"id", "u1"}, {"identities", QJsonArray{QJsonObject()}}}));
        QCOMPARE(must(await(computer.account(), &Account::signUp, "a@example.com", "secret", "Ada")),
                 SignInStep::NeedsConfirmation);
    }

    void aRejectedTokenIsReplacedOnceForAllCalls() {
        Proxy proxy;
        Computer computer(proxy.server());
        proxy.set("grant_type=password", session("first"));
        proxy.set("grant_type=refresh_token", session("second"));
        computer.logIn("Ada");
        QCOMPARE(computer.account().username(), "Ada");
        QCOMPARE(proxy.seen("password").first().headers.value("apikey"), proxy.server().key().toLatin1());
        QVERIFY(!proxy.seen("password").first().headers.contains("authorization"));

        proxy.set("my_blocks", Fault::reply(401, R"({"code":"PGRST301","message":"JWT expired"})"));
        int failures = 0;
        for (int call = 0; call < 4; ++call)
            computer.community().myBlocks({}, this, [&](const auto& page) { failures += page ? 0 : 1; });
        QVERIFY(eventually([&] { return failures == 4; }));
        QCOMPARE(proxy.seen("refresh_token").size(), 1);
        QCOMPARE(proxy.seen("my_blocks").size(), 8);
        QCOMPARE(proxy.seen("my_blocks").last().headers.value("authorization"), "Bearer second");
        QCOMPARE(computer.keyring->secrets.values(), {"after-second"});
    }

    void aTokenThatWouldBreakAHeaderIsNotTaken() {
        m_proxy.set("/", session("two\r\nlines"));
        LC_VERIFY_REFUSED(await(m_guest.account(), &Account::logIn, "a@example.com", "secret"), "cannot be understood");
        QCOMPARE(m_guest.account().state(), AccountState::SignedOut);
    }

    void aRedirectIsNotFollowed() {
        const Proxy elsewhere;
        m_proxy.set("/", Fault::reply(307, "", "Location: " + elsewhere.server().url().toLatin1() + "/\r\n"));
        LC_VERIFY_REFUSED(await(m_guest.account(), &Account::logIn, "a@example.com", "secret"), "(307)");
        QVERIFY(elsewhere.seen().isEmpty());
    }

    void anAnswerIsBoundedInSize() {
        const QByteArray huge = '"' + QByteArray(33 << 20, 'x') + '"';
        m_proxy.set("/", Fault::reply(200, huge));
        LC_VERIFY_REFUSED(await(m_guest.community(), &Community::level, "a"), "too large");
        // With no length given.
        m_proxy.set("/", Fault::reply(200, huge, "X-No-Content-Length: 1\r\n"));
        LC_VERIFY_REFUSED(await(m_guest.community(), &Community::level, "a"), "too large");
    }

    void aSilentServerTimesOut() {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        Computer computer(
            must(ServerConfig::checked(QString("http://127.0.0.1:%1").arg(silent.serverPort()), "sb_publishable_a")));
        computer.options.timeout = 50ms;
        computer.restart();
        LC_VERIFY_REFUSED(await(computer.community(), &Community::level, "a"), "did not answer in time");
    }

    void theConnectionTestKnowsOtherServers() {
        m_proxy.set("/", json({{"product", "levelcrafter"}, {"api", 2}}));
        LC_VERIFY_REFUSED(await(*m_guest.online, &Online::test, m_proxy.server()), "another version");
        m_proxy.set("/", json({{"hello", "world"}}));
        LC_VERIFY_REFUSED(await(*m_guest.online, &Online::test, m_proxy.server()), "not a LevelCrafter server");
    }

    void oddRowsAreMadeHarmlessOrLeftOut() {
        const QJsonObject loud = with(with(player(), "username", "A\nda" + QString(99, 'a')), "avatar", "px:short");
        const QJsonArray rows{with(card("loud"), "author", loud),
                              42,
                              with(card("a"), "id", "../a"),
                              with(card("b"), "author", QJsonValue()),
                              with(card("c"), "revision", "one"),
                              with(card("d"), "level", objectOf(packJson({"Pack", {room("A")}}))),
                              with(with(card("large"), "level", QJsonValue()), "rating", 1e300)};
        m_proxy.set("/", json({{"rows", rows}, {"next", "more"}}));
        const Page<LevelCard> page = must(await(m_guest.community(), &Community::browse, LevelQuery(), Paging()));
        QCOMPARE(page.leftOut, 5);
        QCOMPARE(page.next, "more");
        QCOMPARE(page.rows.first().author, Player({"u1", "A da" + QString(20, 'a'), {}}));
        QCOMPARE(page.rows.last().name, "large");
        QVERIFY(!page.rows.last().preview);

        const QJsonObject entry{{"rank", 2}, {"player", player()}, {"score", 7}};
        m_proxy.set("/", json({{"rows", QJsonArray{with(entry, "score", "NaN"), entry}}, {"me", "nobody"}}));
        const Leaderboard board = must(await(m_guest.community(), &Community::globalBoard, 0, 10));
        QCOMPARE(board.leftOut, 1);
        QCOMPARE(board.rows.first().score, 7);
        QVERIFY(!board.me);
        m_proxy.set("/", json({{"rows", "none"}}));
        LC_VERIFY_REFUSED(await(m_guest.community(), &Community::globalBoard, 0, 10), "cannot be understood");
    }

    void aReplayMustEarnItsScore() {
        const auto fetch = [&](const QString& moves, int score) {
            m_proxy.set("/", json({{"player", player()},
                                   {"score", score},
                                   {"level", card("a")["level"]},
                                   {"replay", objectOf(replayJson(walk(room("a"), {}, moves).replay))}}));
            return await(m_guest.community(), &Community::replay, "run");
        };
        const int score = must(defaultGame().rules->play(room("a"), walk(room("a"), {}, "RRRR").replay)).score;
        LC_VERIFY_OK(fetch("RRRR", score));
        LC_VERIFY_REFUSED(fetch("RRRR", score + 1), "does not win");
        LC_VERIFY_REFUSED(fetch("DD", 0), "does not win");
        LC_VERIFY_REFUSED(fetch("RX", score), "does not win");
    }

private:
    Proxy m_proxy;
    Computer m_guest{m_proxy.server()};
};

LC_TEST_SUITE(OnlineRepliesTest)
#include "online_replies_test.moc"
