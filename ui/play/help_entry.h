#pragma once

#include <QList>
#include <QString>

namespace lc {

/// One rule of a game, as How to Play shows it.
struct HelpEntry {
    QString sprite;
    QString title;
    QString text;
};

} // namespace lc
