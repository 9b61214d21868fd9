#include "core/games/platformer/rules/state.h"

namespace lc::platformer {

std::optional<Keys> Keys::fromAction(const QString& action) {
    const Keys keys{action.contains('L'), action.contains('R'), action.contains('J')};
    return keys.action().size() == action.size() ? std::optional(keys) : std::nullopt;
}

QString Keys::action() const {
    return QString(left ? "L" : "") + (right ? "R" : "") + (jump ? "J" : "");
}

} // namespace lc::platformer
