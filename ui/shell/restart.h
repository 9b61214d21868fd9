#pragma once

namespace lc {

class StudioWindow;

/// Closes the window as Quit does, asking about unsaved work first. If it closes, `isRestartWanted` becomes true.
void closeForRestart(StudioWindow& window);
bool isRestartWanted(const StudioWindow& window);

} // namespace lc
