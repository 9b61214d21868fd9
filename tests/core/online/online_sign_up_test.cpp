#include "tests/core/library/raw_library.h"
#include "tests/support/backend.h"
#include "tests/support/backend_proxy.h"

#include <QSignalSpy>

using namespace lc;
using namespace lc::online;
using namespace lc::test;
using namespace std::chrono_literals;

/// Registering on a server that mails codes and limits its rate.
class OnlineSignUpTest : public QObject {
    Q_OBJECT

    static constexpr auto strangersPassword = "a stranger's password";

    Backend m_backend{{.confirmsEmail = true}};
    Computer m_other{m_backend.server()};
    int m_count = 0;

    static Result<SignInStep> signUp(const Computer& computer, const QString& email, const QString& username,
                                     const QString& password = Computer::password) {
        return await(computer.account(), &Account::signUp, email, password, username);
    }
    Result<SignInStep> confirm(const Computer& computer, const QString& email, const QString& username) {
        return await(computer.account(), &Account::confirm, email, m_backend.mailedCode(email), Computer::password,
                     username);
    }
    bool opens(const QString& email, const QString& password) {
        const Result<SignInStep> step = await(m_other.account(), &Account::logIn, email, password);
        return step && *step == SignInStep::SignedIn;
    }
    /// Has a stranger register an address, and then its owner. Gives the owner's name.
    QString registerAfterAStranger(const Computer& computer) {
        const QString name = "Owner" + QString::number(++m_count);
        must(signUp(m_other, Computer::emailOf(name), "Not " + name, strangersPassword));
        must(signUp(computer, Computer::emailOf(name), name));
        return name;
    }
    void verifyOwnership(const Computer& computer, const QString& name) {
        QCOMPARE(must(await(computer.account(), &Account::profile)).player.username, name);
        QCOMPARE(computer.account().username(), name);
        QVERIFY(opens(Computer::emailOf(name), Computer::password));
        QVERIFY(!opens(Computer::emailOf(name), strangersPassword));
        QCOMPARE(computer.keyring->secrets.size(), 1);
    }

private slots:
    void theSecondToRegisterGetsTheAccount() {
        const Computer computer(m_backend.server());
        const QString name = registerAfterAStranger(computer);
        QCOMPARE(must(confirm(computer, Computer::emailOf(name), name)), SignInStep::SignedIn);
        verifyOwnership(computer, name);
    }

    void alsoOnAServerWithoutTheMigration() {
        m_backend.sql("alter table auth.users disable trigger levelcrafter_confirmation");
        theSecondToRegisterGetsTheAccount();
        m_backend.sql("alter table auth.users enable trigger levelcrafter_confirmation");
    }

    void alsoWhenTheServerHasStoppedMailingCodes() {
        must(signUp(m_other, "late@example.com", "Not Late", strangersPassword));
        m_backend.start();
        const auto restore = qScopeGuard([&] { m_backend.start({.confirmsEmail = true}); });
        verifyOwnership(Computer(m_backend.server(), "Late"), "Late");
    }

