#include "core/level/theme.h"

#include <QCoreApplication>

namespace lc {

QString themeFault(const QJsonObject& theme) {
    const QJsonObject sprites = theme["sprites"].toObject();
    qsizetype bytes = 0;
    for (const auto& png : sprites)
        bytes += png.toString().size();
    if (sprites.size() > maxThemeSprites)
        return QCoreApplication::translate("Theme", "The theme is over the limit of %1 pictures.").arg(maxThemeSprites);
    if (bytes > maxThemeBytes)
        return QCoreApplication::translate("Theme", "The theme’s pictures are over the limit of %1 kB.")
            .arg(maxThemeBytes / 1000);
    return {};
}

} // namespace lc
