#include "ui/audio/chiptune/chiptune.h"

#include <algorithm>

namespace lc {
namespace {

template <typename Enum, typename Names>
std::optional<Enum> enumeratorNamed(const Names& names, std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

} // namespace

std::optional<Sound> soundNamed(std::string_view name) {
    static constexpr std::array names{
        "step",         "bump",   "coin",  "teleport", "explosion", "win",        "countdown",  "go",
        "paint",        "medal",  "jump",  "airJump",  "stomp",     "powerUp",    "strike",     "hurt",
        "heal",         "defeat", "push",  "iceSlide", "beltRide",  "crateSlide", "crateFall",  "crateExplosion",
        "targetFilled", "key",    "door",  "collapse", "switch",    "gatesOpen",  "gatesClose", "coinDoorsOpen",
        "exitOpen",     "beam",   "fall",  "wake",     "spring",    "crumble",    "shot",       "checkpoint",
        "climb",        "trap",   "chest", "shrine",   "undo",      "redo"};
    static_assert(names.size() == allSounds.size());
    return enumeratorNamed<Sound>(names, name);
}

std::optional<Tune> tuneNamed(std::string_view name) {
    static constexpr std::array names{"none", "menu", "play", "forest", "frost", "ember", "candy"};
    return enumeratorNamed<Tune>(names, name);
}

} // namespace lc
