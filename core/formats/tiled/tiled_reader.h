#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/parsing/read_result.h"

namespace lc::formats {

/// The visible tile layers of a Tiled map, the upper over the lower, with the map's properties as the keys.
Result<ReadContents> readTiledMap(const QJsonObject& object, const QString& folder, ReadBudget& budget);
Error tilesetInsteadOfMap();

} // namespace lc::formats
