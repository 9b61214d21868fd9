#include "app/cli/serving.h"

#include <QTimer>

#include <csignal>

namespace lc::cli {
namespace {

// After an equals sign here, lupdate would take the next function for a member of std.
volatile std::sig_atomic_t isInterrupted{0};

} // namespace

Result<std::pair<QHostAddress, quint16>> listenAddress(const Arguments& arguments, quint16 usualPort) {
    if (!arguments.has("listen"))
        return std::pair{QHostAddress(QHostAddress::LocalHost), usualPort};
    const QString host = arguments.text("listen").section(':', 0, -2).remove('[').remove(']');
    const QHostAddress address(host == "localhost" ? "127.0.0.1" : host);
    bool isPort = false;
    const quint16 port = arguments.text("listen").section(':', -1).toUShort(&isPort);
    if (address.isNull() || !isPort)
        return arguments.wrongValue("listen", CliStrings::tr("an IP address and a port, such as 0.0.0.0:47815"));
    return std::pair{address, port};
}

int runUntilInterrupted() {
    // A signal handler may do no more than set a flag.
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { isInterrupted = 1; });
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [] {
        if (isInterrupted != 0)
            QCoreApplication::quit();
    });
    watch.start(250);
    return QCoreApplication::exec();
}

} // namespace lc::cli
