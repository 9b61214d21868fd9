#pragma once

#include "core/level/level_schema.h"

#include <QLine>

namespace lc {

/// A run at one tick, as the editor draws it.
struct RunSnapshot {
    Grid grid;
    QList<Mover> movers;
};

/// What the editor shows of a level in motion, and where a play-test may start. The base class suits a game in which
/// only the player moves, from cell to cell.
class LevelPreview {
public:
    explicit LevelPreview(const LevelSchema& schema) : m_schema(schema) {}
    virtual ~LevelPreview() = default;

    virtual QList<QLine> patrols(const Level& /*level*/) const { return {}; }
    virtual QList<Mover> moversAt(const Level& /*level*/, int /*tick*/) const { return {}; }
    /// In place of `moversAt`, for a level in which the player's run changes the board or what moves on it.
    virtual std::optional<RunSnapshot> snapshotOf(const Level& /*level*/, const Replay& /*run*/, int /*tick*/) const {
        return std::nullopt;
    }
    /// The longest jumps from a place, each as a line of points in tiles.
    virtual QList<QList<QPointF>> reachFrom(const Level& /*level*/, QPointF /*place*/) const { return {}; }
    /// The level with its start moved to a place in tiles.
    virtual Result<Level> startingAt(const Level& level, QPointF place) const;

private:
    const LevelSchema& m_schema;
};

} // namespace lc
