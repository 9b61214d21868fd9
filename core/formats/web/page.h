#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"

/// One HTML file that plays a level. Its script and style are in resources/player.
namespace lc::formats {

/// One level with no name or details of a pack is a page of that level alone. A draft is refused.
Result<QByteArray> playablePage(const Pack& pack, const WriteOptions& options);

bool isOurPage(const QString& text);
/// Takes the level out of the text. Nothing in the page is run.
Result<ReadContents> readPage(const QString& text, ReadBudget& budget);

} // namespace lc::formats
