#include "core/games/puzzle/rules/board.h"

namespace lc::puzzle {

std::optional<RulesError> checkPlainLevel(const PlainLevel& level) {
    if (level.keys.has(previewKey) && !level.keys[previewKey].isIntegerIn(shortestPreview, longestPreview))
        return RulesError{.code = RulesError::BadLevel, .key = previewKey};
    const std::vector<Tile>& tiles = level.grid.tiles();
    if (std::count_if(tiles.begin(), tiles.end(), [](Tile tile) { return thingOf(tile) == Start; }) != 1)
        return RulesError{RulesError::NoStart};
    return std::nullopt;
}

Board::Board(const PlainLevel& level)
    : PaddedGrid(level.grid, Wall), m_difficulty(level.difficulty),
      m_preview(static_cast<int>(
          std::clamp<std::int64_t>(level.keys[previewKey].integerOr(usualPreview), shortestPreview, longestPreview))) {
    for (int cell = 0; cell < cellCount(); ++cell) {
        const Tile thing = thingOf(at(cell));
        if (thing == Start && m_start < 0)
            m_start = cell;
        else if (thing == Coin)
            m_coins.push_back(cell);
        else if (thing == Crate)
            m_crates.push_back(cell);
        else if (isDanger(thing))
            m_dangers.push_back(cell);

        const Tile ground = groundOf(at(cell));
        if (ground == Exit)
            m_exits.push_back(cell);
        else if (ground == Vent)
            m_vents.push_back(cell);
        else if (ground == Target)
            m_targets.push_back(cell);
        else if (ground == CoinDoor)
            m_hasCoinDoors = true;
        else if (behaviourOf(ground).shines)
            m_lasers.push_back(cell);
    }
    findBeamPaths();
}

void Board::findBeamPaths() {
    if (m_lasers.empty())
        return;
    m_beamSides.resize(cellCount());
    const std::array<int, 4> steps = sides();
    for (const int laser : m_lasers) {
        const int step = offsetOf(behaviourOf(at(laser)).direction);
        const auto side = std::find(steps.begin(), steps.end(), -step) - steps.begin();
        for (int cell = laser + step; behaviourOf(at(cell)).solid != Solid::Always; cell += step)
            m_beamSides[cell] |= 1U << side;
    }
}

Tile Board::fixedTileAt(int cell) const {
    return isPickup(thingOf(at(cell))) ? at(cell) : groundOf(at(cell));
}

} // namespace lc::puzzle
