#include "core/formats/parsing/level_fields.h"

#include "core/formats/parsing/messages.h"
#include "core/level/limits.h"
#include "core/level/rules_adapter.h"
#include "core/level/theme.h"

namespace lc::formats {
namespace {

Difficulty takeDifficulty(Fields& fields, Difficulty fallback) {
    const QString typed = folded(fields.text("difficulty").value_or(QString()));
    const std::optional<Difficulty> difficulty = difficultyFromId(typed);
    if (!difficulty && !typed.isEmpty()) {
        fields.fail(
            {FormatStrings::tr("“%1” is not a difficulty. Use easy, medium, hard or custom.").arg(excerpt(typed))});
    }
    return difficulty.value_or(fallback);
}

void takeSide(Fields& fields, const QString& key, int actual, QStringList& warnings) {
    const QJsonValue given = fields.take(key);
    if (!given.isUndefined() && looseInteger(given) != actual) {
        warnings.append(FormatStrings::tr("“%1” is %2, but that of the grid is %3. The grid holds.")
                            .arg(key, excerptOfValue(given), QString::number(actual)));
    }
}

} // namespace

Result<Ruleset> takeRulesOf(const Game& game, Fields& fields) {
    const int rules = fields.integer("rules", 1).value_or(1);
    if (!fields.status())
        return fields.status().error();
    if (rules > game.rules->newestVersion())
        return newerRulesError(game, rules);
    return Ruleset{&game, rules};
}

Result<Level> finishLevel(const Ruleset& ruleset, Grid grid, Fields& fields, QStringList& warnings) {
    const Game& game = *ruleset.game;
    if (const int count = game.schema->movingThings(grid); count > limits::maxMovingThings) {
        return Error{FormatStrings::tr("The level has %n moving thing(s), over the limit of %1.", nullptr, count)
                         .arg(limits::maxMovingThings)};
    }
    const int rules = game.schema->rulesNeeded(grid);
    Level level{.mode = game.id, .rules = rules, .grid = std::move(grid)};
    level.name = fields.text("name", limits::maxNameLength).value_or(importedLevelName);
    level.description = fields.text("description", limits::maxDescriptionLength).value_or(QString());
    level.difficulty = takeDifficulty(fields, game.schema->difficultyOfSize(level.grid.size()));
    QJsonObject given;
    for (const QString& key : game.schema->keys())
        given.insert(key, fields.take(key));
    const Result<QJsonObject> own = game.schema->readKeys(given, level.grid, warnings);
    if (!own)
        return own.error();
    level.properties = *own;
    takeSide(fields, "width", level.grid.width(), warnings);
    takeSide(fields, "height", level.grid.height(), warnings);
    warnings += fields.likelyTypos();

    const QJsonValue id = fields.take("id");
    const QJsonValue createdAt = fields.take("createdAt");
    const std::optional<double> milliseconds = createdAt.isString() ? looseNumber(createdAt) : std::nullopt;
    level.extras = fields.rest();
    level.extras.insert("id", id);
    level.extras.insert("createdAt", milliseconds ? *milliseconds : createdAt);
    // A code or a map may hold a key such as “grid” beside its tiles, and no format could write that.
    level.extras = extrasWithoutFormatKeys(game, level);
    if (!fields.status())
        return fields.status().error();
    if (const QString fault = themeFault(themeOf(level)); !fault.isEmpty())
        return Error{fault};
    return level;
}

QJsonObject extrasWithoutFormatKeys(const Game& game, const Level& level) {
    Fields extras(level.extras);
    const QStringList ours{"version", "mode", "rules", "name", "description", "difficulty", "width", "height", "grid"};
    for (const QString& key : ours + level.properties.keys() + game.schema->keys())
        extras.take(key);
    return extras.rest();
}

} // namespace lc::formats
