#pragma once

#include "core/formats/parsing/fields.h"
#include "core/formats/parsing/json_text.h"
#include "core/level/game.h"

/// Level JSON. The other formats hold the same keys, so they use these parts and get the same checks.
namespace lc::formats {

constexpr int levelVersion = 1;

struct Ruleset {
    const Game* game = nullptr;
    int rules = 1;
};

/// Takes `mode` and `rules`, and refuses a game or rules that this version does not have.
Result<Ruleset> takeRuleset(Fields& fields);
/// Takes `version` as well.
Result<Ruleset> takeLevelRuleset(Fields& fields);
/// Makes a level of a grid and of all the keys that are left.
Result<Level> finishLevel(const Ruleset& ruleset, Grid grid, Fields& fields, QStringList& warnings);
Result<Level> levelFromJson(const QJsonObject& object, QStringList& warnings);

/// The compact layout is that of the web app, which leaves out `version`, `mode` and `rules` where they are implied.
QByteArray levelText(const Level& level, Layout layout = Layout::Lines);
/// The extras, without any that would be taken for a key of the format.
QJsonObject harmlessExtras(const Level& level);

} // namespace lc::formats
