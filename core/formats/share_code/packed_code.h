#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/share_code/base64_reader.h"
#include "core/level/level.h"
#include "core/level/result.h"

/// Our share code. docs/formats.md gives its layout, which must never change under this version.
namespace lc::formats {

constexpr int packedCodeVersion = 1;

/// The code of a level that has a board (board_levels.h) holds that board, and reads as such a level.
QByteArray packedCode(const Level& level);
/// The reader starts after the prefix, and is left at the end of the code.
Result<Level> readPackedCode(Base64Reader& in, ReadBudget& budget, QStringList& warnings);

} // namespace lc::formats
