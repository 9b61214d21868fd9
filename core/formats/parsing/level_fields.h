#pragma once

#include "core/formats/parsing/fields.h"
#include "core/level/game.h"

/// The keys that a level has beside its tiles. Every format reads them here, and so gets the same checks.
namespace lc::formats {

constexpr int levelVersion = 1;
/// For a level whose file gives no name. Not translated, so that a file converts to the same bytes everywhere.
constexpr auto importedLevelName = "Imported Level";

struct Ruleset {
    const Game* game = nullptr;
    int rules = 1;
};

/// Takes `rules`, and refuses rules that this version does not have.
Result<Ruleset> takeRulesOf(const Game& game, Fields& fields);
/// Makes a level of a grid and of all the keys that are left.
Result<Level> finishLevel(const Ruleset& ruleset, Grid grid, Fields& fields, QStringList& warnings);
/// The extras, without any that would be taken for a key of the format.
QJsonObject extrasWithoutFormatKeys(const Game& game, const Level& level);

} // namespace lc::formats
