#include "core/engine/unchecked_replay.h"

namespace lc {

std::optional<RulesError> checkSameRules(const RulesId& level, const RulesId& replay, int newestVersion) {
    if (replay.game != level.game)
        return RulesError{RulesError::OtherGame};
    if (std::max(level.version, replay.version) > newestVersion)
        return RulesError{RulesError::NewerRules};
    if (replay.version != level.version)
        return RulesError{RulesError::OtherRules};
    return std::nullopt;
}

} // namespace lc
