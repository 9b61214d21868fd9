#pragma once

// The C interface of solver.wasm, which the browser's puzzle editor uses; docs/wasm.md describes it. An instance holds
// one board. A reply is JSON that ends with a zero byte, and lasts until the next call.

#include "app/wasm/export.h"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

/// Replies with the tiles' names by number, the palette, and the limits of the preview.
const char* LC_EXPORT(lc_describe_palette)();
/// Makes an empty board, and gives its tiles for the host to write and read, row by row. Null past the limits.
unsigned char* LC_EXPORT(lc_new_board)(int width, int height, int previewSeconds);
/// Paints a cell as the studio's brush does. With `takesOnlyThing`, it only takes the thing off the cell's floor.
void LC_EXPORT(lc_paint)(int x, int y, int tile, int takesOnlyThing);
/// Replies with the board's rules version, and what is wrong with it that needs no search.
const char* LC_EXPORT(lc_check_board)();
/// Replies with the studio's verdict.
const char* LC_EXPORT(lc_decide)();
/// After a verdict of winnable, replies with the studio's first par or its last, or else with that win again.
const char* LC_EXPORT(lc_find_par)(int isThorough);
}
// NOLINTEND(readability-identifier-naming)
