#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/parsing/read_result.h"

namespace lc::formats {

bool holdsShareCode(const QString& text);
/// Every code of either kind in the text, whatever is written around them.
Result<ReadContents> readShareCodes(const QString& text, ReadBudget& budget);

} // namespace lc::formats
