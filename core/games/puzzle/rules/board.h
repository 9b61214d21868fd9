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
    /// The cell's tile without the hero, a crate or a danger.
    Tile fixedTileAt(int cell) const;
    /// Whether the hero can stand there alive, unless a door or the like is shut.
    bool isWalkable(int cell) const {
        return behaviourOf(at(cell)).solid != Solid::Always && !behaviourOf(at(cell)).isDeadly;
    }
    /// What a step that way adds to a cell.
    int offsetOf(Point direction) const { return direction.y() * stride() + direction.x(); }

    /// The first start in reading order, or -1.
    int start() const { return m_start; }
    const std::vector<int>& exits() const { return m_exits; }
    const std::vector<int>& coins() const { return m_coins; }
    const std::vector<int>& vents() const { return m_vents; }
    const std::vector<int>& targets() const { return m_targets; }
    bool hasCoinDoors() const { return m_hasCoinDoors; }
    const std::vector<int>& lasers() const { return m_lasers; }
    /// Where the crates and the dangers stand at tick 0.
    const std::vector<int>& crates() const { return m_crates; }
    const std::vector<int>& dangers() const { return m_dangers; }
    /// What the first step of the patrol on that cell adds to it; 0 for a chaser.
    int headingOf(int danger) const { return offsetOf(behaviourOf(thingOf(at(danger))).direction); }
    /// A bit for each of `sides` on which a laser faces the cell, with no wall between them.
    unsigned beamSidesOf(int cell) const { return m_beamSides.empty() ? 0 : m_beamSides[cell]; }

    int rulesVersion() const { return rulesNeededBy(tileTable, tiles()); }
    Difficulty difficulty() const { return m_difficulty; }
    int preview() const { return m_preview; }
    int firstInputTick() const { return m_preview * ticksPerSecond; }

private:
    void findBeamPaths();

    int m_start = -1;
    std::vector<int> m_exits;
    std::vector<int> m_coins;
    std::vector<int> m_vents;
    std::vector<int> m_targets;
    std::vector<int> m_lasers;
    std::vector<int> m_crates;
    std::vector<int> m_dangers;
    std::vector<std::uint8_t> m_beamSides;
    bool m_hasCoinDoors = false;
    Difficulty m_difficulty;
    int m_preview;
};

} // namespace lc::puzzle
