#pragma once

// The C interface of the rules' WebAssembly module; docs/wasm.md describes it. An instance holds one level and one run.
//
// A host parses JSON itself, passes the value with lc_add, and calls a command. Each command uses up the value, leaves
// a JSON object for lc_reply, and returns 0 or a RulesError::Code. Nothing that a host passes can make it trap.

#include "app/wasm/export.h"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

/// Room for the UTF-8 of the next text or key, or null if that is too long.
char* LC_EXPORT(lc_text_buffer)(int bytes);
/// One token of the value, in the order of its JSON: a PlainValueBuilder::Token, with its number if it has one.
void LC_EXPORT(lc_add)(int token, double number);

/// Takes a level and starts a run. Replies with what never changes in it.
int LC_EXPORT(lc_load_level)();
/// Starts the run again. This and the next two reply with the run's state.
int LC_EXPORT(lc_restart)();
/// Takes an input without its tick, such as ["R"], or null, and plays one tick.
int LC_EXPORT(lc_advance)();
/// Takes a replay and plays it from the start.
int LC_EXPORT(lc_play_replay)();
/// Plays one tick with no input. Replies with the summary alone, which is short on a board of any size.
int LC_EXPORT(lc_wait)();
/// As lc_advance, but replies with the summary and the events alone.
int LC_EXPORT(lc_step)();
/// Takes a request, such as the cells in view, and replies with what a page needs to show or steer the run there.
int LC_EXPORT(lc_view)();
/// Takes an input like lc_advance, and returns 0 if the next tick may carry it.
int LC_EXPORT(lc_check_input)();

/// Takes `{"sound": NAME}` or `{"tune": NAME}` with a `rate`, and needs no level. Returns how many samples it has made.
int LC_EXPORT(lc_render_sound)();
/// Mono, and good until the next sound.
const short* LC_EXPORT(lc_samples)();

/// Ends with a zero byte, and lasts until the next command.
const char* LC_EXPORT(lc_reply)();
}
// NOLINTEND(readability-identifier-naming)
