#include "core/race/client_messages.h"

#include "core/race/message_fields.h"

namespace lc::race {
namespace {

int signedByte(char byte) {
    const int value = static_cast<quint8>(byte);
    return value < 128 ? value : value - 256;
}

ClientMessage helloFrom(const QJsonObject& object) {
    if (object["version"].toInt() != protocolVersion)
        return Reason::WrongVersion;
    for (const char* key : {"name", "avatar", "token"}) {
        if (object.contains(key) && !object[key].isString())
            return Reason::Malformed;
    }
    return Hello{tidyName(object["name"].toString()), tidyAvatar(object["avatar"].toString()),
                 object["token"].toString()};
}

} // namespace

ClientMessage decodeRequest(const QString& text) {
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    const QString type = object["type"].toString();
    if (type == "hello")
        return helloFrom(object);
    if (type == "start")
        return Start{};
    if (type == "leave")
        return Leave{};
    if (const int size = object["size"].toInt(); type == "size" && size >= maze::minSize && size <= maxMazeSize)
        return ChooseSize{size};
    return Reason::Malformed;
}

ClientMessage decodeSteps(const QByteArray& bytes) {
    constexpr int headerBytes = 3;
    const qsizetype count = (bytes.size() - headerBytes) / 2;
    if (count < 1 || count > maxStepsInMessage || bytes.size() != headerBytes + 2 * count || bytes[0] != stepsKind)
        return Reason::Malformed;
    Steps steps{wordAt(bytes, 1), {}};
    for (qsizetype at = headerBytes; at < bytes.size(); at += 2) {
        const maze::Stick stick{signedByte(bytes[at]), signedByte(bytes[at + 1])};
        if (std::abs(stick.x) > maze::Stick::full || std::abs(stick.y) > maze::Stick::full)
            return Reason::Malformed;
        steps.sticks.append(stick);
    }
    return steps;
}

QString encode(const Hello& hello) {
    return textMessage(
        "hello",
        {{"version", protocolVersion}, {"name", hello.name}, {"avatar", hello.avatar}, {"token", hello.token}});
}

QString encode(Start) {
    return textMessage("start");
}

QString encode(ChooseSize choice) {
    return textMessage("size", {{"size", choice.size}});
}

QString encode(Leave) {
    return textMessage("leave");
}

QByteArray encode(const Steps& steps) {
    QByteArray bytes(1, stepsKind);
    appendWord(bytes, steps.round);
    for (const maze::Stick stick : steps.sticks)
        bytes.append(static_cast<char>(stick.x)).append(static_cast<char>(stick.y));
    return bytes;
}

} // namespace lc::race
