#include "tests/core/library/raw_library.h"
#include "tests/support/backend.h"
#include "tests/support/backend_proxy.h"

#include <QSignalSpy>

using namespace lc;
using namespace lc::online;
using namespace lc::test;

class OnlineAccountTest : public QObject {
    Q_OBJECT

    Backend m_backend;

    qint64 sessionsOf(const QString& userId) {
        return m_backend.number("select count(*) from auth.sessions where user_id::text = $1", {userId});
    }

private slots:
    void nothingIsTouchedWithoutAServer() {
        Proxy proxy(m_backend.server());
        Computer computer(proxy.server(), "Quiet");
        computer.online->setServer({});
        computer.restart();
        const auto activity = [&] { return std::pair(proxy.seen().size(), computer.keyring->uses); };
        const auto before = activity();
        must(computer.library.runs().record(
            {.level = must(computer.library.levels().load("builtin-01")).level, .replay = {.mode = "puzzle"}}));
        LC_VERIFY_REFUSED(await(computer.account(), &Account::logIn, "a@example.com", "secret"), "No server");
        LC_VERIFY_REFUSED(await(computer.account(), &Account::profile), "No server");
        LC_VERIFY_REFUSED(await(computer.community(), &Community::browse, LevelQuery(), Paging()), "No server");
        QCOMPARE(computer.account().state(), AccountState::Off);
        QVERIFY(!computer.boardOfLevel("builtin-01"));
        QCOMPARE(activity(), before);

        computer.online->setServer(proxy.server());
        QCOMPARE(computer.account().state(), AccountState::Resuming);
        QCOMPARE(must(await(computer.account(), &Account::profile)).player.username, "Quiet");
        QVERIFY(computer.hasSentAll());
        QCOMPARE(proxy.seen("record_attempt").size(), 1);
    }

    void theConnectionTestSaysWhatIsWrong() {
        const Computer computer;
        LC_VERIFY_OK(await(*computer.online, &Online::test, m_backend.server()));
        const ServerConfig wrongKey = must(ServerConfig::checked(m_backend.server().url(), "sb_publishable_wrong"));
        LC_VERIFY_REFUSED(await(*computer.online, &Online::test, wrongKey), "accept the key");
        const ServerConfig gone = Proxy().server();
        LC_VERIFY_REFUSED(await(*computer.online, &Online::test, gone), "cannot be reached");
        QVERIFY(!computer.online->isOn());
    }

    void registeringSaysWhatIsWrong() {
        const Computer first(m_backend.server(), "Zoe");
        const Computer second(m_backend.server());
        const auto signUp = [&](const char* email, const QString& password, const QString& name) {
            return await(second.account(), &Account::signUp, email, password, name);
        };
        LC_VERIFY_REFUSED(signUp("new@example.com", Computer::password, " ZOE "), "“ZOE” is taken");
        LC_VERIFY_REFUSED(signUp("zoe@example.com", Computer::password, "Other"), "already has an account");
        LC_VERIFY_REFUSED(signUp("new@example.com", "abc", "Other"), "stronger password");
        LC_VERIFY_REFUSED(signUp("new@example.com", QString(73, 'a'), "Other"), "too long");
        LC_VERIFY_REFUSED(signUp("new.example.com", Computer::password, "Other"), "email address");
        LC_VERIFY_REFUSED(signUp("new@example.com", Computer::password, "Ot\u200bher"), "invisible");
        LC_VERIFY_REFUSED(await(second.account(), &Account::logIn, "zoe@example.com", "wrong"), "password is wrong");
        LC_VERIFY_REFUSED(await(second.account(), &Account::profile), "Log in");
        QCOMPARE(second.account().state(), AccountState::SignedOut);
    }

