#include "tests/bench/race_crowd.h"

#include "core/race/client_messages.h"

#include <QFileInfo>

#include <array>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace lc::bench {
namespace {

/// Steps go in pairs.
constexpr int messagesPerSecond = maze::ticksPerSecond / 2;
constexpr qint64 messageUs = 1'000'000 / messagesPerSecond;

enum class Opcode : quint8 { Text = 1, Binary = 2, Ping = 9, Pong = 10 };

/// A client's WebSocket frame of under 126 bytes.
void sendFrame(int socket, Opcode opcode, const QByteArray& payload = {}) {
    const QByteArray mask = "mask";
    QByteArray frame;
    frame.append(static_cast<char>(0x80 | static_cast<int>(opcode)));
    frame.append(static_cast<char>(0x80 | payload.size())).append(mask);
    for (qsizetype at = 0; at < payload.size(); ++at)
        frame.append(static_cast<char>(payload[at] ^ mask[at % 4]));
    send(socket, frame.constData(), frame.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

/// The answer is left for `isAccepted`, so that a roomful of handshakes can be under way at once.
int askForWebSocket(quint16 port, const QString& room) {
    const int opened = socket(AF_INET, SOCK_STREAM, 0);
    const int on = 1;
    setsockopt(opened, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    const timeval patience{.tv_sec = 10};
    setsockopt(opened, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const QByteArray request = "GET /" + room.toUtf8() +
                               " HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                               "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n";
    if (connect(opened, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0)
        send(opened, request.constData(), request.size(), MSG_NOSIGNAL);
    return opened;
}

bool isAccepted(int socket) {
    QByteArray answer(1024, '\0');
    return recv(socket, answer.data(), answer.size(), 0) > 0 && answer.startsWith("HTTP/1.1 101");
}

} // namespace

Crowd::Crowd(quint16 port) : m_port(port), m_thread([this] { run(); }) {}

Crowd::~Crowd() {
    m_isOver = true;
    m_thread.join();
    for (const Runner& runner : m_runners)
        close(runner.socket);
}

bool Crowd::fillRoom(const QString& name) {
    std::array<int, race::maxPlayers> sockets{};
    for (int& opened : sockets)
        opened = askForWebSocket(m_port, name);
    if (!std::all_of(sockets.begin(), sockets.end(), isAccepted)) {
        std::for_each(sockets.begin(), sockets.end(), close);
        return false;
    }
    const std::scoped_lock lock(m_lock);
    for (const int opened : sockets) {
        sendFrame(opened, Opcode::Text, race::encode(race::Hello{}).toUtf8());
        // The largest maze, whose round outlasts the benchmark.
        sendFrame(opened, Opcode::Text, race::encode(race::ChooseSize{race::maxMazeSize}).toUtf8());
        sendFrame(opened, Opcode::Text, race::encode(race::Start{}).toUtf8());
        m_runners.push_back(
            {opened, race::steadyMs() * 1000 + m_random.between(0, messageUs), m_random.between(0, messagesPerSecond)});
    }
    return true;
}

void Crowd::forgetSnapshots() {
    const std::scoped_lock lock(m_lock);
    m_countedFrom = race::steadyMs();
    for (Runner& runner : m_runners)
        runner.receivedBytes = 0;
}

double Crowd::leastSnapshotRate() {
    constexpr int snapshotBytes = 4 + 5 + 6 * race::maxPlayers;
    const std::scoped_lock lock(m_lock);
    const double seconds = static_cast<double>(race::steadyMs() - m_countedFrom) / 1000;
    double least = 1000.0 / race::snapshotMs;
    for (const Runner& runner : m_runners)
        least = std::min(least, static_cast<double>(runner.receivedBytes) / snapshotBytes / seconds);
    return least;
}

void Crowd::run() {
    m_threadId = QFileInfo("/proc/thread-self").canonicalFilePath().section('/', -1).toLongLong();
    while (!m_isOver) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        const std::scoped_lock lock(m_lock);
        const qint64 nowUs = race::steadyMs() * 1000;
        for (Runner& runner : m_runners) {
            for (; runner.dueUs <= nowUs; runner.dueUs += messageUs)
                act(runner);
        }
    }
}

void Crowd::act(Runner& runner) {
    const maze::Stick stick{m_random.between(-100, 100), m_random.between(-100, 100)};
    sendFrame(runner.socket, Opcode::Binary, race::encode(race::Steps{1, {stick, stick}}));
    const int turn = ++runner.messages % messagesPerSecond;
    // The app pings once a second, and answers the server's ping.
    if (turn < 2)
        sendFrame(runner.socket, turn == 0 ? Opcode::Ping : Opcode::Pong);
    if (turn % 2 == 0) {
        static std::array<char, 16'384> bytes;
        runner.receivedBytes += std::max<qint64>(recv(runner.socket, bytes.data(), bytes.size(), MSG_DONTWAIT), 0);
    }
}

} // namespace lc::bench
