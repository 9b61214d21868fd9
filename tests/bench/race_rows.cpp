#include "tests/bench/race_rows.h"

#include "core/race/limits.h"
#include "tests/bench/process_figures.h"
#include "tests/bench/race_bots.h"
#include "tests/bench/race_crowd.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <cstdio>
#include <future>
#include <sys/resource.h>

namespace lc::bench {
namespace {

constexpr int delayTargetMs = 2 * race::snapshotMs;

class ServeProcess {
public:
    ~ServeProcess() {
        m_process.terminate();
        m_process.waitForFinished();
    }

    /// With the default limits, if they admit that many rooms.
    bool start(int rooms) {
        const QString program = QCoreApplication::applicationDirPath() + "/levelcrafter-cli";
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        QStringList arguments{"serve", "--listen", "127.0.0.1:0", "--json"};
        if (rooms > race::Limits().rooms)
            arguments << "--rooms" << QString::number(rooms);
        m_process.start(program, arguments);
        if (m_process.waitForReadyRead())
            m_port = static_cast<quint16>(QJsonDocument::fromJson(m_process.readLine())["port"].toInt());
        if (m_port == 0)
            std::printf("%s did not start.\n", qPrintable(program));
        return m_port != 0;
    }
    quint16 port() const { return m_port; }
    qint64 id() const { return m_process.processId(); }
    /// In user code and in the kernel.
    double cpuMs() const { return m_port == 0 ? 0 : cpuSecondsOf(m_process.processId()) * 1000; }

private:
    QProcess m_process;
    quint16 m_port = 0;
};

bool runEventsUntil(const std::function<bool()>& isSo, int seconds) {
    QEventLoop loop;
    QTimer check;
    QObject::connect(&check, &QTimer::timeout, &loop, [&] {
        if (isSo())
            loop.quit();
    });
    check.start(50);
    QTimer::singleShot(seconds * 1000, &loop, &QEventLoop::quit);
    loop.exec();
    return isSo();
}

void runEventsFor(int seconds) {
    runEventsUntil([] { return false; }, seconds);
}

/// How a thread spends its time from when this is made, as Linux counts it.
class ThreadLoad {
public:
    ThreadLoad(qint64 process, qint64 thread)
        : m_process(process), m_file(QString("task/%1/schedstat").arg(thread).toLatin1()), m_before(nanoseconds()) {}

    /// The shares of the time for which it ran, and for which it could have run if a core had been free.
    QByteArray text() const {
        const auto [ran, waited] = nanoseconds();
        const double percent = static_cast<double>(race::steadyMs() - m_began) * 1e4;
        return QString::asprintf("%3.0f%% + %3.0f%%", (ran - m_before.first) / percent,
                                 (waited - m_before.second) / percent)
            .toLatin1();
    }

private:
    std::pair<double, double> nanoseconds() const {
        const QStringList fields = processFile(m_process, m_file.constData()).split(' ');
        return {fields.value(0).toDouble(), fields.value(1).toDouble()};
    }

