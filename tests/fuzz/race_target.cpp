#include "core/race/race_view.h"
#include "core/race/room.h"
#include "tests/fuzz/target.h"

#include <array>
#include <cmath>

// An input is a conversation. Each message begins with two bytes: what it is and from which guest, and how long after
// the last one it comes. No socket is opened.
namespace lc::fuzz {
namespace {

using namespace race;

/// UTF-8 has no such byte.
constexpr char betweenMessages = '\xf8';
constexpr int guestCount = 3;
constexpr int delayUnitMs = 20;
enum MessageKind { RequestText, RequestBytes, Drop, NewsText, NewsBytes, Pasted, MessageKindCount };

QByteArray message(MessageKind kind, const QByteArray& body, int guest = 0, int delay = 1) {
    return QByteArray(1, static_cast<char>(kind + MessageKindCount * guest)) + static_cast<char>(delay) + body;
}

/// Keeps what the room sends, which a client must be able to read.
struct Listener final : Peer {
    void send(const QString& text) override {
        isSound = isSound && decodeServerMessage(text);
        heard.append(message(NewsText, text.toUtf8()));
    }
    void send(const QByteArray& bytes) override {
        isSound = isSound && decodeSnapshot(bytes);
        heard.append(message(NewsBytes, bytes));
    }
    void dismiss(Reason /*reason*/) override { isSeated = false; }

    bool isSeated = false;
    bool isSound = true;
    QByteArrayList heard;
};

/// A server's room and a client's field, fed as Server and Client feed them.
class Conversation {
public:
    Trial follow(const QByteArray& input) {
        bool tookAll = true;
        for (const QByteArray& each : input.split(betweenMessages)) {
            if (each.size() < 2)
                continue;
            const int head = static_cast<uchar>(each[0]);
            m_now += static_cast<uchar>(each[1]) * delayUnitMs;
            m_room.advance(m_now);
            const Trial trial =
                hear(head % MessageKindCount, m_guests.at(head / MessageKindCount % guestCount), each.mid(2));
            if (!trial)
                return trial.error();
            tookAll = tookAll && *trial;
        }
        if (!std::all_of(m_guests.begin(), m_guests.end(), [](const Listener& guest) { return guest.isSound; }))
            return Error{"The room sent something that a client cannot read"};
        return tookAll;
    }

    QByteArrayList heardByFirstGuest() const { return m_guests.front().heard; }

private:
    Trial hear(int kind, Listener& guest, const QByteArray& body) {
        switch (kind) {
        case RequestText:
            return handleRequest(guest, decodeRequest(QString::fromUtf8(body)), body);
        case RequestBytes:
            return handleRequest(guest, decodeSteps(body), body);
        case Drop:
            release(guest, true);
            return true;
        case NewsText:
            return learn(decodeServerMessage(QString::fromUtf8(body)));
        case NewsBytes:
            return place(decodeSnapshot(body), body);
        default:
            return paste(QString::fromUtf8(body));
        }
    }

    void release(Listener& guest, bool keepPlace) {
        if (std::exchange(guest.isSeated, false))
            m_room.release(&guest, keepPlace, m_now);
    }

    Trial handleRequest(Listener& guest, const Request& request, const QByteArray& body) {
        const auto* hello = std::get_if<Hello>(&request);
        if (hello && (tidyName(hello->name) != hello->name || tidyAvatar(hello->avatar) != hello->avatar))
            return Error{"A name or an avatar is not tidy"};
        if (const auto* steps = std::get_if<Steps>(&request); steps && encode(*steps) != body)
            return Error{"Steps do not come back the same"};

        const bool isRefused = std::holds_alternative<Reason>(request) || guest.isSeated == (hello != nullptr);
        if (isRefused || std::holds_alternative<Leave>(request))
            release(guest, false);
        else if (hello)
            guest.isSeated = m_room.admit(&guest, *hello, m_now);
        else
            m_room.handleRequest(&guest, request, m_now);
        return !isRefused;
    }

    Trial learn(const std::optional<ServerMessage>& message) {
        if (!message)
            return false;
        const auto* welcome = std::get_if<Welcome>(&*message);
        if (const PhaseChange* phaseChange = welcome ? &welcome->phaseChange : std::get_if<PhaseChange>(&*message);
            phaseChange && phaseChange->maze) {
            if (phaseChange->maze->route({0, 0}, phaseChange->maze->home()).empty())
                return Error{"A maze is taken that has no way home"};
            m_field = {.maze = *phaseChange->maze};
        }
        return true;
    }

    Trial place(const std::optional<Snapshot>& snapshot, const QByteArray& body) {
        if (!snapshot)
            return false;
        if (encode(*snapshot) != body)
            return Error{"A snapshot does not come back the same"};
        constexpr int ownId = 1;
        m_field.own.advance(m_field.maze, {maze::Stick::full, maze::Stick::full}, m_now);
        m_field.place(*snapshot, ownId, m_now);
        for (const RunnerView& runner : m_field.runners(ownId, m_now)) {
            if (!std::isfinite(runner.position.manhattanLength() + runner.heading.manhattanLength()))
                return Error{"A runner is nowhere"};
        }
        return true;
    }

    static Trial paste(const QString& text) {
        const Result<Invitation> invitation = Invitation::parse(text);
        if (invitation && Invitation::parse(invitation->text()).valueOr({}) != *invitation)
            return Error{"An invitation does not come back the same: " + invitation->text()};
        return static_cast<bool>(invitation);
    }

    std::array<Listener, guestCount> m_guests;
    Room m_room{{}, {}, 1};
    RaceView m_field;
    qint64 m_now = 0;
};

QByteArrayList raceSeeds() {
    const auto say = [](const auto& request, int guest) {
        return message(RequestText, encode(request).toUtf8(), guest);
    };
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
                         message(NewsText, encode(Bye{Reason::RoomFull}).toUtf8())};
    if (race.follow(seeds.first())) {
        QByteArrayList heard = race.heardByFirstGuest();
        heard.removeIf([](const QByteArray& each) { return each.contains(betweenMessages); });
        seeds << heard.join(betweenMessages) << heard;
    }
    return seeds;
}

} // namespace

Target raceTarget() {
    return {"race", raceSeeds, [](const QByteArray& input) { return Conversation().follow(input); }};
}

} // namespace lc::fuzz
