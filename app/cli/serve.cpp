#include "app/cli/serving.h"
#include "core/club/networks.h"
#include "core/club/open_file_limit.h"
#include "core/club/page_responder.h"
#include "core/formats/web/race_page.h"
#include "core/race/origin_policy.h"
#include "core/race/server.h"
#include "core/race/server_messages.h"
#include "ui/pictures/sprite_artwork.h"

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

void askForFileDescriptors(int connections) {
    constexpr int otherFiles = 64;
    if (const int wanted = connections + otherFiles; club::raiseOpenFileLimit(wanted) < wanted)
        warn(CliStrings::tr("Full rooms need %1 open files, which is more than “ulimit -n” allows.").arg(wanted));
}

Result<race::Limits> raceLimitsOf(const Arguments& arguments) {
    constexpr int most = 4000;
    race::Limits limits;
    for (const auto& [option, limit] :
         {std::pair{"rooms", &limits.rooms}, {"per-address", &limits.connectionsPerAddress}}) {
        const Result<qint64> given = arguments.has(option) ? arguments.wholeNumber(option, 1, most) : qint64{*limit};
        if (!given)
            return given.error();
        *limit = static_cast<int>(*given);
    }
    limits.connections = std::clamp(race::connectionsFor(limits.rooms), limits.connections, most);
    return limits;
}

Exit runServe(const Arguments& arguments) {
    const auto where = listenAddress(arguments, race::defaultPort);
    if (!where)
        return fail(where.message());
    const Result<race::Limits> limits = raceLimitsOf(arguments);
    if (!limits)
        return fail(limits.message());
    const QStringList origins = arguments.texts("origin");
    for (const QString& origin : origins) {
        if (race::originOf(origin).isEmpty())
            return fail(
                CliStrings::tr("--origin must be an address such as https://example.org, not “%1”.").arg(origin));
    }
    askForFileDescriptors(limits->connections);
    race::Server server({.limits = *limits});
    server.setHttpResponder(club::pageResponder(formats::racePage(artwork())));
    if (const Status status = server.serve(where->first, where->second); !status)
        return fail(status.message());
    if (!origins.isEmpty())
        server.setAllowedOrigins(origins);

    const QString url = race::Invitation(where->first.toString(), server.port(), {}).text();
    QUrl page(url);
    page.setScheme("http");
    page.setHost(club::reachableAddresses(where->first).value(0, where->first).toString());
    if (arguments.wantsJson()) {
        printJson(
            {{"url", url}, {"page", page.toString()}, {"port", server.port()}, {"protocol", race::protocolVersion}});
    } else {
        printLine(CliStrings::tr("Serving races at %1ROOM (any name makes a room). Ctrl+C stops.").arg(url));
        printLine(CliStrings::tr("To race in a browser, open %1").arg(page.toString()));
    }
    reportRefusals(server);
    runUntilInterrupted();
    return Exit::Done;
}

} // namespace

Command serveCommand() {
    return {
        "serve",
        {},
        CliStrings::tr("Run a server for maze races."),
        {{"listen", CliStrings::tr("127.0.0.1:%1 by default. Port 0 takes a free one.").arg(race::defaultPort),
          "HOST:PORT"},
         {"rooms", CliStrings::tr("The most rooms at once; %1 by default.").arg(race::Limits().rooms), "N"},
         {"per-address",
          CliStrings::tr("The most connections from another computer; %1 by default.")
              .arg(race::Limits().connectionsPerAddress),
          "N"},
         {"origin",
          CliStrings::tr("Let browsers join only from this site and from the server's own page. It may be repeated."),
          "URL"}},
        runServe};
}

} // namespace lc::cli
