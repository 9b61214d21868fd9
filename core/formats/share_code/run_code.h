#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/parsing/read_result.h"

/// A run in one short word, which a page gives its player to pass on. docs/formats.md describes it.
namespace lc::formats {

bool holdsRunCode(const QString& text);
/// The first in the text. A share code beside it, as in a link, is its level.
Result<ReadContents> readRunCode(const QString& text, ReadBudget& budget);

} // namespace lc::formats
