#pragma once

#include <QString>

namespace lc {

/// As every game's clock shows it: "1:05".
inline QString minutesAndSeconds(int seconds) {
    return QString::asprintf("%d:%02d", seconds / 60, seconds % 60);
}

} // namespace lc
