#pragma once

#include "core/engine/plain_value.h"
#include "core/games/dungeon/rules/known_map.h"

namespace lc::wasm {

/// What a page draws of a dungeon's run, and where its hero walks. It gives away nothing that lies under the fog.
class DungeonView {
public:
    /// Call after every turn, since it lifts the fog. With `left`, `top`, `right` and `bottom` it gives those cells.
    /// With `x` and `y`, or `explores`, it gives the next `step` of the walk there, or to the next item or fog.
    void write(const dungeon::Run& run, const PlainValue& request, StateWriter& writer);

private:
    std::optional<dungeon::KnownMap> m_known;
};

} // namespace lc::wasm
