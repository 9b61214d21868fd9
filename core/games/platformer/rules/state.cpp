#include "core/games/platformer/rules/state.h"

namespace lc::platformer {

std::optional<Keys> Keys::fromAction(std::string_view action) {
    const auto has = [&](char letter) { return action.find(letter) != std::string_view::npos; };
    const Keys keys{has('L'), has('R'), has('J'), has('U'), has('D')};
    return keys.action().size() == action.size() ? std::optional(keys) : std::nullopt;
}

std::string Keys::action() const {
    return std::string(left ? "L" : "") + (right ? "R" : "") + (jump ? "J" : "") + (up ? "U" : "") + (down ? "D" : "");
}

} // namespace lc::platformer
