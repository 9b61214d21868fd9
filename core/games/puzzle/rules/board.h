#pragma once

#include "core/engine/plain_level.h"
#include "core/engine/rules_error.h"
#include "core/engine/rules_limits.h"
#include "core/games/puzzle/rules/tiles.h"

namespace lc::puzzle {

constexpr auto modeId = "puzzle";
constexpr int ticksPerSecond = 20;
/// Dangers step on every multiple of this. A *phase* is the ticks from one step up to the next.
constexpr int ticksPerPhase = 9;
/// Ticks between inputs at a person's pace, five moves a second.
constexpr int humanPace = 4;
constexpr int lastPossibleTick = limits::maxReplaySeconds * ticksPerSecond;

constexpr auto previewKey = "bombPreviewSeconds";
/// In seconds.
constexpr int shortestPreview = 1;
constexpr int usualPreview = 3;
constexpr int longestPreview = 10;

/// Refuses a level that no reader has checked, unless a run of it can start.
std::optional<RulesError> checkPlainLevel(const PlainLevel& level);

/// A level laid out for the rules, inside a ring of wall. It never changes; a Run has the tiles as they are now.
class Board : public PaddedGrid {
public:
    explicit Board(const PlainLevel& level);

    const PaddedGrid& grid() const { return *this; }
    /// Whether the hero can stand there alive.
    bool isWalkable(int cell) const { return !behaviourOf(at(cell)).isSolid && !behaviourOf(at(cell)).isDeadly; }

    /// The first start in reading order, or -1.
    int start() const { return m_start; }
    const std::vector<int>& exits() const { return m_exits; }
    const std::vector<int>& coins() const { return m_coins; }
    const std::vector<int>& vents() const { return m_vents; }
    /// Where the dangers stand at tick 0.
    const std::vector<int>& dangers() const { return m_dangers; }
    /// What the first step of the danger on that cell adds to it.
    int headingOf(int danger) const {
        const Point patrol = behaviourOf(at(danger)).patrol;
        return patrol.y() * stride() + patrol.x();
    }

    int rulesVersion() const { return rulesNeededBy(tileTable, tiles()); }
    Difficulty difficulty() const { return m_difficulty; }
    int preview() const { return m_preview; }
    int firstInputTick() const { return m_preview * ticksPerSecond; }

private:
    int m_start = -1;
    std::vector<int> m_exits;
    std::vector<int> m_coins;
    std::vector<int> m_vents;
    std::vector<int> m_dangers;
    Difficulty m_difficulty;
    int m_preview;
};

} // namespace lc::puzzle
