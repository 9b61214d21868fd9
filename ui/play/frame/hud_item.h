#pragma once

#include <QString>

namespace lc {

/// One figure of the HUD.
struct HudItem {
    QString sprite;
    QString title;
    QString figures;

    bool operator==(const HudItem&) const = default;
};

} // namespace lc