    void aSignInIsRememberedUntilLoggingOut() {
        Computer computer(m_backend.server(), "Keeper");
        Computer laptop(m_backend.server());
        laptop.logIn("Keeper");
        const QString userId = computer.account().userId();
        const QStringList firstToken = computer.keyring->secrets.values();
        computer.restart();
        QVERIFY(computer.account().isSignedIn() && computer.account().isRemembered());
        QCOMPARE(computer.account().email(), "keeper@example.com");
        LC_VERIFY_OK(await(computer.account(), &Account::profile));
        QVERIFY(computer.keyring->secrets.values() != firstToken);

        computer.restart();
        const QSignalSpy changes(&computer.account(), &Account::changed);
        LC_VERIFY_OK(await(computer.account(), &Account::logOut));
        QCOMPARE(computer.account().state(), AccountState::SignedOut);
        QVERIFY(!changes.isEmpty());
        QVERIFY(computer.keyring->secrets.isEmpty());
        QVERIFY(eventually([&] { return sessionsOf(userId) == 1; }));
        laptop.restart();
        LC_VERIFY_OK(await(laptop.account(), &Account::profile));
    }

    void beingOfflineNeitherEndsASignInNorStopsLoggingOut() {
        Proxy proxy(m_backend.server());
        Computer computer(proxy.server(), "Hermit");
        for (const Fault& fault : {Fault{Fault::DropBefore}, Fault::reply(500, ""), Fault::reply(429, ""),
                                   Fault::reply(200, "{}"), Fault::reply(403, "<html>Blocked</html>")}) {
            proxy.set("/", fault);
            computer.restart();
            QVERIFY(!await(computer.account(), &Account::profile));
            QVERIFY(computer.account().isSignedIn());
        }
        LC_VERIFY_OK(await(computer.account(), &Account::logOut));
        QVERIFY(computer.keyring->secrets.isEmpty());
    }

    void anEndedSessionAsksForALoginAndBrowsesAsAGuest() {
        Computer computer(m_backend.server(), "Ended");
        m_backend.sql("delete from auth.sessions where user_id::text = $1", {computer.account().userId()});
        computer.restart();
        LC_VERIFY_OK(await(computer.community(), &Community::browse, LevelQuery(), Paging()));
        QCOMPARE(computer.account().state(), AccountState::NeedsLogin);
        QCOMPARE(computer.account().username(), "Ended");
        QVERIFY(computer.keyring->secrets.isEmpty());
        LC_VERIFY_REFUSED(await(computer.account(), &Account::profile), "Log in again");
        computer.logIn("Ended");
        QVERIFY(computer.account().isSignedIn());
    }

    void aKeyringThatFailsLaterCostsOnlyTheRemembering() {
        Computer computer(m_backend.server(), "Unlucky");
        computer.restart();
        computer.keyring->isBroken = true;
        LC_VERIFY_OK(await(computer.account(), &Account::profile));
        QVERIFY(computer.account().isSignedIn());
        QVERIFY(!computer.account().isRemembered());
    }

    void eachProfileHasItsOwnAccount() {
        Computer computer(m_backend.server(), "Elder");
        const qint64 elder = must(computer.library.profiles().current()).id;
        computer.library.become("Second");
        QCOMPARE(computer.account().state(), AccountState::SignedOut);
        must(await(computer.account(), &Account::signUp, "younger@example.com", Computer::password, "Younger"));
        must(computer.library.profiles().setCurrent(elder));
        QCOMPARE(must(await(computer.account(), &Account::profile)).player.username, "Elder");
        QCOMPARE(computer.keyring->secrets.size(), 2);

        // Another account takes the place of the first, whose sign-in ends.
        const QString elderId = computer.account().userId();
        computer.logIn("Younger");
        QCOMPARE(computer.account().username(), "Younger");
        QVERIFY(eventually([&] { return sessionsOf(elderId) == 0; }));
        QCOMPARE(computer.keyring->secrets.size(), 2);
    }

