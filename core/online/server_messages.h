#pragma once

#include <QStringList>

namespace lc::online {

/// The server speaks English. This puts those of its refusals that a player can meet into the language in use, and
/// leaves any other as it came.
QString translatedRefusal(const QString& english);
/// Those of our own functions, with %1 and so on for their numbers.
QStringList knownRefusals();

} // namespace lc::online
