#include "app/wasm/rules_api.h"

#include "app/wasm/game_session.h"
#include "app/wasm/plain_value_builder.h"
#include "ui/audio/chiptune/chiptune.h"

namespace lc::wasm {
namespace {

struct Instance {
    PlainValueBuilder builder;
    std::unique_ptr<GameSession> session;
    std::string reply = "{}";
    Samples samples;
};

Instance& instance() {
    static Instance only;
    return only;
}

/// For developers and logs. A page or a server words the code for its users.
const char* messageOf(RulesError::Code code) {
    switch (code) {
    case RulesError::NewerRules:
        return "This needs a newer LevelCrafter.";
    case RulesError::UnknownGame:
        return "There is no such game.";
    case RulesError::BadLevel:
        return "The level is malformed or over a limit.";
    case RulesError::NoStart:
        return "The level needs exactly one start, with room for the player.";
    case RulesError::BadReplay:
        return "The replay is malformed or over a limit.";
    case RulesError::OtherGame:
        return "The replay is of another game than the level.";
    case RulesError::OtherRules:
        return "The replay has other rules than the level.";
    case RulesError::UnknownAction:
        return "The game has no such input.";
    case RulesError::InputTooEarly:
        return "The input comes before the run takes any.";
    case RulesError::InputOutOfOrder:
        return "The input does not follow the one before it.";
    case RulesError::IllegalMove:
        return "The move is not allowed here.";
    case RulesError::ReplayTooLong:
        return "The replay is longer than the limit of 2 hours.";
    }
    return "";
}

int refuse(const RulesError& error) {
    StateWriter writer;
    writer.number("code", error.code);
    writer.word("message", messageOf(error.code));
    writer.word("key", error.key);
    writer.number("input", error.input);
    writer.number("tick", error.tick);
    instance().reply = writer.text();
    return error.code;
}

enum class Reply { State, Summary, Events, View };

/// Gives `command` the session and the value, and replies with its error or else with the run.
template <typename Command>
int runCommand(Command command, Reply reply = Reply::State) {
    const std::optional<PlainValue> value = instance().builder.take();
    GameSession* const session = instance().session.get();
    if (!session)
        return refuse({RulesError::BadLevel});
    if (!value)
        return refuse({RulesError::BadReplay});
    if (const std::optional<RulesError> error = command(*session, *value))
        return refuse(*error);
    StateWriter writer;
    if (reply == Reply::State)
        session->writeState(writer);
    else if (reply == Reply::View)
        session->writeView(*value, writer);
    else
        session->writeSummary(writer);
    if (reply == Reply::Events)
        session->writeEvents(writer);
    instance().reply = writer.text();
    return 0;
}

} // namespace
} // namespace lc::wasm

using namespace lc;
using namespace lc::wasm;

char* lc_text_buffer(int bytes) {
    return instance().builder.textBuffer(bytes);
}

void lc_add(int token, double number) {
    instance().builder.add(token, number);
}

int lc_load_level() {
    instance().session.reset();
    const std::optional<PlainValue> level = instance().builder.take();
    if (!level)
        return refuse({RulesError::BadLevel});
    Checked<std::unique_ptr<GameSession>> session = openSession(*level);
    if (!session)
        return refuse(session.error());
    instance().session = std::move(*session);
    StateWriter writer;
    instance().session->writeSetup(writer);
    instance().reply = writer.text();
    return 0;
}

int lc_restart() {
    return runCommand([](GameSession& session, const PlainValue& /*value*/) {
        session.restart();
        return std::optional<RulesError>();
    });
}

int lc_advance() {
    return runCommand([](GameSession& session, const PlainValue& input) { return session.advance(input); });
}

int lc_play_replay() {
    return runCommand([](GameSession& session, const PlainValue& replay) { return session.playReplay(replay); });
}

int lc_wait() {
    return runCommand([](GameSession& session, const PlainValue& /*value*/) { return session.advance({}); },
                      Reply::Summary);
}

int lc_step() {
    return runCommand([](GameSession& session, const PlainValue& input) { return session.advance(input); },
                      Reply::Events);
}

int lc_view() {
    return runCommand([](GameSession& /*session*/, const PlainValue& /*value*/) { return std::optional<RulesError>(); },
                      Reply::View);
}

int lc_render_sound() {
    const PlainValue request = instance().builder.take().value_or(PlainValue());
    Samples& samples = instance().samples = {};
    if (!request["rate"].isIntegerIn(8000, 96'000))
        return 0;
    const auto rate = static_cast<int>(request["rate"].integerOr(0));
    if (const std::optional<Sound> sound = soundNamed(request["sound"].text))
        samples = render(*sound, rate);
    else if (const std::optional<Tune> tune = tuneNamed(request["tune"].text))
        samples = render(*tune, rate);
    return static_cast<int>(samples.size());
}

const short* lc_samples() {
    return instance().samples.data();
}

int lc_check_input() {
    return runCommand([](GameSession& session, const PlainValue& input) { return session.checkInput(input); });
}

const char* lc_reply() {
    return instance().reply.c_str();
}

#ifdef __wasm__
// The C++ library's own prints a message, for which the module would have to import a file system.
extern "C" void __cxa_pure_virtual() {
    __builtin_trap();
}
#endif
