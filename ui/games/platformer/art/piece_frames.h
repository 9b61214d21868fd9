#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "ui/games/platformer/sprites/rest_frames.h"

namespace lc::platformer {

/// `frameAtRest` for a grid that may be being edited. The editor, pictures and play all ask here.
class PieceFrames {
public:
    explicit PieceFrames(std::shared_ptr<const CompiledLevel> compiled) : m_compiled(std::move(compiled)) {}

    int frameOf(const Grid& grid, QPoint cell, int step);
    /// The number of a portal's pair, from 1. It is 0 for one that leads nowhere.
    int pairOf(const Grid& grid, QPoint portal);

private:
    std::shared_ptr<const CompiledLevel> m_compiled;
    /// The grid whose portals were last listed.
    Grid m_listed;
    QList<QPoint> m_portals;
};

} // namespace lc::platformer
