#pragma once

#include "core/formats/artwork.h"

namespace lc::formats {

/// What differs from one page to the next.
struct PageParts {
    QString title;
    /// Only their scripts and sprites go in.
    QList<const Game*> games;
    /// The folder of resources/player whose scripts start the page. Its styles and cards go in too.
    QString opener;
    /// More such folders, ahead of the opener. "editor" brings the solver's module with it.
    QStringList features;
    /// JSON: what the studio reads back, and what the opener needs besides.
    QByteArray levels = "null";
    QJsonObject settings;
    /// The built-in themes that it needs; without a list, all.
    std::optional<QStringList> themes;
    /// What the page may call, as sources of a Content-Security-Policy. With none, it can make no request.
    QStringList server;
};

/// The player as one file, with its art, words and module.
QByteArray filledPage(const PageParts& parts, const Artwork& artwork);

} // namespace lc::formats
