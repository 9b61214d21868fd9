#pragma once

#include "core/formats/parsing/read_result.h"

/// A grid that was saved or pasted from a spreadsheet: a tile's name or a plan's character in each cell.
namespace lc::formats {

bool isSpreadsheet(QStringView text, const TileMeanings& meanings);
/// Grids with titles between them make a pack. One with a fault is listed as unread.
Result<ReadContents> readSpreadsheet(QStringView text, const TileMeanings& meanings);

} // namespace lc::formats
