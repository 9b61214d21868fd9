#include "core/level/rules_adapter.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace lc {
namespace {

struct RulesStrings {
    Q_DECLARE_TR_FUNCTIONS(Rules)
};

} // namespace

PlainValue plainValue(const QJsonValue& value) {
    if (value.isDouble())
        return PlainValue::ofNumber(value.toDouble());
    if (value.isBool())
        return {.kind = PlainValue::Flag, .thousandths = value.toBool() ? 1 : 0};
    if (value.isString())
        return {.kind = PlainValue::Text, .text = value.toString().toStdString()};
    PlainValue plain;
    if (value.isArray()) {
        const QJsonArray items = value.toArray();
        plain.kind = PlainValue::List;
        plain.items.reserve(items.size());
        for (const auto& item : items)
            plain.items.push_back(plainValue(item));
    } else if (value.isObject()) {
        const QJsonObject members = value.toObject();
        plain.kind = PlainValue::Object;
        plain.items.reserve(members.size());
        for (auto member = members.begin(); member != members.end(); ++member)
            plain.items.emplace_back(plainValue(member.value())).key = member.key().toStdString();
    }
    return plain;
}

PlainGrid plainGrid(const Grid& grid) {
    const Tile* const tiles = grid.tiles().constData();
    return {grid.width(), grid.height(), {tiles, tiles + grid.cellCount()}};
}

PlainLevel plainLevel(const Level& level) {
    return {plainGrid(level.grid), level.difficulty, plainValue(level.properties)};
}

UncheckedInput plainInput(const Input& input) {
    return {input.tick, input.action.toStdString(), input.target ? std::optional(Point(*input.target)) : std::nullopt};
}

UncheckedReplay plainReplay(const Replay& replay) {
    UncheckedReplay plain{.endTick = replay.endTick.value_or(0)};
    plain.inputs.reserve(replay.inputs.size());
    for (const Input& input : replay.inputs)
        plain.inputs.push_back(plainInput(input));
    return plain;
}

RunResult runResult(const RunSummary& summary) {
    RunResult result{summary.outcome, summary.tick, summary.score, summary.elapsedTicks, summary.merit, summary.cell};
    for (const RunSummary::Figure& figure : summary.figures)
        result.figures.insert(QLatin1String(figure.name), figure.value);
    return result;
}

Error unwordedError(const RulesError& error) {
    return {RulesStrings::tr("The rules refuse input %1, with error %2.").arg(error.input).arg(error.code)};
}

Error newerRulesError(const Game& game, int rules) {
    return {RulesStrings::tr("This needs a newer LevelCrafter: it has rules %1, and this one has up to rules %2. "
                             "Update LevelCrafter to open it.")
                .arg(rules)
                .arg(game.rules->newestVersion())};
}

Status checkPlayable(const Game& game, const Level& level, const Replay& replay) {
    const std::optional<RulesError> error = checkSameRules(
        {game.id.toStdString(), level.rules}, {replay.mode.toStdString(), replay.rules}, game.rules->newestVersion());
    if (!error)
        return game.rules->canStart(level);
    if (error->code == RulesError::NewerRules)
        return newerRulesError(game, std::max(level.rules, replay.rules));
    if (error->code == RulesError::OtherGame) {
        return Error{RulesStrings::tr("The replay is of the game “%1”, but the level is of the game “%2”.")
                         .arg(replay.mode, game.id)};
    }
    return Error{
        RulesStrings::tr("The replay has rules %1, but the level has rules %2.").arg(replay.rules).arg(level.rules)};
}

} // namespace lc
