#pragma once

#include "core/level/replay.h"

#include <QDateTime>

namespace lc {

/// A stored club, for lists.
struct ClubEntry {
    qint64 id = 0;
    QString name;
    QString code;
    QDateTime startedAt;
    /// When it was last hosted, or a run last arrived.
    QDateTime usedAt;
    int levels = 0;
    int guests = 0;
    int runs = 0;
    int handIns = 0;

    bool operator==(const ClubEntry&) const = default;
};

/// A guest's run, as the rules played it.
struct ClubRun {
    qint64 id = 0;
    qint64 guestId = 0;
    QString nickname;
    QString hero;
    QString levelId;
    /// 0 unless it counts in a round.
    qint64 roundId = 0;
    QDateTime playedAt;
    /// `Playing` for one that was given up.
    Outcome outcome = Outcome::Playing;
    /// False if a move was taken back on a level with hidden tiles. Such a win is on no board.
    bool isRanked = true;
    int score = 0;
    int elapsedTicks = 0;
    /// Where it ended.
    QPoint cell;
    /// Left empty in lists.
    Replay replay;

    bool operator==(const ClubRun&) const = default;
};

} // namespace lc
