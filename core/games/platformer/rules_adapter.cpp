#include "core/games/platformer/rules_adapter.h"

#include <mutex>

namespace lc::platformer {
namespace {

QString messageOf(const RulesError& error, int rules) {
    const auto at = [&](const QString& text) { return text.arg(error.input).arg(error.tick); };
    switch (error.code) {
    case RulesError::InputTooEarly:
        return at(PlatformerStrings::tr("Input %1 is at tick %2, but the first tick is 1."));
    case RulesError::InputOutOfOrder:
        return at(PlatformerStrings::tr("Input %1 is at tick %2, which is not after the input before it."));
    case RulesError::UnknownAction:
        if (rules > 1)
            return at(PlatformerStrings::tr(
                "Input %1, at tick %2, must hold only the keys L, R, J, U and D, each at most once."));
        return at(
            PlatformerStrings::tr("Input %1, at tick %2, must hold only the keys L, R and J, each at most once."));
    case RulesError::ReplayTooLong:
        return PlatformerStrings::tr("The replay is longer than the 2 hours that a run may last.");
    default:
        return unwordedError(error).message;
    }
}

} // namespace

std::shared_ptr<const CompiledLevel> compiledOf(const Level& level) {
    struct Cached {
        Grid grid;
        QJsonObject keys;
        std::shared_ptr<const CompiledLevel> compiled;
    };
    constexpr qsizetype cacheSize = 3;
    static std::mutex mutex;
    static QList<Cached> recent;
    {
        const std::scoped_lock lock(mutex);
        for (const Cached& cached : std::as_const(recent)) {
            if (cached.grid == level.grid && cached.keys == level.properties)
                return cached.compiled;
        }
    }
    auto compiled = std::make_shared<const CompiledLevel>(plainLevel(level));
    const std::scoped_lock lock(mutex);
    recent.prepend({level.grid, level.properties, compiled});
    recent.resize(std::min(recent.size(), cacheSize));
    return compiled;
}

RunResult resultOf(const Run& run) {
    RunResult result = runResult(run.summary());
    result.figures.insert("x", inTiles(run.state().x));
    result.figures.insert("y", inTiles(run.state().y));
    return result;
}

Replay emptyReplay(const CompiledLevel& compiled) {
    return {.mode = modeId, .rules = compiled.rulesVersion()};
}

void record(Replay& replay, int tick, Keys keys) {
    const QString action = QString::fromStdString(keys.action());
    if (action != (replay.inputs.isEmpty() ? QString() : replay.inputs.constLast().action))
        replay.inputs.append({tick, action});
    replay.endTick = tick;
}

Result<Run> playReplay(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& replay) {
    const Checked<Timeline<Keys>> timeline = timelineOf(plainReplay(replay), compiled->rulesVersion());
    if (!timeline)
        return Error{messageOf(timeline.error(), compiled->rulesVersion())};
    return playTimeline(Run(compiled), *timeline);
}

ReplayCursor<Run> cursorOf(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& replay) {
    const Checked<Timeline<Keys>> timeline = timelineOf(plainReplay(replay), compiled->rulesVersion());
    return {Run(compiled), timeline ? *timeline : Timeline<Keys>(), 10 * ticksPerSecond};
}

} // namespace lc::platformer
