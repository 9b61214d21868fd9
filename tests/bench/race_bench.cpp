#include "core/race/server.h"
#include "tests/bench/race_bots.h"

#include <QCommandLineParser>
#include <QEventLoop>
#include <QThread>

#include <cstdio>
#include <ctime>
#include <sys/resource.h>

namespace lc::bench {
namespace {

constexpr int delayTargetMs = 2 * race::snapshotMs;

/// A thread with an event loop, and an object to own what lives on it.
class Worker {
public:
    Worker() {
        owner->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, owner, &QObject::deleteLater);
        m_thread.start();
    }
    ~Worker() {
        m_thread.quit();
        m_thread.wait();
    }

    void run(const std::function<void()>& work) const {
        QMetaObject::invokeMethod(owner, work, Qt::BlockingQueuedConnection);
    }
    /// In user code and in the kernel.
    double cpuMs() const {
        timespec time{};
        run([&] { clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time); });
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    }

    QObject* owner = new QObject;

private:
    QThread m_thread;
};

bool waitUntil(const std::function<bool()>& isSo, int seconds) {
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

/// The share of a core that the worker uses meanwhile.
double cpuPercentDuring(const Worker& worker, const std::function<void()>& work) {
    const qint64 began = race::steadyMs();
    const double before = worker.cpuMs();
    work();
    return (worker.cpuMs() - before) * 100 / static_cast<double>(race::steadyMs() - began);
}

quint16 startServer(const Worker& worker) {
    quint16 port = 0;
    worker.run([&] {
        // Short pauses, so that nearly all of the time is racing.
        auto* server =
            new race::Server({{.countdownMs = 200, .resultsMs = 100, .roundMs = 600'000}, 1, {}}, worker.owner);
        port = server->serve(QHostAddress::LocalHost, 0) ? server->port() : 0;
    });
    return port;
}

bool begin(Bots& bots, int size) {
    if (!waitUntil([&] { return bots.areAllIn(); }, 30)) {
        std::printf("The bots could not all join. %s\n", qPrintable(race::explain(bots.leader().reason())));
        return false;
    }
    bots.leader().setNextMazeSize(size);
    bots.leader().start();
    return true;
}

const char* verdict(bool isMet) {
    return isMet ? "met" : "MISSED";
}

bool raceOneRoom(const race::Invitation& elsewhere, const race::ClientOptions& options, int rounds, int size) {
    const Worker server;
    Bots bots(elsewhere.isValid() ? elsewhere : race::Invitation("127.0.0.1", startServer(server), "bots"), options);
    if (!begin(bots, size))
        return false;
    const qint64 began = race::steadyMs();
    const double cpu = cpuPercentDuring(
        server, [&] { waitUntil([&] { return bots.roundsHeard() >= rounds; }, rounds * (20 + size * size)); });
    std::printf("%d bots, mazes of %d x %d, %lld s\n", race::maxPlayers, size, size, (race::steadyMs() - began) / 1000);
    std::printf("  Rounds on whose winner all agree  %d of %d (%d different winners)\n", bots.roundsAgreed(), rounds,
                bots.differentWinners());
    std::printf("  Input to arrival, %lld times      median %d ms, p99 %d ms, most %d ms (p99 at most %d: %s)\n",
                bots.delayCount(), bots.delayMs(50), bots.delayMs(99), bots.delayMs(100), delayTargetMs,
                verdict(bots.delayMs(99) <= delayTargetMs));
    qint64 total = 0;
    qint64 most = 0;
    for (const auto& [second, bytes] : bots.bytesBySecond()) {
        total += bytes;
        most = std::max(most, bytes);
    }
    if (total > 0) {
        std::printf("  Received by a client              %lld B/s, %lld in its busiest second (under 12000: %s)\n",
                    total * 1000 / (race::steadyMs() - began), most, verdict(most < 12'000));
    }
    if (!elsewhere.isValid())
        std::printf("  Server                            %.1f%% of a core (under 10: %s)\n", cpu, verdict(cpu < 10));
    return bots.roundsAgreed() >= rounds;
}

/// Adds rooms five at a time, for as long as the room of bots is served as well as it is alone.
void fillOneProcess(int mostRooms, int seconds) {
    const Worker server;
    const quint16 port = startServer(server);
    std::atomic<int> running = 0;
    const Worker crowds;
    Bots bots({"127.0.0.1", port, "bots"}, {});
    if (!begin(bots, 15))
        return;
    std::printf("Full rooms  Server, %% of a core  Crowds, %% of a core  Input to arrival, p99\n");
    int rooms = 1;
    int held = 0;
    for (int wanted = std::min(5, mostRooms); wanted <= mostRooms; wanted += 5) {
        const auto areAllRunning = [&] { return running == (rooms - 1) * race::maxPlayers; };
        while (rooms < wanted) {
            const race::Invitation room("127.0.0.1", port, QString::number(++rooms));
            QMetaObject::invokeMethod(crowds.owner, [&, room] { addCrowd(room, crowds.owner, running); });
            waitUntil(areAllRunning, 5);
        }
        double crowdCpu = 0;
        const double cpu = cpuPercentDuring(server, [&] {
            crowdCpu = cpuPercentDuring(crowds, [&] {
                waitUntil([] { return false; }, 1);
                bots.forgetDelays();
                waitUntil([] { return false; }, seconds);
            });
        });
        std::printf("%10d  %19.1f  %19.1f  %18d ms\n", rooms, cpu, crowdCpu, bots.delayMs(99));
        if (!areAllRunning() || !bots.areAllIn() || bots.delayCount() == 0 || bots.delayMs(99) > delayTargetMs)
            break;
        held = rooms;
    }
    std::printf("Most full rooms held with p99 at most %d ms: %d (aim 20)\n", delayTargetMs, held);
}

} // namespace
} // namespace lc::bench

int main(int argc, char* argv[]) {
    using namespace lc;
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"rounds", "Rounds for the one room; 0 skips it.", "N", "10"},
                       {"size", "The side of its mazes.", "N", "8"},
                       {"rooms", "The most full rooms to try; 0 skips that.", "N", "30"},
                       {"seconds", "How long each number of rooms is timed.", "N", "6"},
                       {"url", "Race in this room of a running server instead.", "URL"},
                       {"trust", "A certificate for that server.", "PEM"}});
    parser.process(application);
    const Result<race::Invitation> elsewhere =
        parser.isSet("url") ? race::Invitation::parse(parser.value("url")) : race::Invitation();
    if (!elsewhere) {
        std::puts(qPrintable(elsewhere.message()));
        return 2;
    }
    race::ClientOptions options;
    if (parser.isSet("trust"))
        options.authorities = QSslCertificate::fromPath(parser.value("trust"));

    // Both ends of every connection are in this process.
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::min<rlim_t>(files.rlim_max, 10'000);
    setrlimit(RLIMIT_NOFILE, &files);

    const int rounds = parser.value("rounds").toInt();
    if (rounds > 0 && !bench::raceOneRoom(*elsewhere, options, rounds, parser.value("size").toInt()))
        return 1;
    if (const int rooms = parser.value("rooms").toInt(); rooms > 0 && !elsewhere->isValid())
        bench::fillOneProcess(rooms, parser.value("seconds").toInt());
    return 0;
}
