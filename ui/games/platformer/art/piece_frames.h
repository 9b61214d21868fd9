#pragma once

#include "core/games/platformer/rules_adapter.h"

namespace lc::platformer {

/// Which frame of its sprite a piece at rest shows: joined to its neighbours, standing on one, or tinted as its pair.
/// The editor, pictures and play all ask here.
class PieceFrames {
public:
    /// The frames of `platformer-spikes`.
    enum SpikeSide { OnFloor, OnCeiling, OnLeftWall, OnRightWall, OnNothing };

    /// Only the level's platforms and physics are used, so that the grid may be one that is being edited.
    explicit PieceFrames(std::shared_ptr<const CompiledLevel> compiled) : m_compiled(std::move(compiled)) {}

    /// `step` counts time. A belt moves a dot with each.
    int frameOf(const Grid& grid, QPoint cell, int step);
    /// The number of a portal's pair, from 1. It is 0 for one that leads nowhere.
    int pairOf(const Grid& grid, QPoint portal);

private:
    bool bearsSpikes(const Grid& grid, QPoint cell, QPoint towards) const;
    SpikeSide sideOfSpikes(const Grid& grid, QPoint cell) const;

    std::shared_ptr<const CompiledLevel> m_compiled;
    /// The grid whose portals were last listed.
    Grid m_listed;
    QList<QPoint> m_portals;
};

} // namespace lc::platformer
