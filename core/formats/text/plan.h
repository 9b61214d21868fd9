#pragma once

#include "core/formats/reading.h"

/// Text plans: a platformer level of tiles alone, one character a tile.
namespace lc::formats {

std::optional<Tile> tileOfPlanCharacter(QChar character);
/// Several plans make a pack.
Result<Reading> readPlans(const QList<QStringList>& plans);

Result<QByteArray> planText(const Level& level);
/// What the level has and its plan would not, as a sentence; empty if nothing.
QString lostInPlan(const Level& level);

} // namespace lc::formats
