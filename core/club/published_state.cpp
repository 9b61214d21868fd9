#include "core/club/published_state.h"

namespace lc::club {

std::optional<Response> refusalOf(const Member* member) {
    if (member == nullptr)
        return refusal(401, "unknown-guest", "Join first, and send the token as “Authorization: Bearer TOKEN”.");
    if (member->guest.isRemoved)
        return refusal(403, "removed", "The host has removed this guest from the room.");
    return std::nullopt;
}

} // namespace lc::club
