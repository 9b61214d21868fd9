#include "app/wasm/game_session.h"

#include "app/wasm/game_bindings.h"

namespace lc::wasm {
namespace {

/// `Binding` is one of those in game_bindings.h.
template <typename Binding>
class BoundSession final : public GameSession {
public:
    using Run = typename Binding::Run;

    explicit BoundSession(Binding binding) : m_binding(std::move(binding)), m_run(m_binding.start()) {}

    void restart() override {
        m_run = m_binding.start();
        m_events.clear();
    }

    std::optional<RulesError> checkInput(const PlainValue& input) const override {
        const auto action = actionOf(input);
        if (!action)
            return action.error();
        if (m_run.isOver() || !Binding::allows(m_run, *action))
            return RulesError{RulesError::IllegalMove};
        return std::nullopt;
    }

    std::optional<RulesError> advance(const PlainValue& input) override {
        const auto action = actionOf(input);
        if (!action)
            return action.error();
        if (m_run.tick() >= limits::maxReplaySeconds * Binding::ticksPerSecond)
            return RulesError{RulesError::ReplayTooLong};
        m_events = m_binding.advance(m_run, *action);
        return std::nullopt;
    }

    std::optional<RulesError> playReplay(const PlainValue& file) override {
        const Checked<RulesId> id = readRulesId(file, RulesError::BadReplay);
        if (!id)
            return id.error();
        if (const auto error = checkSameRules({Binding::id, m_binding.rulesVersion()}, *id, Binding::newestRules))
            return error;
        const Checked<UncheckedReplay> replay = readReplay(file, Binding::ticksPerSecond);
        const Checked<Run> run = replay ? m_binding.play(*replay) : replay.error();
        if (!run)
            return run.error();
        m_run = *run;
        m_events.clear();
        return std::nullopt;
    }

    void writeSetup(StateWriter& writer) const override {
        writer.word("mode", Binding::id);
        writer.number("rules", m_binding.rulesVersion());
        writer.number("ticksPerSecond", Binding::ticksPerSecond);
        writer.number("lastTick", limits::maxReplaySeconds * Binding::ticksPerSecond);
        m_binding.writeSetup(writer);
    }

    void writeState(StateWriter& writer) const override {
        m_run.writeState(writer);
        writeEvents(writer);
    }

    void writeView([[maybe_unused]] const PlainValue& request, [[maybe_unused]] StateWriter& writer) override {
        if constexpr (requires { m_binding.writeView(m_run, request, writer); })
            m_binding.writeView(m_run, request, writer);
    }

    void writeEvents(StateWriter& writer) const override {
        writer.list("events", m_events, [&](const TickEvent& event) { writer.item(event.name); });
        writer.list("eventCells", m_events, [&](const TickEvent& event) {
            if (const auto& cells = event.cells)
                writer.item({cells->first.x(), cells->first.y(), cells->second.x(), cells->second.y()});
        });
    }

    void writeSummary(StateWriter& writer) const override {
        // A run with no score, and so no summary, has a state that is as short.
        if constexpr (requires { m_run.summary(); })
            writer.summary(m_run.summary());
        else
            m_run.writeState(writer);
    }

private:
    Checked<typename Run::Action> actionOf(const PlainValue& parts) const {
        if (parts.isNull())
            return typename Run::Action();
        const std::optional<UncheckedInput> input = readAction(parts, 0);
        if (const auto action = input ? m_binding.actionOf(*input) : std::nullopt)
            return typename Run::Action(*action);
        return RulesError{RulesError::UnknownAction};
    }

    Binding m_binding;
    Run m_run;
    TickEvents m_events;
};

template <typename Binding>
Checked<std::unique_ptr<GameSession>> open(const PlainValue& level, int rules) {
    if (rules > Binding::newestRules)
        return RulesError{.code = RulesError::NewerRules, .key = "rules"};
    const Checked<Binding> binding = Binding::load(level);
    if (!binding)
        return binding.error();
    return std::unique_ptr<GameSession>(std::make_unique<BoundSession<Binding>>(*binding));
}

} // namespace

Checked<std::unique_ptr<GameSession>> openSession(const PlainValue& level) {
    const Checked<RulesId> id = readRulesId(level, RulesError::BadLevel);
    if (!id)
        return id.error();
    if (id->game == PuzzleBinding::id)
        return open<PuzzleBinding>(level, id->version);
    if (id->game == PlatformerBinding::id)
        return open<PlatformerBinding>(level, id->version);
    if (id->game == DungeonBinding::id)
        return open<DungeonBinding>(level, id->version);
    if (id->game == MazeBinding::id)
        return open<MazeBinding>(level, id->version);
    return RulesError{.code = RulesError::UnknownGame, .key = "mode"};
}

} // namespace lc::wasm
