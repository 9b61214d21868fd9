#pragma once

#include <QString>

namespace lc {

/// One figure of the HUD.
struct HudItem {
    QString sprite;
    QString title;
    QString figures;
    /// For a small count that its sprite explains: the title is only spoken.
    bool isCompact = false;

    bool operator==(const HudItem&) const = default;
};

} // namespace lc