    void aFaultBetweenTheStepsGivesTheStrangerNothing_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<bool>("quits");
        for (const char* step : {"v1/user", "update_profile"}) {
            for (const bool quits : {false, true}) {
                const char* then = quits ? "quit" : "retry";
                QTest::addRow("%s unsent, %s", step, then) << step << Fault{Fault::DropBefore} << quits;
                QTest::addRow("%s unanswered, %s", step, then) << step << Fault{Fault::DropAfter} << quits;
            }
        }
    }
    void aFaultBetweenTheStepsGivesTheStrangerNothing() {
        QFETCH(QString, step);
        QFETCH(Fault, fault);
        QFETCH(bool, quits);
        Proxy proxy(m_backend.server());
        Computer computer(proxy.server());
        const QString name = registerAfterAStranger(computer);
        const QString email = Computer::emailOf(name);
        proxy.set(step, fault);
        QVERIFY(!confirm(computer, email, name));
        QVERIFY(!opens(email, strangersPassword));
        QVERIFY(!computer.keyring->secrets.values().join(' ').contains(Computer::password));

        proxy.set(step, {});
        if (quits) {
            computer.restart();
            LC_VERIFY_REFUSED(await(computer.account(), &Account::logIn, email, "a slip"), "password is wrong");
            computer.logIn(name);
        } else {
            LC_VERIFY_OK(confirm(computer, email, name));
        }
        verifyOwnership(computer, name);
    }

    void aCodeWhoseAnswerIsLostEndsInAResetAtWorst() {
        Proxy proxy(m_backend.server());
        const Computer alone(proxy.server());
        const Computer second(proxy.server());
        must(signUp(alone, "alone@example.com", "Alone"));
        const QString name = registerAfterAStranger(second);
        const QString email = Computer::emailOf(name);
        proxy.set("verify", {Fault::DropAfter});
        QVERIFY(!confirm(alone, "alone@example.com", "Alone") && !confirm(second, email, name));
        QVERIFY(!opens(email, strangersPassword));

        proxy.set("verify", {});
        LC_VERIFY_OK(confirm(alone, "alone@example.com", "Alone"));
        verifyOwnership(alone, "Alone");
        LC_VERIFY_REFUSED(confirm(second, email, name), "Reset the password");
        LC_VERIFY_OK(await(second.account(), &Account::requestReset, email));
        LC_VERIFY_OK(
            await(second.account(), &Account::resetPassword, email, m_backend.mailedCode(email), Computer::password));
        verifyOwnership(second, name);
    }

    void onesOwnNameIsNotTakenButAnothersIs() {
        const Computer computer(m_backend.server());
        must(signUp(computer, "again@example.com", "Again", strangersPassword));
        LC_VERIFY_REFUSED(signUp(computer, "other@example.com", "again"), "“again” is taken");
        QCOMPARE(must(signUp(computer, "again@example.com", "Again")), SignInStep::NeedsConfirmation);
        QCOMPARE(must(confirm(computer, "again@example.com", "Again")), SignInStep::SignedIn);
        verifyOwnership(computer, "Again");
    }

    void aMailThatFailsIsNotBlamedOnTheName() {
        Proxy proxy(m_backend.server());
        const Computer computer(proxy.server());
        must(signUp(computer, "unsent@example.com", "Unsent"));
        proxy.set("signup",
                  Fault::reply(500, R"({"error_code":"unexpected_failure","msg":"Error sending confirmation email"})"));
        LC_VERIFY_REFUSED(signUp(computer, "unsent@example.com", "Unsent"), "could not send the mail");
    }

    void aNameTakenBeforeTheCodeIsTypedIsAskedForAgain() {
        const Computer computer(m_backend.server());
        const QString name = registerAfterAStranger(computer);
        must(signUp(m_other, "quicker@example.com", name));
        QCOMPARE(must(confirm(computer, Computer::emailOf(name), name)), SignInStep::NeedsUsername);
        QVERIFY(computer.account().isSignedIn());
        QVERIFY(opens(Computer::emailOf(name), Computer::password));
    }

    void aSecondTryWaitsUntilTheAddressMayBeMailedAgain() {
        m_backend.start({.confirmsEmail = true, .mailSeconds = 2});
        const auto restore = qScopeGuard([&] { m_backend.start({.confirmsEmail = true}); });
        const Computer computer(m_backend.server());
        const QSignalSpy waits(&computer.account(), &Account::waiting);
        must(signUp(computer, "hasty@example.com", "Hasty"));
        m_backend.sql("update auth.users set confirmation_sent_at = now() + '1 second' where email like 'hasty@%'");
        QCOMPARE(must(signUp(computer, "hasty@example.com", "Hasty")), SignInStep::NeedsConfirmation);
        QCOMPARE(waits.size(), 1);
        QCOMPARE(m_backend.mailCount("hasty@example.com"), 2);
    }

    void aClassOf35OnOneAddressAllGetIn() {
        constexpr int size = 35;
        m_backend.start({.confirmsEmail = true, .refillMs = 600});
        const auto restore = qScopeGuard([&] { m_backend.start({.confirmsEmail = true}); });
        Proxy school(m_backend.server());
        school.set("username_available", {Fault::Hold});
        std::vector<std::unique_ptr<Computer>> pupils;
        QStringList outcomes;
        int waits = 0;
        const Reply<SignInStep> note = [&](const Result<SignInStep>& step) { outcomes.append(step.message()); };
        const auto nameOf = [](size_t index) { return "Pupil" + QString::number(index); };
        while (pupils.size() < size) {
            Computer& pupil = *pupils.emplace_back(std::make_unique<Computer>(school.server()));
            pupil.options.signInPause = 600ms;
            pupil.restart();
            connect(&pupil.account(), &Account::waiting, this, [&] { ++waits; });
        }
        for (size_t index = 0; index < size; ++index)
            pupils[index]->account().signUp(Computer::emailOf(nameOf(index)), Computer::password, nameOf(index), this,
                                            note);
        QVERIFY(eventually([&] { return school.held() == size; }));
        school.release();
        QVERIFY(eventually([&] { return outcomes.size() == size; }));
        QVERIFY(waits > 0);

        for (size_t index = 0; index < size; ++index) {
            const QString email = Computer::emailOf(nameOf(index));
            pupils[index]->account().confirm(email, m_backend.mailedCode(email), Computer::password, nameOf(index),
                                             this, note);
        }
        QVERIFY(eventually([&] { return outcomes.size() == 2 * size; }));
        QCOMPARE(outcomes.join(QString()), "");
        QVERIFY(std::ranges::all_of(pupils, [](const auto& pupil) { return pupil->account().isSignedIn(); }));
    }

    void waitingEndsWithItsContextOrItsServer() {
        Proxy proxy(m_backend.server());
        const Proxy elsewhere(m_backend.server());
        const Computer computer(proxy.server());
        proxy.set("token", Fault::reply(429, R"({"error_code":"over_request_rate_limit","msg":"Limit reached"})"));
        auto context = std::make_unique<QObject>();
        connect(&computer.account(), &Account::waiting, context.get(), [&] { context.reset(); });
        computer.account().logIn("cancelled@example.com", Computer::password, context.get(), {});
        QVERIFY(eventually([&] { return !context; }));

        // This one's tries outlast any that the first could still make.
        LC_VERIFY_REFUSED(await(computer.account(), &Account::logIn, "a@example.com", "secret"), "too many");
        QCOMPARE(proxy.seen("token").size(), 1 + computer.options.signInTries);

        connect(&computer.account(), &Account::waiting, this, [&] { computer.online->setServer(elsewhere.server()); });
        LC_VERIFY_REFUSED(await(computer.account(), &Account::logIn, "a@example.com", "secret"), "server was changed");
        QVERIFY(elsewhere.seen().isEmpty());
    }
};

LC_TEST_SUITE(OnlineSignUpTest)
#include "online_sign_up_test.moc"