    void aLoginBelongsToTheProfileThatAskedForIt() {
        const Computer registered(m_backend.server(), "Asker");
        Computer computer(m_backend.server());
        const qint64 asker = must(computer.library.profiles().current()).id;
        bool isAnswered = false;
        computer.account().logIn("asker@example.com", Computer::password, this,
                                 [&](const auto&) { isAnswered = true; });
        computer.library.become("Bystander");
        QVERIFY(eventually([&] { return isAnswered; }));
        QCOMPARE(computer.account().state(), AccountState::SignedOut);
        must(computer.library.profiles().setCurrent(asker));
        QVERIFY(computer.account().isSignedIn());
    }

    void anotherServerNeverSeesTheToken() {
        Proxy first(m_backend.server());
        const Proxy second(m_backend.server());
        Computer computer(first.server(), "Mover");
        computer.restart();
        first.set("refresh_token", {Fault::Hold});
        QString error;
        computer.account().profile(this, [&](const Result<MyProfile>& profile) { error = profile.message(); });
        QVERIFY(eventually([&] { return first.held() == 1; }));
        const QStringList spent = computer.keyring->secrets.values();

        computer.online->setServer(second.server());
        first.release();
        QVERIFY(eventually([&] { return error.contains("changed or switched off"); }));
        QVERIFY(computer.keyring->secrets.values() != spent);
        QCOMPARE(computer.account().state(), AccountState::SignedOut);
        LC_VERIFY_OK(await(computer.community(), &Community::browse, LevelQuery(), Paging()));
        QCOMPARE(second.seen().size(), 1);
        QVERIFY(!second.seen().first().headers.contains("authorization"));
    }

    void aSecondCopyFollowsLoginAndLogout() {
        Computer computer(m_backend.server());
        BlockingLibrary library;
        must(library.open(computer.library.folder()));
        Online copy(library, computer.library.folder(), computer.options);
        copy.setServer(m_backend.server());
        must(await(computer.account(), &Account::signUp, "twin@example.com", Computer::password, "Twin"));
        QVERIFY(eventually([&] { return copy.account().isSignedIn(); }));
        LC_VERIFY_OK(await(copy.account(), &Account::logOut));
        QVERIFY(eventually([&] { return computer.account().state() == AccountState::SignedOut; }));
    }

    void aCallOutlivesNeitherItsContextNorItsMaker() {
        Computer computer(m_backend.server(), "Brief");
        int calls = 0;
        auto context = std::make_unique<QObject>();
        computer.account().setUsername("Briefer", context.get(), [&](const Status&) { ++calls; });
        context.reset();
        QVERIFY(eventually([&] { return computer.account().username() == "Briefer"; }));
        computer.restart();
        computer.account().profile(this, [&](const auto&) { ++calls; });
        computer.restart();
        LC_VERIFY_OK(await(computer.account(), &Account::profile));
        QCOMPARE(calls, 0);
    }

    void aProfileCanBeChangedAndDeleted() {
        const Computer rival(m_backend.server(), "Rival");
        Computer computer(m_backend.server(), "Leaver");
        const QString picture = "px:" + QByteArray(512, '\xf7').toBase64();
        LC_VERIFY_REFUSED(await(computer.account(), &Account::setUsername, "rival"), "taken");
        LC_VERIFY_OK(await(computer.account(), &Account::setUsername, "Löwe"));
        LC_VERIFY_OK(await(computer.account(), &Account::setAvatar, picture));
        Computer laptop(m_backend.server());
        laptop.logIn("Leaver");
        QCOMPARE(laptop.account().username(), "Löwe");
        QCOMPARE(must(await(laptop.account(), &Account::profile)).player.avatar, picture);

        const QString levelId = computer.publish(room("Mine")).first;
        LC_VERIFY_OK(await(computer.account(), &Account::deleteAccount, Computer::password));
        QCOMPARE(computer.account().state(), AccountState::SignedOut);
        QVERIFY(computer.keyring->secrets.isEmpty());
        QCOMPARE(ownNames(computer.library), {"Mine"});
        QVERIFY(!computer.boardOfLevel(levelId));
        LC_VERIFY_REFUSED(await(laptop.account(), &Account::profile), "has been deleted");
        QCOMPARE(laptop.account().state(), AccountState::NeedsLogin);
    }

