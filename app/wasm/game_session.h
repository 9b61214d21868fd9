#pragma once

#include "core/engine/plain_value.h"
#include "core/engine/rules_error.h"
#include "core/engine/state_writer.h"

#include <memory>

namespace lc::wasm {

/// A level of any game and a run of it, driven by JSON values. An error leaves the run as it was.
class GameSession {
public:
    virtual ~GameSession() = default;

    virtual void restart() = 0;
    virtual std::optional<RulesError> checkInput(const PlainValue& input) const = 0;
    virtual std::optional<RulesError> advance(const PlainValue& input) = 0;
    virtual std::optional<RulesError> playReplay(const PlainValue& replay) = 0;
    virtual void writeSetup(StateWriter& writer) const = 0;
    virtual void writeState(StateWriter& writer) const = 0;
    virtual void writeSummary(StateWriter& writer) const = 0;
    virtual void writeEvents(StateWriter& writer) const = 0;
    /// What a page needs to show or steer the run. Each game says what its request holds.
    virtual void writeView(const PlainValue& request, StateWriter& writer) = 0;
};

Checked<std::unique_ptr<GameSession>> openSession(const PlainValue& level);

} // namespace lc::wasm
