#pragma once

#include "core/level/findings.h"

namespace lc {

struct CellChange {
    QPoint cell;
    Tile tile = emptyTile;

    bool operator==(const CellChange&) const = default;
};

/// A winning run, with its way over the board.
struct ShownRun {
    Replay replay;
    RunResult result;
    /// Moves, ticks or turns, as the game counts.
    int length = 0;
    /// True only when no run is proved to be shorter.
    bool isShortest = false;
    /// As in SolverReport: one of the two.
    QList<Waypoint> route;
    QList<QPointF> trail;
};

/// An edit, with a run that the rules have played to a win on the edited level.
struct Suggestion {
    /// The whole level after the edit, which may also change an object or a setting.
    Level level;
    QList<CellChange> cells;
    /// What to do, in a few words.
    QString title;
    ShownRun win;
    /// The cells of an object that it changes, before and after.
    QList<QPoint> places;
    /// As DifficultyEstimate::rating, where "Improve this" was asked for one.
    std::optional<int> rating;
};

/// A win that leaves out most of the level.
struct Shortcut {
    QString message;
    ShownRun win;
    /// The pieces that it never needs.
    QList<QPoint> skipped;
    /// Edits that close it.
    QList<Suggestion> remedies;
};

/// What is known so far about how to mend or improve a level. Each list has its best first.
struct Advice {
    Solution solution;
    /// The shortest win that is known.
    std::optional<ShownRun> shortest;
    /// For a level with no known win.
    QList<Suggestion> repairs;
    /// Pieces that play no part.
    QList<QPoint> idle;
    std::optional<Shortcut> shortcut;
    QList<Suggestion> harder;
    QList<Suggestion> easier;
    /// Places that the player can get to, and from which the level is proved lost.
    QList<QPoint> deadEnds;
    /// Whether every search ran to its end, so that more time would add nothing.
    bool isComplete = false;
};

/// What "Improve this" is asked for. One of `length` and `rating` is set.
struct ImproveRequest {
    std::optional<int> length;
    /// As DifficultyEstimate::rating.
    std::optional<int> rating;
    /// Cells that must stay as they are.
    QList<QPoint> locked;
    quint32 seed = 0;
};

/// How a run that is under way stands.
struct RunHint {
    /// Of the run as it stands. A winnable one's replay is the whole run: the inputs so far, then the rest.
    Solution solution;
    /// If it is lost: the last tick from which a win is known.
    std::optional<int> rewindTick;
};

} // namespace lc
