#pragma once

#include "core/club/room.h"

namespace lc::club {

/// A quoted cell that a spreadsheet shows as text, and neither runs as a formula nor turns into a number or a date.
QString csvText(QString text);
/// A row for each guest and level that they tried, and one for a guest who tried none. Removed guests are left out.
QByteArray resultsCsv(const Snapshot& club, const QMap<qint64, Member>& members);

} // namespace lc::club
