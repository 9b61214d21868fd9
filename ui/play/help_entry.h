#pragma once

#include <QList>
#include <QString>

namespace lc {

/// One rule of a game, as How to Play shows it.
struct HelpEntry {
    QString sprite;
    QString title;
    QString text;
    /// The tab that it is on, for a game with more rules than fit on one.
    QString page = {};
};

} // namespace lc
