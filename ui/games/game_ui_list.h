#pragma once

#include "ui/play/game_ui.h"

namespace lc {

/// One for each of `allGames()`, in the same order.
const GameUiList& allGameUis();

} // namespace lc
