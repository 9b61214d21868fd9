#pragma once

#include "core/level/findings.h"
#include "core/level/level.h"
#include "core/level/replay.h"
#include "core/level/result.h"

namespace lc {

/// Plays a game's replays and judges their results.
class GameRules {
public:
    virtual ~GameRules() = default;

    /// The highest `rules` number that this program can play.
    virtual int newestVersion() const = 0;
    /// Whether the level has what a run needs, draft or not.
    virtual Status canStart(const Level& level) const = 0;
    /// Plays a replay by the real rules; an illegal one is an error.
    virtual Result<RunResult> play(const Level& level, const Replay& replay) const = 0;
    /// Where things stand at the end of a legal replay, for `replay --json`.
    virtual QJsonObject positionsAfter(const Level& /*level*/, const Replay& /*replay*/) const { return {}; }
    /// A result's own figures in a few words.
    virtual QString describe(const RunResult& result) const = 0;
    virtual Medal medal(const RunResult& result, const RunResult& par) const = 0;
    /// The names of the achievements that a legal replay earns.
    virtual QStringList badgesOf(const Level& /*level*/, const Replay& /*replay*/) const { return {}; }
};

} // namespace lc
