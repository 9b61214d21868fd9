#include "tests/support/backend_proxy.h"
#include "tests/ui/online_studio.h"
#include "ui/art/own_avatar.h"
#include "ui/shell/import_controller.h"

#include <QTcpServer>

namespace lc::test {

class AccountScreensTest : public QObject {
    Q_OBJECT

    static void openLogin(const Studio& studio) {
        studio.click("Profile");
        studio.showTab("Online");
        studio.click("Log in");
    }
    static void logIn(const OnlineStudio& studio, const QString& username,
                      const QString& password = Computer::password) {
        studio.type("email", Computer::emailOf(username));
        studio.type("password", password);
        studio.click("Log in");
    }
    void sendCode(const OnlineStudio& studio, const QString& username) {
        openLogin(studio);
        studio.click("Register");
        studio.type("newUsername", username);
        studio.type("email", Computer::emailOf(username));
        studio.type("password", Computer::password);
        studio.click("Create account");
        LC_SOON(studio.says("Check your mail"));
        studio.type("code", m_backend.mailedCode(Computer::emailOf(username)));
        studio.click("Confirm");
    }
    void enrol(const OnlineStudio& studio, const QString& username) {
        sendCode(studio, username);
        QVERIFY(studio.signsIn());
    }

    Backend m_backend{{.confirmsEmail = true}};

private slots:
    void settingsRefuseBadServersAndKeepAGoodOne() {
        Studio studio;
        studio.click("Community");
        studio.click("Connect to a server");
        studio.type("serverUrl", m_backend.server().url());
        studio.type("serverKey", "sb_secret_0123456789abcdefghij");
        studio.click("Done");
        QVERIFY(studio.says("secret"));
        QVERIFY(studio.window().preferences()->server.key.isEmpty());

        studio.type("serverKey", m_backend.server().key());
        studio.click("Test");
        LC_SOON(studio.says("it answers"));
        QVERIFY(!studio.window().online().isOn());
        studio.click("Connect");
        LC_SOON(studio.says("Connected."));
        studio.click("Done");
        studio.start();
        QCOMPARE(studio.window().online().server(), m_backend.server());
    }

    void registerStayLoggedInLogOutAndResetByCode() {
        OnlineStudio studio(m_backend.server());
        enrol(studio, "Ada");
        studio.start();
        LC_SOON(studio.account().isSignedIn());
        studio.click("Profile");
        studio.showTab("Online");
        QCOMPARE(studio.text("accountNote"), "ada@example.com");
        studio.choose("Log Out");
        LC_SOON(studio.says("You are not logged in"));

        studio.click("Log in");
        logIn(studio, "Ada", "not my password");
        LC_SOON(studio.says("password is") || studio.says("wrong"));
        studio.click("Forgot password");
        studio.click("Send a code");
        LC_SOON(studio.says("Choose a new password"));
        studio.type("code", m_backend.mailedCode("ada@example.com"));
        studio.type("password", "a brand new password");
        studio.click("Set password");
        QVERIFY(studio.signsIn());

        studio.type("onlineUsername", "<b>Ada</b> %1");
        Studio::press(Qt::Key_Return);
        LC_SOON_COMPARE(studio.account().username(), "<b>Ada</b> %1");
    }

    void withNoKeyringItSaysThatTheLoginEndsAtExit() {
        const OnlineStudio studio(m_backend.server());
        studio.keyring().isBroken = true;
        enrol(studio, "Kay");
        LC_SOON(studio.text("accountNote").contains("only until you quit"));
    }

    void runsFromBeforeTheFirstLoginAreOffered() {
        const OnlineStudio studio(m_backend.server());
        studio.window().play(Playlist::ofIds({"builtin-01"}));
        studio.win("RRRRDDDDLLUU");
        QCOMPARE(studio.text("delivery"), "Log in to be ranked online.");
        const int score = studio.run().score;
        studio.click("Done");
        enrol(studio, "Early");
        LC_SOON(studio.banner().startsWith("Send the 1 run that you won"));
        studio.click("Send");
        LC_SOON(studio.says("Featured · " + QLocale().toString(score)));
    }

