#include "ui/shell/restart.h"

#include "ui/shell/save_controller.h"
#include "ui/shell/studio_window.h"

namespace lc {
namespace {

constexpr auto restartMark = "wantsRestart";

} // namespace

void closeForRestart(StudioWindow& window) {
    window.saveController().whenSafe([&window] { window.setProperty(restartMark, window.closeWithoutAsking()); });
}

bool isRestartWanted(const StudioWindow& window) {
    return window.property(restartMark).toBool();
}

} // namespace lc
