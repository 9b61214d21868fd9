#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"

/// One HTML file that plays a level. Its script and style are in resources/player.
namespace lc::formats {

/// A draft is refused with its problems.
Result<QByteArray> playablePage(const Level& level, const WriteOptions& options);

bool isOurPage(const QString& text);
/// Takes the level out of the text. Nothing in the page is run.
Result<ReadContents> readPage(const QString& text, ReadBudget& budget);

} // namespace lc::formats
