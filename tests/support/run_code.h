#pragma once

#include "core/formats/share_code/code_frame.h"
#include "core/level/replay.h"

namespace lc::test {

/// A run code as docs/formats.md describes it. In the product, only a page writes one.
inline QByteArray runCode(const Replay& replay, const QString& id, const QString& player, bool usedUndo = false) {
    using formats::varint;
    const auto text = [](const QString& words) -> QByteArray { return varint(words.toUtf8().size()) + words.toUtf8(); };
    const auto signedNumber = [](int number) { return varint(number < 0 ? -2 * number - 1 : 2 * number); };
    QStringList actions;
    QByteArray steps;
    int tick = 0;
    for (const Input& input : replay.inputs) {
        if (!actions.contains(input.action))
            actions.append(input.action);
        steps += varint(input.tick - tick) + varint(2 * actions.indexOf(input.action) + (input.target ? 1 : 0));
        if (input.target)
            steps += signedNumber(input.target->x()) + signedNumber(input.target->y());
        tick = input.tick;
    }
    return "LCR1-" +
           formats::framedCode(text(replay.mode) + varint(replay.rules) + text(id) + text(player) +
                               varint(usedUndo ? 1 : 0) + varint(replay.lastTick()) + text(actions.join(',')) + steps);
}

} // namespace lc::test
