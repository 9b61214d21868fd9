#include "app/cli/club_commands.h"
#include "app/cli/club_status.h"
#include "app/cli/input.h"
#include "app/cli/line_reader.h"
#include "app/cli/serving.h"
#include "core/library/data_folder.h"
#include "ui/pictures/sprite_artwork.h"

#include <QFileInfo>
#include <QJsonArray>

namespace lc::cli {
namespace {

/// The host's side of a club with no display.
class ClubConsole {
public:
    explicit ClubConsole(bool wantsJson) : m_wantsJson(wantsJson) {}

    void open(const Pack& pack, const club::ListenAddress& listening, bool startsAnew) {
        m_host.findClub(pack, [this, pack, listening, startsAnew](const Result<qint64>& earlier) {
            const bool resumes = !startsAnew && earlier.valueOr(0) != 0;
            const auto onOpened = [this, resumes](const Status& opened) {
                if (opened)
                    begin(resumes);
                else
                    QCoreApplication::exit(static_cast<int>(fail(opened.message())));
            };
            if (!earlier)
                onOpened(earlier.error());
            else if (resumes)
                m_host.resume(*earlier, listening, onOpened);
            else
                m_host.start(pack, listening, onOpened);
        });
    }

private:
    void begin(bool isResumed) {
        announce(isResumed);
        m_shown = m_host.snapshot();
        if (!m_shown.portWarning.isEmpty())
            warn(m_shown.portWarning);
        QObject::connect(&m_host, &club::Host::changed, &m_host, [this] { report(); });
        m_input.next();
    }

    void announce(bool isResumed) const {
        const club::Snapshot& club = m_host.snapshot();
        const QStringList urls = QUrl::toStringList(club.urls);
        if (m_wantsJson) {
            printJson({{"url", urls.value(0)},
                       {"urls", QJsonArray::fromStringList(urls)},
                       {"code", club.code},
                       {"club", club.clubId},
                       {"resumed", isResumed}});
            return;
        }
        printLine((isResumed ? CliStrings::tr("The club “%1” goes on where it stopped; --new begins another.")
                             : CliStrings::tr("The club “%1” is open."))
                      .arg(club.name));
        for (const QString& url : urls)
            printLine("  " + url);
        printLine(club.isOnNetwork
                      ? CliStrings::tr("Anyone on the network who has the code %1 can join.").arg(club.code)
                      : CliStrings::tr("Only this computer can join. For the network, add --listen 0.0.0.0:%1.")
                            .arg(club::defaultPort));
        printLine(CliStrings::tr("Type “help” for the host’s commands. Ctrl+C stops."));
    }

    void report() {
        const club::Snapshot before = std::exchange(m_shown, m_host.snapshot());
        if (!m_shown.storageProblem.isEmpty() && m_shown.storageProblem != before.storageProblem)
            warn(m_shown.storageProblem);
        if (!m_wantsJson)
            printLines(clubNews(before, m_shown));
    }

    void obey(const QString& line) {
        if (line.isEmpty()) {
            m_input.next();
        } else if (line == "status") {
            m_host.refresh([this](const Status&) {
                reply(clubStatusJson(m_host.snapshot()), clubStatusLines(m_host.snapshot()));
            });
        } else if (line == "help") {
            reply({{"help", QJsonArray::fromStringList(clubCommandHelp())}}, clubCommandHelp());
        } else if (line == "quit") {
            reply({}, {});
            QCoreApplication::quit();
        } else {
            runClubAction(m_host, line, [this](const Status& done) { replyTo(done); });
        }
    }

    void replyTo(const Status& done) {
        if (done)
            reply({{"ok", true}}, {CliStrings::tr("Done.")});
        else
            reply({{"ok", false}, {"error", done.message()}}, {CliStrings::tr("error: %1").arg(done.message())});
    }

    void reply(QJsonObject json, const QStringList& lines) {
        if (!json.contains("ok"))
            json.insert("ok", true);
        if (m_wantsJson)
            printJson(json);
        else
            printLines(lines);
        m_input.next();
    }

    static void printLines(const QStringList& lines) {
        for (const QString& line : lines)
            printLine(line);
    }

    bool m_wantsJson;
    club::Host m_host{{.libraryFolder = dataFolder(), .artwork = &artwork()}};
    club::Snapshot m_shown;
    LineReader m_input{[this](const QString& line) { obey(line); }};
};

Exit runClub(const Arguments& arguments) {
    const auto where = listenAddress(arguments, club::defaultPort);
    if (!where)
        return fail(where.message());
    const QString path = arguments.operand(0);
    const Result<ReadContents> contents = readLevels(arguments, path);
    if (!contents)
        return fail(contents.message());
    Pack pack = contents->pack();
    if (pack.name.isEmpty()) {
        const bool isNamedByFile = pack.levels.size() > 1 && path != standardStream;
        pack.name = isNamedByFile ? QFileInfo(path).completeBaseName().left(100) : pack.levels.first().name;
    }

    ClubConsole console(arguments.wantsJson());
    console.open(pack, {where->first, arguments.has("listen") ? std::optional(where->second) : std::nullopt},
                 arguments.has("new"));
    return static_cast<Exit>(runUntilInterrupted());
}

} // namespace

Command clubCommand() {
    return {"club",
            {"PACK"},
            CliStrings::tr("Host a club, which guests join in their browsers."),
            {{"listen", CliStrings::tr("127.0.0.1:%1 by default. Port 0 takes a free one.").arg(club::defaultPort),
              "HOST:PORT"},
             {"new", CliStrings::tr("Begin a new club, rather than resume the last one of this pack.")},
             tileOption()},
            runClub};
}

} // namespace lc::cli
