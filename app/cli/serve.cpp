#include "app/cli/serving.h"
#include "core/race/server.h"
#include "core/race/server_messages.h"

#include <QTimer>

namespace lc::cli {
namespace {

/// Guards are reported in sums, so that a flood of clients cannot become a flood of lines.
void reportRefusals(const race::Server& server) {
    constexpr int reportMs = 5000;
    const auto counts = std::make_shared<QMap<QString, int>>();
    QObject::connect(&server, &race::Server::refused, &server, [&server, counts](const QString&, race::Reason reason) {
        if (counts->isEmpty()) {
            QTimer::singleShot(reportMs, &server, [counts] {
                for (auto each = counts->cbegin(); each != counts->cend(); ++each)
                    warn(CliStrings::tr("Closed %n connection(s): %1.", nullptr, each.value()).arg(each.key()));
                counts->clear();
            });
        }
        ++(*counts)[race::reasonId(reason)];
    });
}

Exit runServe(const Arguments& arguments) {
    const auto where = listenAddress(arguments, race::defaultPort);
    if (!where)
        return fail(where.message());
    race::ServerOptions options;
    for (const auto& [option, limit] :
         {std::pair{"rooms", &options.limits.rooms}, {"per-address", &options.limits.connectionsPerAddress}}) {
        const Result<qint64> given =
            arguments.has(option) ? arguments.wholeNumber(option, 1, options.limits.connections) : qint64{*limit};
        if (!given)
            return fail(given.message());
        *limit = static_cast<int>(*given);
    }
    race::Server server(options);
    if (const Status status = server.serve(where->first, where->second); !status)
        return fail(status.message());

    const QString url = race::Invitation(where->first.toString(), server.port(), {}).text();
    if (arguments.wantsJson())
        printJson({{"url", url}, {"port", server.port()}, {"protocol", race::protocolVersion}});
    else
        printLine(CliStrings::tr("Serving races at %1ROOM (any name makes a room). Ctrl+C stops.").arg(url));
    reportRefusals(server);
    runUntilInterrupted();
    return Exit::Done;
}

} // namespace

Command serveCommand() {
    return {"serve",
            {},
            CliStrings::tr("Run a server for maze races."),
            {{"listen", CliStrings::tr("127.0.0.1:%1 by default. Port 0 takes a free one.").arg(race::defaultPort),
              "HOST:PORT"},
             {"rooms", CliStrings::tr("The most rooms at once; %1 by default.").arg(race::Limits().rooms), "N"},
             {"per-address",
              CliStrings::tr("The most connections from another computer; %1 by default.")
                  .arg(race::Limits().connectionsPerAddress),
              "N"}},
            runServe};
}

} // namespace lc::cli
