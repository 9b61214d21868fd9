#pragma once

#include "core/games/maze/rules_adapter.h"
#include "core/race/protocol.h"

#include <variant>

/// What a client sends. The decoders are pure and take any bytes.
namespace lc::race {

struct Hello {
    QString name;
    QString avatar;
    QString token;
};
struct Start {};
struct ChooseSize {
    int size = defaultMazeSize;
};
struct Leave {};
/// One stick for each tick of movement.
struct Steps {
    /// The low 16 bits of the round.
    quint16 round = 0;
    QList<maze::Stick> sticks;
};

/// A Reason stands for a message that is refused.
using ClientMessage = std::variant<Reason, Hello, Start, ChooseSize, Leave, Steps>;

/// A Hello comes out with its name and avatar tidied.
ClientMessage decodeRequest(const QString& text);
ClientMessage decodeSteps(const QByteArray& bytes);

QString encode(const Hello& hello);
QString encode(Start);
QString encode(ChooseSize choice);
QString encode(Leave);
QByteArray encode(const Steps& steps);

} // namespace lc::race
