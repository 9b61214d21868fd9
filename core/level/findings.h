#pragma once

#include "core/engine/verdict.h"
#include "core/level/level.h"
#include "core/level/replay.h"

#include <QLine>
#include <QStringList>

namespace lc {

/// A broken rule, which makes a level a draft.
struct Problem {
    QString code;
    QString message;
    QList<QPoint> cells;

    bool operator==(const Problem&) const = default;
};

/// A solver's answer. "Winnable" always comes with a replay that the real rules have played to a win.
struct Solution {
    Verdict verdict = Verdict::Unknown;
    Replay replay;
    RunResult result;
    /// True only when no run is proved to do better.
    bool optimal = false;
    /// Why the level cannot be won, and the cells to look at.
    QString reason;
    QList<QPoint> cells;
    /// Lines in tiles that show the reason on the board, such as the longest jump over a gap.
    QList<QList<QPointF>> lines;

    bool isWinnable() const { return verdict == Verdict::Winnable; }
};

/// One place on a route that is drawn over the board.
struct Waypoint {
    QPoint cell;
    /// How long the player stands here beyond the usual pace.
    int waitTicks = 0;
    /// Reached by a jump, not by walking.
    bool jumped = false;
    /// The step here pushed something ahead.
    bool pushed = false;
};

/// How hard a level feels.
struct DifficultyEstimate {
    /// From 1 to 10.
    int rating = 1;
    Difficulty band = Difficulty::Easy;
    QStringList reasons;
};

/// What the solver can tell an author about a level that can be won.
struct SolverReport {
    /// The best run at a person's pace. Not winnable where only a faster run wins.
    Solution par;
    /// The way of par, or else of a faster run.
    QList<Waypoint> route;
    std::optional<DifficultyEstimate> estimate;
    QStringList warnings;
    /// In place of `route`, for a game that does not go from cell to cell: the player's centre in tiles, from tick 0.
    QList<QPointF> trail;
};

/// Places that the player can never get to.
struct Unreachable {
    QList<QPoint> cells;
    /// Those among them that hold something to collect.
    QList<QPoint> prizes;
};

/// Something that moves by itself, where it stands at some tick.
struct Mover {
    Tile tile = emptyTile;
    QPoint cell;
    /// From the cell's corner, in tiles, for what moves smoothly.
    QPointF offset;
};

/// The numbers are stored in the library.
enum class Medal { None = 0, Bronze = 1, Silver = 2, Gold = 3 };

} // namespace lc
