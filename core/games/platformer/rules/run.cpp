#include "core/games/platformer/rules/run.h"

#include "core/level/limits.h"

namespace lc::platformer {
namespace {

Status checkInputs(const Replay& replay) {
    int previous = 0;
    int number = 0;
    for (const Input& input : replay.inputs) {
        ++number;
        if (input.tick <= previous) {
            const QString message =
                number == 1 ? PlatformerText::tr("Input %1 is at tick %2, but the first tick is 1.")
                            : PlatformerText::tr("Input %1 is at tick %2, which is not after the input before it.");
            return Error{message.arg(number).arg(input.tick)};
        }
        if (!Keys::fromAction(input.action) || input.target) {
            return Error{
                PlatformerText::tr("Input %1, at tick %2, must hold only the keys L, R and J, each at most once.")
                    .arg(number)
                    .arg(input.tick)};
        }
        previous = input.tick;
    }
    if (replay.lastTick() > limits::maxReplaySeconds * ticksPerSecond)
        return Error{PlatformerText::tr("The replay is longer than the 2 hours that a run may last.")};
    return {};
}

} // namespace

Run::Run(std::shared_ptr<const CompiledLevel> compiled)
    : m_compiled(std::move(compiled)), m_state(firstState(*m_compiled, m_compiled->start().value_or(Box()))) {}

QList<Event> Run::advance(Keys keys) {
    QList<Event> events;
    step(*m_compiled, m_state, keys, &events);
    for (const Event& event : std::as_const(events)) {
        if (event.kind == Event::Collected)
            ++m_collected.at(m_compiled->collectibles()[event.detail].kind);
    }
    return events;
}

Box Run::monster(int index) const {
    const Box& home = m_compiled->monsterSpawns()[index].box;
    return home.moved(m_state.monsters[index].left - home.left, 0);
}

std::optional<int> Run::ticksLeft() const {
    const std::optional<int>& last = m_compiled->goal().lastTick;
    return last ? std::optional(std::max(0, *last - m_state.tick)) : std::nullopt;
}

int Run::score() const {
    return std::max(0, meritOf(m_state));
}

Keys keysAt(const Replay& replay, int tick) {
    const auto later = std::upper_bound(replay.inputs.begin(), replay.inputs.end(), tick,
                                        [](int now, const Input& input) { return now < input.tick; });
    return later == replay.inputs.begin() ? Keys() : Keys::fromAction((later - 1)->action).value_or(Keys());
}

void record(Replay& replay, int tick, Keys keys) {
    if (keys != keysAt(replay, tick))
        replay.inputs.append({tick, keys.action()});
    replay.endTick = tick;
}

Replay emptyReplay() {
    return {.mode = "platformer", .rules = 1};
}

Result<Run> playReplay(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& replay) {
    if (const Status legal = checkInputs(replay); !legal)
        return legal.error();
    Run run(compiled);
    Keys keys;
    for (auto next = replay.inputs.begin(); !run.isOver() && run.tick() < replay.lastTick();) {
        if (next != replay.inputs.end() && next->tick == run.tick() + 1)
            keys = Keys::fromAction((next++)->action).value_or(Keys());
        run.advance(keys);
    }
    return run;
}

} // namespace lc::platformer
