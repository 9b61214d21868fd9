#pragma once

#include "core/formats/parsing/game_formats.h"
#include "core/formats/parsing/json_text.h"
#include "core/formats/parsing/level_fields.h"

/// Level JSON. The other formats hold the same keys, so they use these parts and get the same checks.
namespace lc::formats {

/// Takes `mode` and `rules`, and refuses a game or rules that this version does not have.
Result<Ruleset> takeRuleset(Fields& fields);
/// Takes `version` as well.
Result<Ruleset> takeLevelRuleset(Fields& fields);
Result<Level> levelFromJson(const QJsonObject& object, QStringList& warnings);
/// The format of some game that the object is in, or null.
const JsonFormat* gameFormatOf(const Fields& object);
/// The rules of an object that is the board of a game without levels, or null.
const BoardRules* boardRulesOf(const QJsonObject& object);
/// Level JSON, or a game's own JSON format.
Result<Level> levelFromAnyJson(const QJsonObject& object, QStringList& warnings);

/// The compact layout is that of the web app, which leaves out `version`, `mode` and `rules` where they are implied.
QByteArray levelText(const Level& level, JsonStyle layout = JsonStyle::Lines);

} // namespace lc::formats