    void deletingTakesThePasswordHoweverOldTheSignIn() {
        Proxy proxy(m_backend.server());
        const Computer computer(proxy.server(), "Unsure");
        const QString userId = computer.account().userId();
        m_backend.sql("update auth.mfa_amr_claims set updated_at = updated_at - interval '1 day'");
        const auto erase = [&](const char* password) {
            return await(computer.account(), &Account::deleteAccount, password);
        };
        LC_VERIFY_REFUSED(erase(""), "Enter a password");
        LC_VERIFY_REFUSED(erase("Unsure"), "password is wrong");
        QVERIFY(proxy.seen("delete_account").isEmpty());

        proxy.set("delete_account", {Fault::DropBefore});
        QVERIFY(!erase(Computer::password));
        QVERIFY(eventually([&] { return sessionsOf(userId) == 1; }));
        proxy.set("delete_account", {Fault::DropAfter});
        QVERIFY(!erase(Computer::password));
        QCOMPARE(m_backend.number("select count(*) from auth.users where id::text = $1", {userId}), 0);
        LC_VERIFY_OK(erase(Computer::password));
        QCOMPARE(computer.account().state(), AccountState::SignedOut);
    }

    void aPasswordIsResetByCode() {
        const Computer registered(m_backend.server(), "Forgetful");
        const QString email = Computer::emailOf("Forgetful");
        const Computer computer(m_backend.server());
        LC_VERIFY_OK(await(computer.account(), &Account::requestReset, "stranger@example.com"));
        LC_VERIFY_OK(await(computer.account(), &Account::requestReset, email));
        const QString code = m_backend.mailedCode(email);
        const auto reset = [&](const QString& typed, const char* password) {
            return await(computer.account(), &Account::resetPassword, email, typed, password);
        };
        LC_VERIFY_REFUSED(reset(code + '0', "a new password"), "code is wrong");
        LC_VERIFY_REFUSED(reset(code, "abc"), "stronger password");
        QVERIFY(!computer.account().isSignedIn());
        LC_VERIFY_OK(reset(code, "a new password"));
        LC_VERIFY_OK(await(computer.account(), &Account::profile));
        LC_VERIFY_REFUSED(await(registered.account(), &Account::profile), "has ended");
        LC_VERIFY_REFUSED(reset(code, "yet another one"), "code is wrong");
        LC_VERIFY_REFUSED(await(computer.account(), &Account::logIn, email, Computer::password), "password is wrong");
        LC_VERIFY_OK(await(computer.account(), &Account::logIn, email, "a new password"));
    }

    void anAddressIsConfirmedByCode() {
        m_backend.start({.confirmsEmail = true});
        const auto restore = qScopeGuard([&] { m_backend.start(); });
        const Computer computer(m_backend.server());
        const QString email = "careful@example.com";
        QCOMPARE(must(await(computer.account(), &Account::signUp, email, Computer::password, "Careful")),
                 SignInStep::NeedsConfirmation);
        QCOMPARE(must(await(computer.account(), &Account::logIn, email, Computer::password)),
                 SignInStep::NeedsConfirmation);
        LC_VERIFY_OK(await(computer.account(), &Account::resendConfirmation, email));
        QCOMPARE(m_backend.mailCount(email), 2);
        QString code = m_backend.mailedCode(email);
        LC_VERIFY_REFUSED(await(computer.account(), &Account::confirm, email, code + '0', Computer::password, ""),
                          "code is wrong");
        QVERIFY(computer.keyring->secrets.isEmpty());
        QCOMPARE(computer.account().state(), AccountState::SignedOut);
        LC_VERIFY_OK(await(computer.account(), &Account::confirm, email, code.insert(3, ' '), Computer::password, ""));
        QCOMPARE(must(await(computer.account(), &Account::profile)).player.username, "Careful");
    }
};

LC_TEST_SUITE(OnlineAccountTest)
#include "online_account_test.moc"
