#pragma once

#include "core/formats/parsing/fields.h"
#include "core/level/level.h"

/// Object levels: a platformer level of free objects, with no grid.
namespace lc::formats {

Result<Level> levelFromObjects(const QJsonObject& object, QStringList& warnings);

} // namespace lc::formats
