#pragma once

#include "core/level/level_preview.h"

namespace lc::dungeon {

class DungeonPreview final : public LevelPreview {
public:
    using LevelPreview::LevelPreview;

    /// With doors opened, blocks changed over and stalkers moved, so that the run walks through none of them.
    std::optional<RunSnapshot> snapshotOf(const Level& level, const Replay& replay, int tick) const override;
};

} // namespace lc::dungeon
