#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/share_code/base64_reader.h"
#include "core/level/level.h"
#include "core/level/result.h"

/// The web app's share code: standard base64 of the level's JSON.
namespace lc::formats {

Result<QByteArray> webCode(const Level& level);
/// Whether the base64 is valid JSON of something else, such as a source map or a web token. The reader is then past it.
bool skipsOtherJson(Base64Reader& in);
/// Leaves the reader at the end of the code.
Result<Level> readWebCode(Base64Reader& in, ReadBudget& budget, QStringList& warnings);

} // namespace lc::formats
