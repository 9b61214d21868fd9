#include "core/formats/json/replay_json.h"

#include "core/formats/json/level_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "core/level/limits.h"

namespace lc::formats {
namespace {

constexpr int replayVersion = 1;

std::optional<Input> inputFromJson(const QJsonArray& parts) {
    if (parts.size() != 2 && parts.size() != 4)
        return std::nullopt;
    const std::optional<int> tick = looseInteger(parts[0]);
    if (!tick || *tick < 0 || !parts[1].isString())
        return std::nullopt;
    Input input{.tick = *tick, .action = parts[1].toString().trimmed().toUpper()};
    if (parts.size() == 2)
        return input;
    const std::optional<int> x = looseInteger(parts[2]);
    const std::optional<int> y = looseInteger(parts[3]);
    if (!x || !y)
        return std::nullopt;
    input.target = QPoint(*x, *y);
    return input;
}

QByteArray inputText(const Input& input) {
    QByteArrayList parts{QByteArray::number(input.tick), compactJson(input.action)};
    if (input.target)
        parts << QByteArray::number(input.target->x()) << QByteArray::number(input.target->y());
    return '[' + parts.join(", ") + ']';
}

Replay withRulesOfLevel(Replay replay, const Level& level) {
    replay.rules = level.rules;
    return replay;
}

/// A game without levels has replays too.
Result<Ruleset> takeReplayRuleset(Fields& fields) {
    const Game* game = findGame(folded(Fields(fields).take("mode").toString()));
    if (!game || game->hasLevels())
        return takeRuleset(fields);
    fields.take("mode");
    const int rules = fields.integer("rules", 1).value_or(1);
    return rules == 1 ? Result(Ruleset{game}) : newerVersion(rules, 1);
}

} // namespace

QString playerNameOf(const QString& given) {
    QString name = given.simplified();
    name.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return leftCharacters(name, limits::maxPlayerNameLength);
}

Result<Replay> takeReplay(Fields& fields) {
    fields.checkVersion(replayVersion);
    const Result<Ruleset> ruleset = takeReplayRuleset(fields);
    if (!ruleset)
        return ruleset.error();
    if (!fields.has("inputs"))
        return Error{FormatStrings::tr("The replay has no “inputs”.")};

    Replay replay{.mode = ruleset->game->id, .rules = ruleset->rules, .endTick = fields.integer("endTick")};
    int highestTick = replay.endTick.value_or(0);
    for (const QJsonArray inputs = fields.list("inputs"); const auto& value : inputs) {
        const std::optional<Input> input = inputFromJson(value.toArray());
        if (!input) {
            return Error{FormatStrings::tr("Input %1 must be [tick, action] or [tick, action, x, y], but is “%2”.")
                             .arg(QString::number(replay.inputs.size() + 1), excerptOfValue(value))};
        }
        highestTick = std::max(highestTick, input->tick);
        replay.inputs.append(*input);
    }
    if (!fields.status())
        return fields.status().error();
    if (highestTick > ruleset->game->maxReplayTicks()) {
        return Error{FormatStrings::tr("The replay runs to tick %1, past the limit of %n hour(s), which is tick %2.",
                                       nullptr, limits::maxReplaySeconds / 3600)
                         .arg(highestTick)
                         .arg(ruleset->game->maxReplayTicks())};
    }
    return replay;
}

Result<ReadContents> readReplay(const QJsonObject& object) {
    Fields fields(object);
    const bool statesRules = fields.has("rules");
    const Result<Replay> replay = takeReplay(fields);
    if (!replay)
        return replay.error();
    ReadContents reading{.replay = *replay, .fitReplay = statesRules ? nullptr : withRulesOfLevel};
    if (const QString player = fields.take("player").toString(); !player.isEmpty())
        reading.sharedRun = {.player = playerNameOf(player), .usedUndo = fields.take("usedUndo").toBool()};
    if (fields.has("level")) {
        const QJsonValue given = fields.take("level");
        if (!given.isObject())
            return Error{FormatStrings::tr("The “level” of a replay must be level JSON. Convert it first.")};
        const Result<Level> level = levelFromAnyJson(given.toObject(), reading.warnings);
        if (!level)
            return level.error();
        reading.levels.append(*level);
        if (const BoardRules* rules = boardRulesOf(given.toObject()))
            reading.boards.insert(0, rules->plainBoard(given.toObject()));
        reading.replay = reading.replayOn(*level);
    }
    reading.warnings += fields.likelyTypos();
    return reading;
}

} // namespace lc::formats

QByteArray lc::replayJson(const Replay& replay, const std::optional<Level>& level) {
    using namespace formats;
    JsonObjectWriter object;
    object.add("format", replayFormat);
    object.add("version", replayVersion);
    object.add("mode", replay.mode);
    object.add("rules", replay.rules);
    QByteArrayList inputs;
    for (const Input& input : replay.inputs)
        inputs.append(inputText(input));
    object.addJson("inputs", '[' + inputs.join(", ") + ']');
    if (replay.endTick)
        object.add("endTick", *replay.endTick);
    if (level)
        object.addJson("level", levelText(*level));
    return object.text() + '\n';
}
