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

    bool start(int rooms) {
        const QString program = QCoreApplication::applicationDirPath() + "/levelcrafter-cli";
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(program, {"serve", "--listen", "127.0.0.1:0", "--json", "--rooms", QString::number(rooms)});
        if (m_process.waitForReadyRead())
            m_port = static_cast<quint16>(QJsonDocument::fromJson(m_process.readLine())["port"].toInt());
        if (m_port == 0)
            std::printf("%s did not start.\n", qPrintable(program));
        return m_port != 0;
    }
    quint16 port() const { return m_port; }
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

/// The share of a core that something uses meanwhile.
template <typename Busy>
double cpuPercentDuring(const Busy& busy, const std::function<void()>& work) {
    const qint64 began = race::steadyMs();
    const double before = busy.cpuMs();
    work();
    return (busy.cpuMs() - before) * 100 / static_cast<double>(race::steadyMs() - began);
}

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
    std::printf("  Input to arrival                  median %d ms, p99 %d ms, most %d ms of %lld (p99 at most %d: %s)\n",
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
    std::printf("Full rooms  Server, %% of a core  Crowd, %% of a core  Input to arrival, p99\n");
    int rooms = 1;
    int held = 0;
    for (const int wanted : roomCounts) {
        // On another thread, or the bots would stand still meanwhile.
        const std::future<void> filled = std::async(std::launch::async, [&] {
            while (rooms < wanted && crowd.fillRoom(QString::number(rooms)))
                ++rooms;
        });
        runEventsUntil([&] { return filled.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }, 60);
        filled.wait();
        const auto areAllServed = [&] { return crowd.served() == (wanted - 1) * race::maxPlayers; };
        runEventsFor(race::Limits().countdownMs / 1000 + 1);
        bots.forgetDelays();
        double crowdCpu = 0;
        const double cpu =
            cpuPercentDuring(server, [&] { crowdCpu = cpuPercentDuring(crowd, [&] { runEventsFor(seconds); }); });
        const int delay = bots.delayMs(99);
        const bool isWhole = runEventsUntil(areAllServed, 2) && bots.areAllIn() && bots.delayCount() > 0;
        std::printf("%10d  %19.1f  %18.1f  %18d ms%s\n", rooms, cpu, crowdCpu, delay,
                    isWhole ? "" : ", and not everyone is served");
        if (!isWhole || delay > delayTargetMs)
            break;
        held = rooms;
    }
    const int admitted = race::Limits().rooms;
    std::printf("Rooms of %d held in one process with p99 at most %d ms: %d (the %d that it admits by default: %s)\n",
                race::maxPlayers, delayTargetMs, held, admitted, metOrMissed(held >= admitted));
    return true;
}

bool printRaceRows() {
    return raceOneRoom(2, 8) && fillOneProcess({race::Limits().rooms}, 20);
}

} // namespace lc::bench
