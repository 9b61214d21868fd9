#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"

/// One HTML file that plays a level or a pack. Its script and style are in resources/player.
namespace lc::formats {

/// One level with no name or details of a pack is a page of that level alone. A draft is refused.
Result<QByteArray> playablePage(const Pack& pack, const WriteOptions& options);

/// Asks the game's own judge, so that the page needs no rule for medals.
MedalMerits medalMeritsOf(const GameRules& rules, const RunResult& par);

bool isOurPage(const QString& text);
/// One of ours that plays links, and holds no level.
bool isSitePage(const QString& text);
/// Takes the levels out of the text. Nothing in the page is run.
Result<ReadContents> readPage(const QString& text, ReadBudget& budget);

} // namespace lc::formats
