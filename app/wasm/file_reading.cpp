#include "app/wasm/file_reading.h"

#include "core/games/puzzle/rules/board.h"

#include <limits>

namespace lc::wasm {
namespace {

constexpr int newestFileVersion = 1;
constexpr int largestInt = std::numeric_limits<int>::max();

int intOf(const PlainValue& value, int fallback = 0) {
    return static_cast<int>(value.integerOr(fallback));
}

} // namespace

Checked<RulesId> readRulesId(const PlainValue& file, RulesError::Code malformed) {
    if (file.kind != PlainValue::Object)
        return RulesError{malformed};
    if (file.has("mode") && file["mode"].kind != PlainValue::Text)
        return RulesError{.code = malformed, .key = "mode"};
    for (const char* key : {"version", "rules"}) {
        if (file.has(key) && !file[key].isIntegerIn(1, largestInt))
            return RulesError{.code = malformed, .key = key};
    }
    if (intOf(file["version"]) > newestFileVersion)
        return RulesError{.code = RulesError::NewerRules, .key = "version"};
    return RulesId{file.has("mode") ? file["mode"].text : puzzle::modeId, intOf(file["rules"], 1)};
}

std::optional<UncheckedInput> readAction(const PlainValue& parts, std::size_t first) {
    const std::vector<PlainValue>& items = parts.items;
    if (parts.kind != PlainValue::List || (items.size() != first + 1 && items.size() != first + 3) ||
        items[first].kind != PlainValue::Text)
        return std::nullopt;
    UncheckedInput input{.action = items[first].text};
    if (items.size() == first + 1)
        return input;
    if (!items[first + 1].isIntegerIn(-largestInt, largestInt) ||
        !items[first + 2].isIntegerIn(-largestInt, largestInt))
        return std::nullopt;
    input.target = Point(intOf(items[first + 1]), intOf(items[first + 2]));
    return input;
}

Checked<UncheckedReplay> readReplay(const PlainValue& file, int ticksPerSecond) {
    if (file["inputs"].kind != PlainValue::List)
        return RulesError{.code = RulesError::BadReplay, .key = "inputs"};
    if (file.has("endTick") && !file["endTick"].isIntegerIn(0, largestInt))
        return RulesError{.code = RulesError::BadReplay, .key = "endTick"};
    UncheckedReplay replay{.endTick = intOf(file["endTick"])};
    int highestTick = replay.endTick;
    for (const PlainValue& parts : file["inputs"].items) {
        std::optional<UncheckedInput> input = readAction(parts, 1);
        if (!input || !parts.items[0].isIntegerIn(0, largestInt))
            return RulesError{.input = static_cast<int>(replay.inputs.size()) + 1, .key = "inputs"};
        input->tick = intOf(parts.items[0]);
        highestTick = std::max(highestTick, input->tick);
        replay.inputs.push_back(std::move(*input));
    }
    if (highestTick > limits::maxReplaySeconds * ticksPerSecond)
        return RulesError{RulesError::ReplayTooLong};
    return replay;
}

Checked<PlainLevel> readLevelKeys(const PlainValue& file) {
    const auto named = std::find(difficultyIds.begin(), difficultyIds.end(), file["difficulty"].text);
    if (named == difficultyIds.end())
        return RulesError{.code = RulesError::BadLevel, .key = "difficulty"};
    PlainLevel level{.difficulty = allDifficulties[named - difficultyIds.begin()], .keys = {PlainValue::Object}};
    for (const PlainValue& member : file.items) {
        if (member.key != "grid")
            level.keys.items.push_back(member);
    }
    return level;
}

} // namespace lc::wasm
