#include "app/cli/input.h"
#include "core/formats/json/level_json.h"
#include "core/games/games.h"

namespace lc::cli {
namespace {

QJsonObject resultJson(const RunResult& result, QJsonObject json) {
    const char* const notWon = result.outcome == Outcome::Died ? "died" : "playing";
    for (const QString& key : result.figures.keys())
        json.insert(key, result.figures[key]);
    json.insert("outcome", result.won() ? "won" : notWon);
    json.insert("tick", result.tick);
    json.insert("score", result.score);
    return json;
}

QString resultLine(const Game& game, const RunResult& result) {
    const QString tick = QString::number(result.tick);
    if (result.won())
        return CliStrings::tr("Won at tick %1 with score %2 (%3)")
            .arg(tick, QString::number(result.score), game.rules->describe(result));
    const QString line = result.outcome == Outcome::Died ? CliStrings::tr("Died at tick %1 (%2)")
                                                         : CliStrings::tr("Still playing at tick %1 (%2)");
    return line.arg(tick, game.rules->describe(result));
}

/// The replay that an input is, or else the solution that stands beside its level.
Result<Replay> replayIn(const ReadContents& input, const Level& level) {
    if (input.replay)
        return input.replayOn(level);
    if (input.solutions.isEmpty())
        return Error{CliStrings::tr("This is not a replay.")};
    // A file of solutions for a whole collection draws each board again.
    const auto own = std::find_if(input.solutions.keyBegin(), input.solutions.keyEnd(), [&](qsizetype place) {
        return input.levelCount() == 1 || input.levelAt(place).valueOr({}).grid == level.grid;
    });
    if (own == input.solutions.keyEnd())
        return Error{CliStrings::tr("None of its solutions is for this level.")};
    const Result<ReadContents> solution = readText(input.solutions[*own]);
    return solution ? Result(solution->replayOn(level)) : solution.error();
}

/// The place of the one level of several that a passed-on run was made on.
std::optional<qsizetype> placeOfRun(const ReadContents& levels, const ReadContents& run) {
    const QString revision =
        run.levels.size() == 1 ? revisionHash(run.levels.first()) : run.sharedRun.value_or(SharedRun()).revision;
    for (qsizetype place = 0; place < levels.levels.size() && !revision.isEmpty(); ++place) {
        if (revisionHash(levels.levels[place]).startsWith(revision))
            return place;
    }
    return std::nullopt;
}

Exit playOnBoard(const Arguments& arguments, const QJsonObject& board, const Replay& replay) {
    const Result<RunResult> result = formats::boardRulesOf(board)->play(board, replay);
    if (!result)
        return fail(aboutInput(arguments.operands().constLast(), result.message()));
    if (arguments.wantsJson())
        printJson(resultJson(*result, {}));
    else
        printLine((result->won() ? CliStrings::tr("Won at tick %1") : CliStrings::tr("Still playing at tick %1"))
                      .arg(result->tick));
    return Exit::Done;
}

Exit runReplay(const Arguments& arguments) {
    const QString levelPath = arguments.operands().constFirst();
    const QString replayPath = arguments.operands().constLast();
    const Result<ReadContents> levels =
        arguments.has("index") ? readLevelByIndex(arguments, levelPath) : readLevels(arguments, levelPath);
    const Result<ReadContents> run = !levels || replayPath == levelPath ? levels : readInput(arguments, replayPath);
    if (!run)
        return fail(run.message());
    const qsizetype place = run->replay ? placeOfRun(*levels, *run).value_or(-1) : -1;
    if (levels->levelCount() > 1 && place < 0 && (run->replay || !run->solutions.isEmpty()))
        return fail(aboutInput(levelPath, CliStrings::tr("There are several levels. Pick one with --index.")));
    const Level& level = levels->levels[std::max<qsizetype>(place, 0)];
    const Result<Replay> replay = replayIn(*run, level);
    if (!replay)
        return fail(aboutInput(replayPath, replay.message()));

    const bool namesLevel = run->levelCount() == 1 || (run->sharedRun && !run->sharedRun->revision.isEmpty());
    if (namesLevel && placeOfRun({.levels = {level}}, *run) != 0)
        warn(aboutInput(replayPath, CliStrings::tr("The replay was made on another board than the one given.")));
    if (const QJsonObject board = levels->boards.value(std::max<qsizetype>(place, 0)); board["mode"] == replay->mode)
        return playOnBoard(arguments, board, *replay);
    const Result<RunResult> result = gameOf(level).rules->play(level, *replay);
    if (!result)
        return fail(aboutInput(replayPath, result.message()));
    if (arguments.wantsJson())
        printJson(resultJson(*result, gameOf(level).rules->positionsAfter(level, *replay)));
    else
        printLine(resultLine(gameOf(level), *result));
    return Exit::Done;
}

} // namespace

Command replayCommand() {
    return {"replay",
            {"[LEVEL]", "REPLAY"},
            CliStrings::tr("Play a replay by the rules and give its result."),
            {indexOption(), tileOption()},
            runReplay};
}

} // namespace lc::cli