    void aDraftAndAnOwnAvatarReachAnotherComputer() {
        const OnlineStudio home(m_backend.server());
        enrol(home, "Dee");
        QImage picture(300, 200, QImage::Format_RGB32);
        picture.fill(QColor(0x11, 0x88, 0xff));
        QVERIFY(picture.save(home.pathOf("me.png")));
        home.click("Make a hero from a picture of your own");
        home.chooseFile("me.png");
        LC_SOON_COMPARE(m_backend.number("select count(*) from public.users where avatar like 'px:%'"), 1);
        const Level unfinished = drawnLevel({"P..", ".v.", "..."});
        home.edit(unfinished);
        home.choose("Save to My Account");
        LC_SOON(home.banner().startsWith("Saved to your account"));

        const OnlineStudio school(m_backend.server());
        openLogin(school);
        logIn(school, "Dee");
        QVERIFY(school.signsIn());
        LC_SOON(!must(school.library().profiles().current()).avatar.isEmpty());
        QCOMPARE(ownAvatarImage(must(school.library().profiles().current()).avatar).pixel(8, 8),
                 qRgb(0x11, 0x88, 0xff));
        school.showTab("Drafts");
        school.click("Open here");
        LC_SOON_COMPARE(school.page(), &school.window().editor());
        QCOMPARE(school.level().grid, unfinished.grid);
    }

    void aPictureThatIsNoneIsRefused() {
        const Studio studio;
        QVERIFY(ownAvatarFromFile(studio.write("me.png", "no picture")).message().contains("me.png"));
        QVERIFY(ownAvatarFromFile(studio.write("huge.pbm", "P4 9000 9000 ")).message().contains("64 megapixels"));
        QVERIFY(ownAvatarImage("px:AAAA").isNull());
    }

    void aSecondRegistrationAsksAgainForANameThatIsTaken() {
        const Computer stranger(m_backend.server());
        must(await(stranger.account(), &online::Account::signUp, "twice@example.com", "not the owner's", "Squatter"));
        must(await(stranger.account(), &online::Account::signUp, "first@example.com", "not the owner's", "Twice"));
        const OnlineStudio studio(m_backend.server());
        sendCode(studio, "Twice");
        LC_SOON(studio.says("Choose another username"));
        studio.type("newUsername", "Thrice");
        studio.click("Set username");
        QVERIFY(studio.signsIn());
        QCOMPARE(studio.account().username(), "Thrice");
        LC_VERIFY_OK(await(stranger.account(), &online::Account::logIn, "twice@example.com", Computer::password));
    }

    void aLoginThatMustWaitSaysSoAndCanBeStopped() {
        Proxy proxy(m_backend.server());
        const OnlineStudio studio(proxy.server());
        proxy.set("token", Fault::reply(429, R"({"error_code":"over_request_rate_limit","msg":"Limit reached"})"));
        openLogin(studio);
        logIn(studio, "Nobody");
        LC_SOON(studio.says("Waiting for your turn"));
        studio.click("Stop waiting");
        QVERIFY(!studio.says("Waiting for your turn"));
        studio.click("Log in");
        LC_SOON(studio.says("Waiting for your turn"));
        studio.type("password", "a second thought");
        QVERIFY(!studio.says("Waiting for your turn"));
        proxy.set("token", {});
        studio.click("Log in");
        LC_SOON(studio.says("password is wrong"));
    }

    void deletingTheAccountNeedsItsPassword() {
        const OnlineStudio studio(m_backend.server());
        enrol(studio, "Gone");
        studio.choose("Delete My Account…");
        studio.type("password", "Gone");
        studio.click("Delete for good");
        LC_SOON(studio.says("The password is wrong."));
        studio.type("password", Computer::password);
        studio.click("Delete for good");
        LC_SOON(studio.says("Your account is deleted."));
        QCOMPARE(m_backend.number("select count(*) from auth.users where email = 'gone@example.com'"), 0);
    }

    void neitherALinkNorASwitchedOffCommunityContactsAnybody() {
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        const QString url = QString("http://127.0.0.1:%1").arg(listener.serverPort());
        const QString link = online::LevelUrl{"0123456789abcdef", url}.toString();

        OnlineStudio studio(m_backend.server());
        studio.window().importController().open({link});
        QVERIFY(studio.banner().contains(url));
        QCOMPARE(studio.window().online().server(), m_backend.server());

        studio.window().showServerSettings();
        studio.click("Use the community");
        studio.click("Done");
        studio.window().preferences().set(&PreferenceValues::server, {url, m_backend.server().key()});
        studio.start();
        studio.window().importController().open({link});
        QVERIFY(studio.banner().contains("switched off"));
        for (const QAction* action : studio.window().findChildren<QAction*>())
            QVERIFY(!action->isVisible() || (action->text() != "Community" && action->text() != "Pu&blish…"));
        studio.window().play(Playlist::ofIds({"builtin-01"}));
        studio.win("RRRRDDDDLLUU");
        studio.window().showLeaderboard();
        QTest::qWait(300);
        QVERIFY(!listener.hasPendingConnections());

        studio.window().preferences().set(&PreferenceValues::communityOn, true);
        studio.window().importController().open({link});
        LC_SOON(listener.hasPendingConnections());
    }
};

LC_TEST_SUITE(AccountScreensTest)

} // namespace lc::test

#include "account_screens_test.moc"
