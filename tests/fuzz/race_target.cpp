#include "core/race/race_view.h"
#include "core/race/room.h"
#include "tests/fuzz/target.h"

#include <array>
#include <cmath>

// An input is a conversation. Each message begins with two bytes: what it is and from which client, and how long after
// the last one it comes. No socket is opened.
namespace lc::fuzz {
namespace {

using namespace race;

/// UTF-8 has no such byte.
constexpr char betweenMessages = '\xf8';
constexpr int peerCount = 3;
constexpr int delayUnitMs = 20;
enum MessageKind { RequestText, RequestBytes, Drop, ServerText, ServerBytes, Pasted, MessageKindCount };

QByteArray message(MessageKind kind, const QByteArray& body, int peer = 0, int delay = 1) {
    return QByteArray(1, static_cast<char>(kind + MessageKindCount * peer)) + static_cast<char>(delay) + body;
}

/// Keeps what the room sends, which a client must be able to read.
struct RecordingPeer final : Peer {
    void send(const QString& text) override {
        isReadable = isReadable && decodeServerMessage(text);
        received.append(message(ServerText, text.toUtf8()));
    }
    void send(const QByteArray& bytes) override {
        isReadable = isReadable && decodeSnapshot(bytes);
        received.append(message(ServerBytes, bytes));
    }
    void dismiss(Reason /*reason*/) override { isAdmitted = false; }

    bool isAdmitted = false;
    bool isReadable = true;
    QByteArrayList received;
};

/// A server's room and a client's view, fed as Server and Client feed them.
class Conversation {
public:
    FuzzResult follow(const QByteArray& input) {
        bool tookAll = true;
        for (const QByteArray& each : input.split(betweenMessages)) {
            if (each.size() < 2)
                continue;
            const int head = static_cast<uchar>(each[0]);
            m_now += static_cast<uchar>(each[1]) * delayUnitMs;
            m_room.advance(m_now);
            const FuzzResult result =
                deliver(head % MessageKindCount, m_peers.at(head / MessageKindCount % peerCount), each.mid(2));
            if (!result)
                return result.error();
            tookAll = tookAll && *result;
        }
        if (!std::all_of(m_peers.begin(), m_peers.end(), [](const RecordingPeer& peer) { return peer.isReadable; }))
            return Error{"The room sent something that a client cannot read"};
        return tookAll;
    }

    QByteArrayList receivedByFirstPeer() const { return m_peers.front().received; }

private:
    FuzzResult deliver(int kind, RecordingPeer& peer, const QByteArray& body) {
        switch (kind) {
        case RequestText:
            return handleRequest(peer, decodeRequest(QString::fromUtf8(body)), body);
        case RequestBytes:
            return handleRequest(peer, decodeSteps(body), body);
        case Drop:
            release(peer, true);
            return true;
        case ServerText:
            return handleServerMessage(decodeServerMessage(QString::fromUtf8(body)));
        case ServerBytes:
            return handleSnapshot(decodeSnapshot(body), body);
        default:
            return paste(QString::fromUtf8(body));
        }
    }

    void release(RecordingPeer& peer, bool keepPlace) {
        if (std::exchange(peer.isAdmitted, false))
            m_room.release(&peer, keepPlace, m_now);
    }

    FuzzResult handleRequest(RecordingPeer& peer, const ClientMessage& request, const QByteArray& body) {
        const auto* hello = std::get_if<Hello>(&request);
        if (hello && (tidyName(hello->name) != hello->name || tidyAvatar(hello->avatar) != hello->avatar))
            return Error{"A name or an avatar is not tidy"};
        if (const auto* steps = std::get_if<Steps>(&request); steps && encode(*steps) != body)
            return Error{"Steps do not come back the same"};

        const bool isRefused = std::holds_alternative<Reason>(request) || peer.isAdmitted == (hello != nullptr);
        if (isRefused || std::holds_alternative<Leave>(request))
            release(peer, false);
        else if (hello)
            peer.isAdmitted = m_room.admit(&peer, *hello, m_now);
        else
            m_room.handleRequest(&peer, request, m_now);
        return !isRefused;
    }

    FuzzResult handleServerMessage(const std::optional<ServerMessage>& message) {
        if (!message)
            return false;
        const auto* welcome = std::get_if<Welcome>(&*message);
        if (const PhaseChange* phaseChange = welcome ? &welcome->phaseChange : std::get_if<PhaseChange>(&*message);
            phaseChange && phaseChange->maze) {
            if (phaseChange->maze->route({0, 0}, phaseChange->maze->home()).empty())
                return Error{"A maze is taken that has no way home"};
            m_view = {.maze = *phaseChange->maze};
        }
        return true;
    }

    FuzzResult handleSnapshot(const std::optional<Snapshot>& snapshot, const QByteArray& body) {
        if (!snapshot)
            return false;
        if (encode(*snapshot) != body)
            return Error{"A snapshot does not come back the same"};
        constexpr int ownId = 1;
        m_view.own.advance(m_view.maze, {maze::Stick::full, maze::Stick::full}, m_now);
        m_view.place(*snapshot, ownId, m_now);
        for (const RunnerView& runner : m_view.runners(ownId, m_now)) {
            if (!std::isfinite(runner.position.manhattanLength() + runner.heading.manhattanLength()))
                return Error{"A runner is nowhere"};
        }
        return true;
    }

    static FuzzResult paste(const QString& text) {
        const Result<Invitation> invitation = Invitation::parse(text);
        if (invitation && Invitation::parse(invitation->text()).valueOr({}) != *invitation)
            return Error{"An invitation does not come back the same: " + invitation->text()};
        return static_cast<bool>(invitation);
    }

    std::array<RecordingPeer, peerCount> m_peers;
    Room m_room{{}, {}, 1};
    RaceView m_view;
    qint64 m_now = 0;
};

QByteArrayList raceSeeds() {
    const auto say = [](const auto& request, int peer) { return message(RequestText, encode(request).toUtf8(), peer); };
    QByteArrayList requests{say(Hello{"Ada", "scout", {}}, 0), say(Hello{"Ada", {}, "old"}, 1),
                            say(ChooseSize{maze::minSize}, 0), say(Start{}, 0)};
    // Zigzagging leads through any maze of this size.
    for (const maze::Stick stick : {maze::Stick{100, 0}, maze::Stick{0, 100}, maze::Stick{100, 0}}) {
        const QByteArray steps = encode(Steps{1, QList<maze::Stick>(maxStepsInMessage, stick)});
        for (int sent = 0; sent < maze::cellUnits / maze::stepUnits; sent += maxStepsInMessage)
            requests.append(message(RequestBytes, steps, 0, requests.size() == 4 ? 160 : 20));
    }
    requests << message(Drop, {}, 1) << say(Hello{"Bo", {}, {}}, 2) << say(Leave{}, 2);

    Conversation race;
    QByteArrayList seeds{requests.join(betweenMessages), message(Pasted, "Join “ws://127.0.0.1:47815/room”!"),
                         message(ServerText, encode(Bye{Reason::RoomFull}).toUtf8())};
    if (race.follow(seeds.first())) {
        QByteArrayList received = race.receivedByFirstPeer();
        received.removeIf([](const QByteArray& each) { return each.contains(betweenMessages); });
        seeds << received.join(betweenMessages) << received;
    }
    return seeds;
}

} // namespace

Target raceTarget() {
    return {"race", raceSeeds, [](const QByteArray& input) { return Conversation().follow(input); }};
}

} // namespace lc::fuzz