    qint64 m_process;
    QByteArray m_file;
    std::pair<double, double> m_before;
    qint64 m_began = race::steadyMs();
};

bool beginRace(Bots& bots, int size) {
    if (!runEventsUntil([&] { return bots.areAllIn(); }, 30)) {
        std::printf("The bots could not all join. %s\n", qPrintable(race::explain(bots.leader().reason())));
        return false;
    }
    bots.leader().setNextMazeSize(size);
    bots.leader().start();
    return runEventsUntil([&] { return bots.leader().phase() == race::Phase::Running; }, 30);
}

const char* metOrMissed(bool isMet) {
    return isMet ? "met" : "MISSED";
}

/// Prints a row of the table, and tells whether the rooms were held.
bool timeRooms(int rooms, int seconds, const ServeProcess& server, Bots& bots, Crowd& crowd) {
    constexpr double leastSnapshotsPerSecond = 0.95 * 1000 / race::snapshotMs;
    const qint64 self = QCoreApplication::applicationPid();
    bots.forgetDelays();
    crowd.forgetSnapshots();
    const ThreadLoad serverLoad(server.id(), server.id());
    const ThreadLoad botsLoad(self, self);
    const ThreadLoad crowdLoad(self, crowd.threadId());
    runEventsFor(seconds);
    const double snapshotRate = crowd.leastSnapshotRate();
    std::printf("  %5d  %6d ms  %4d ms  %11.1f  %s  %s  %s%s\n", rooms, bots.delayMs(50), bots.delayMs(99),
                snapshotRate, serverLoad.text().constData(), botsLoad.text().constData(), crowdLoad.text().constData(),
                bots.areAllIn() ? "" : "  Bots were dropped.");
    return bots.areAllIn() && bots.delayCount() > 0 && bots.delayMs(99) <= delayTargetMs &&
           snapshotRate >= leastSnapshotsPerSecond;
}

race::Reason answerToAnotherRoom(quint16 port) {
    race::Client client;
    client.join({"127.0.0.1", port, "another"}, {}, {});
    runEventsUntil([&] { return client.state() != race::Client::State::Connecting; }, 10);
    return client.reason();
}

} // namespace

bool raceOneRoom(int rounds, int size, const race::Invitation& elsewhere, const race::ClientOptions& options) {
    ServeProcess server;
    if (!elsewhere.isValid() && !server.start(1))
        return false;
    Bots bots(elsewhere.isValid() ? elsewhere : race::Invitation("127.0.0.1", server.port(), "bots"), options);
    if (!beginRace(bots, size))
        return false;
    // The pauses between rounds cost nothing, and would flatter the rates.
    double cpu = 0;
    qint64 racedMs = 0;
    for (int round = 1; round <= rounds; ++round) {
        runEventsUntil([&] { return bots.leader().phase() == race::Phase::Running; }, 30);
        const qint64 began = race::steadyMs();
        const double before = server.cpuMs();
        runEventsUntil([&] { return bots.roundsHeard() >= round; }, 20 + size * size);
        cpu += server.cpuMs() - before;
        racedMs += race::steadyMs() - began;
    }
    cpu *= 100 / static_cast<double>(racedMs);
    std::printf("%d racers in a room, mazes of %d x %d, %lld s of racing\n", race::maxPlayers, size, size,
                racedMs / 1000);
    std::printf("  Rounds on whose winner all agree  %d of %d (%d different winners)\n", bots.roundsAgreed(), rounds,
                bots.differentWinners());
    std::printf(
        "  Input to arrival                  median %d ms, p99 %d ms, most %d ms of %lld (p99 at most %d: %s)\n",
        bots.delayMs(50), bots.delayMs(99), bots.delayMs(100), bots.delayCount(), delayTargetMs,
        metOrMissed(bots.delayCount() > 0 && bots.delayMs(99) <= delayTargetMs));
    qint64 most = 0;
    for (const auto& [second, bytes] : bots.bytesBySecond())
        most = std::max(most, bytes);
    if (most > 0) {
        std::printf("  Received by a client              %lld B in its busiest second (under 12000: %s)\n", most,
                    metOrMissed(most < 12'000));
    }
    if (!elsewhere.isValid()) {
        std::printf("  Server                            %.1f%% of a core (under 10: %s)\n", cpu,
                    metOrMissed(cpu < 10));
    }
    return bots.roundsAgreed() >= rounds;
}

bool fillOneProcess(const QList<int>& roomCounts, int seconds) {
    // One end of every connection is in this process.
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::min<rlim_t>(files.rlim_max, 10'000);
    setrlimit(RLIMIT_NOFILE, &files);

    ServeProcess server;
    if (!server.start(roomCounts.last()))
        return false;
    Crowd crowd(server.port());
    Bots bots({"127.0.0.1", server.port(), "bots"}, {});
    // Large, so that few pauses between rounds fall in the timing.
    if (!beginRace(bots, 25))
        return false;
    std::printf("Rooms of %d in one serve process: one of bots, whose inputs are timed, and a crowd in the rest.\n"
                "A thread's load is the time that it ran + the time that it waited for a core.\n"
                "  Rooms     Median      p99  Snapshots/s       Server         Bots        Crowd\n",
                race::maxPlayers);
    int rooms = 1;
    int held = 0;
    for (const int wanted : roomCounts) {
        // On another thread, or the bots would stand still meanwhile.
        const std::future<void> filled = std::async(std::launch::async, [&] {
            while (rooms < wanted && crowd.fillRoom(QString::number(rooms)))
                ++rooms;
        });
        while (filled.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            runEventsFor(1);
        if (rooms < wanted) {
            std::printf("  Room %d could not be filled.\n", rooms + 1);
            break;
        }
        runEventsFor(race::Limits().countdownMs / 1000 + 1);
        if (!timeRooms(rooms, seconds, server, bots, crowd))
            break;
        held = rooms;
    }
    const int admitted = race::Limits().rooms;
    std::printf("  Held with p99 at most %d ms       %d (the %d that it admits by default: %s)\n", delayTargetMs, held,
                admitted, metOrMissed(held >= admitted));
    if (rooms == admitted && roomCounts.last() == admitted) {
        const bool isRefused = answerToAnotherRoom(server.port()) == race::Reason::ServerFull;
        std::printf("  One room more                     is told server-full: %s\n", metOrMissed(isRefused));
    }
    return true;
}

bool printRaceRows() {
    return raceOneRoom(2, 8) && fillOneProcess({race::Limits().rooms}, 20);
}

} // namespace lc::bench
