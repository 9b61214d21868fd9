#pragma once

#include <QStringList>

namespace lc::platformer {

/// More than any game has. A search that finds as many stops.
constexpr int maxPlans = 1000;

/// The rows of each text plan in a text, with a shared indent dropped: bare, in Markdown fences, or among JavaScript in
/// backticks or as arrays of quoted rows. Nothing is run. A plan may still hold a few wrong characters.
QList<QStringList> findPlans(QStringView text);

} // namespace lc::platformer
