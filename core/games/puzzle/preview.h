#pragma once

#include "core/level/level_preview.h"

namespace lc::puzzle {

class PuzzlePreview final : public LevelPreview {
public:
    using LevelPreview::LevelPreview;

    QList<QLine> patrols(const Level& level) const override;
    QList<Mover> moversAt(const Level& level, int tick) const override;
    std::optional<RunSnapshot> snapshotOf(const Level& level, const Replay& replay, int tick) const override;
};

} // namespace lc::puzzle
