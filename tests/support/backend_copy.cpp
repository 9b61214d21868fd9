// A copy of the program with no window, which uses the system's keyring. A process keeps its D-Bus session for life,
// so tests of that keyring need processes of their own.
//
//   online_copy FOLDER
//
// It takes its server from the environment, and answers each line of its input with one line.
#include "tests/support/backend.h"

#include <QTextStream>

using namespace lc;
using namespace lc::online;
using namespace lc::test;

namespace {

QString stateOf(const Account& account) {
    if (!eventually([&] { return account.state() != AccountState::Resuming; }))
        return "resuming";
    if (account.isSignedIn())
        return account.isRemembered() ? "remembered" : "until exit";
    return account.state() == AccountState::NeedsLogin ? "needs login" : "signed out";
}

/// Gives the state afterwards, or what went wrong.
QString obey(const QStringList& words, BlockingLibrary& library, Online& online) {
    const QString& command = words.first();
    QString error;
    if (command == "login") {
        error = await(online.account(), &Account::logIn, Computer::emailOf(words.last()), Computer::password).message();
    } else if (command == "logout") {
        error = await(online.account(), &Account::logOut).message();
    } else if (command == "profile") {
        error = await(online.account(), &Account::profile).message();
    } else if (command == "win") {
        const QString id = must(await(online.sharing(), &LevelTransfers::download, words.last()));
        for (int pace = 4; pace < 14; ++pace)
            must(library.runs().record(walk(must(library.levels().load(id)).level, id, "RRRR", pace)));
        library.settle();
        if (!eventually([&] { return online.outbox().status() == OutboxStatus(); }))
            error = "Not sent: " + online.outbox().status().error;
    }
    return error.isEmpty() ? stateOf(online.account()) : error;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // Only the test's own bus will do, since on any other the keyring is somebody's real one.
    const QString home = qEnvironmentVariable("LC_TEST_HOME");
    if (argc != 2 || home.isEmpty() || !qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS").contains(home))
        qFatal("This program is for online_keyring_test.");

    const QString folder = QCoreApplication::arguments().last();
    BlockingLibrary library;
    must(library.open(folder));
    Online online(library, folder);
    online.setServer(must(ServerConfig::fromEnvironment().value_or(Error{"No server is set."})));
    // Waiting for input stops the event loop, which must not happen while this copy holds the lock.
    stateOf(online.account());

    QTextStream input(stdin);
    QTextStream output(stdout);
    for (QString line; input.readLineInto(&line);)
        output << obey(line.split(' '), library, online) << Qt::endl;
    return 0;
}
