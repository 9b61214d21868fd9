#pragma once

#include "core/engine/run_summary.h"

#include <QJsonObject>
#include <QList>
#include <QPoint>
#include <QString>

#include <optional>

namespace lc {

/// What the player did on one tick. Each game says what its actions mean.
struct Input {
    int tick = 0;
    QString action;
    std::optional<QPoint> target;

    bool operator==(const Input&) const = default;
};

/// Timed inputs. With a level they decide a run completely.
struct Replay {
    QString mode;
    int rules = 1;
    QList<Input> inputs;
    std::optional<int> endTick;

    /// Where playing stops unless the run ends first.
    int lastTick() const { return std::max(inputs.isEmpty() ? 0 : inputs.last().tick, endTick.value_or(0)); }

    bool operator==(const Replay&) const = default;
};

/// How a run stands, in the terms that all games share.
struct RunResult {
    Outcome outcome = Outcome::Playing;
    int tick = 0;
    int score = 0;
    /// Decides between equal scores.
    int elapsedTicks = 0;
    /// The score before it is clamped or multiplied. Medals go by it.
    int merit = 0;
    /// Where the player is.
    QPoint cell;
    /// The game's own figures, such as `moves` and `coins`.
    QJsonObject figures;

    bool won() const { return outcome == Outcome::Won; }
    bool operator==(const RunResult&) const = default;
};

} // namespace lc
