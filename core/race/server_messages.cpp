#include "core/race/server_messages.h"

#include "core/race/message_fields.h"

#include <QJsonArray>

#include <array>

namespace lc::race {
namespace {

constexpr int snapshotHeaderBytes = 5;
constexpr int placeBytes = 6;
constexpr std::array phaseIds{"lobby", "countdown", "running", "results"};
constexpr std::array reasonIds{std::pair{Reason::Left, "left"},
                               std::pair{Reason::RoomFull, "room-full"},
                               std::pair{Reason::ServerFull, "server-full"},
                               std::pair{Reason::NoSuchRoom, "no-such-room"},
                               std::pair{Reason::WrongVersion, "wrong-version"},
                               std::pair{Reason::Malformed, "malformed"},
                               std::pair{Reason::TooLarge, "too-large"},
                               std::pair{Reason::TooFrequent, "too-frequent"},
                               std::pair{Reason::NotReading, "not-reading"},
                               std::pair{Reason::Silent, "silent"},
                               std::pair{Reason::Replaced, "replaced"},
                               std::pair{Reason::HostLeft, "host-left"},
                               std::pair{Reason::ServerStopped, "server-stopped"}};

QJsonObject fieldsOf(const Player& player) {
    return {{"id", player.id},
            {"name", player.name},
            {"avatar", player.avatar},
            {"wins", player.wins},
            {"present", player.isPresent}};
}

QJsonObject fieldsOf(LeaderState lead) {
    return {{"leader", lead.leader}, {"size", lead.size}};
}

QJsonObject fieldsOf(const RoundResult& result) {
    return {
        {"round", result.round}, {"winner", result.winner}, {"name", result.winnerName}, {"ms", result.milliseconds}};
}

QJsonObject fieldsOf(const maze::Maze& maze) {
    QString digits;
    for (int index = 0; index < maze.size() * maze.size(); ++index)
        digits += QString::number(maze.walls({index % maze.size(), index / maze.size()}), 16);
    return {{"size", maze.size()}, {"seed", qint64{maze.seed()}}, {"walls", digits}};
}

QJsonObject fieldsOf(const PhaseChange& phaseChange) {
    QJsonObject fields{{"phase", phaseIds.at(static_cast<size_t>(phaseChange.phase))},
                       {"round", phaseChange.round},
                       {"msLeft", phaseChange.msLeft},
                       {"msRun", phaseChange.msRun}};
    if (phaseChange.maze)
        fields.insert("maze", fieldsOf(*phaseChange.maze));
    return fields;
}

/// Kept small enough to be added to.
int countFrom(const QJsonValue& value) {
    return std::clamp(value.toInt(), 0, 1'000'000'000);
}

std::optional<Player> playerFrom(const QJsonObject& fields) {
    const Player player{countFrom(fields["id"]), tidyName(fields["name"].toString()),
                        tidyAvatar(fields["avatar"].toString()), countFrom(fields["wins"]), fields["present"].toBool()};
    return player.id > 0 ? std::optional(player) : std::nullopt;
}

LeaderState leaderStateFrom(const QJsonObject& fields) {
    return {countFrom(fields["leader"]), std::clamp(fields["size"].toInt(), maze::minSize, maxMazeSize)};
}

RoundResult resultFrom(const QJsonObject& fields) {
    return {countFrom(fields["round"]), countFrom(fields["winner"]), tidyName(fields["name"].toString()),
            countFrom(fields["ms"])};
}

std::optional<maze::Maze> mazeFrom(const QJsonObject& fields) {
    std::vector<quint8> walls;
    for (const QChar digit : fields["walls"].toString())
        walls.push_back(static_cast<quint8>(QStringView(u"0123456789abcdef").indexOf(digit)));
    const int size = fields["size"].toInt();
    if (size > maxMazeSize)
        return std::nullopt;
    return maze::Maze::fromWalls(size, static_cast<quint32>(fields["seed"].toInteger()), walls);
}

std::optional<PhaseChange> phaseChangeFrom(const QJsonObject& fields) {
    const auto phase = std::find(phaseIds.begin(), phaseIds.end(), fields["phase"].toString()) - phaseIds.begin();
    if (phase == std::ssize(phaseIds))
        return std::nullopt;
    const PhaseChange phaseChange{static_cast<Phase>(phase), countFrom(fields["round"]), countFrom(fields["msLeft"]),
                                  countFrom(fields["msRun"]), mazeFrom(fields["maze"].toObject())};
    if (!phaseChange.maze && (fields.contains("maze") || phaseChange.phase == Phase::Countdown))
        return std::nullopt;
    return phaseChange;
}

std::optional<ServerMessage> welcomeFrom(const QJsonObject& fields) {
    if (fields["version"].toInt() != protocolVersion)
        return Bye{Reason::WrongVersion};
    const std::optional<PhaseChange> phaseChange = phaseChangeFrom(fields["stage"].toObject());
    const QJsonArray players = fields["players"].toArray();
    if (!phaseChange || players.size() > maxPlayers || (phaseChange->phase != Phase::Lobby && !phaseChange->maze))
        return std::nullopt;
    Welcome welcome{countFrom(fields["id"]),
                    fields["token"].toString(),
                    {},
                    leaderStateFrom(fields["lead"].toObject()),
                    *phaseChange};
    for (const auto& entry : players) {
        const std::optional<Player> player = playerFrom(entry.toObject());
        if (!player)
            return std::nullopt;
        welcome.players.append(*player);
    }
    if (fields.contains("result"))
        welcome.result = resultFrom(fields["result"].toObject());
    return welcome;
}

Bye byeFrom(const QJsonObject& fields) {
    for (const auto& [reason, id] : reasonIds) {
        if (fields["reason"].toString() == id)
            return {reason};
    }
    return {Reason::ConnectionLost};
}

} // namespace

std::optional<ServerMessage> decodeServerMessage(const QString& text) {
    const QJsonObject fields = QJsonDocument::fromJson(text.toUtf8()).object();
    const QString type = fields["type"].toString();
    if (type == "welcome")
        return welcomeFrom(fields);
    if (type == "player")
        return playerFrom(fields);
    if (type == "left")
        return PlayerLeft{countFrom(fields["id"])};
    if (type == "lead")
        return leaderStateFrom(fields);
    if (type == "stage")
        return phaseChangeFrom(fields);
    if (type == "result")
        return resultFrom(fields);
    if (type == "bye")
        return byeFrom(fields);
    if (type.isEmpty())
        return std::nullopt;
    return UnknownMessage{};
}

std::optional<Snapshot> decodeSnapshot(const QByteArray& bytes) {
    const qsizetype count = (bytes.size() - snapshotHeaderBytes) / placeBytes;
    if (count > maxPlayers || bytes.size() != snapshotHeaderBytes + count * placeBytes || bytes[0] != snapshotKind)
        return std::nullopt;
    Snapshot snapshot{wordAt(bytes, 1), wordAt(bytes, 3), {}};
    snapshot.places.reserve(count);
    for (qsizetype at = snapshotHeaderBytes; at < bytes.size(); at += placeBytes)
        snapshot.places.append({wordAt(bytes, at), QPoint(wordAt(bytes, at + 2), wordAt(bytes, at + 4))});
    return snapshot;
}

QString encode(const Welcome& welcome) {
    QJsonArray players;
    for (const Player& player : welcome.players)
        players.append(fieldsOf(player));
    QJsonObject fields{{"version", protocolVersion},     {"id", welcome.id},
                       {"token", welcome.token},         {"players", players},
                       {"lead", fieldsOf(welcome.lead)}, {"stage", fieldsOf(welcome.phaseChange)}};
    if (welcome.result)
        fields.insert("result", fieldsOf(*welcome.result));
    return textMessage("welcome", fields);
}

QString encode(const Player& player) {
    return textMessage("player", fieldsOf(player));
}

QString encode(PlayerLeft departure) {
    return textMessage("left", {{"id", departure.id}});
}

QString encode(LeaderState lead) {
    return textMessage("lead", fieldsOf(lead));
}

QString encode(const PhaseChange& phaseChange) {
    return textMessage("stage", fieldsOf(phaseChange));
}

QString encode(const RoundResult& result) {
    return textMessage("result", fieldsOf(result));
}

QString encode(Bye bye) {
    return textMessage("bye", {{"reason", reasonId(bye.reason)}});
}

QByteArray encode(const Snapshot& snapshot) {
    QByteArray bytes(1, snapshotKind);
    appendWord(bytes, snapshot.round);
    appendWord(bytes, snapshot.taken);
    for (const auto& [id, position] : snapshot.places) {
        appendWord(bytes, id);
        appendWord(bytes, position.x());
        appendWord(bytes, position.y());
    }
    return bytes;
}

void setTaken(QByteArray& snapshot, quint16 taken) {
    qToBigEndian(taken, snapshot.data() + 3);
}

QString reasonId(Reason reason) {
    for (const auto& [known, id] : reasonIds) {
        if (known == reason)
            return id;
    }
    return {};
}

} // namespace lc::race
