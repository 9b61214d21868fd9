#pragma once

#include "core/formats/artwork.h"

namespace lc::formats {

/// What differs from one page to the next.
struct PageParts {
    QString title;
    /// Only their scripts and sprites go in.
    QList<const Game*> games;
    /// The folder of resources/player whose scripts start the page.
    QString opener;
    /// JSON: what the studio reads back, and what the opener needs besides.
    QByteArray levels = "null";
    QJsonObject settings;
    /// The built-in themes that it needs; without a list, all.
    std::optional<QStringList> themes;
    /// The one origin that the page may call, if any.
    QString server;
};

/// The player as one file, with its art, words and module.
QByteArray filledPage(const PageParts& parts, const Artwork& artwork);

} // namespace lc::formats
