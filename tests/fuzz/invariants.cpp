#include "tests/fuzz/invariants.h"

#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "core/level/limits.h"

namespace lc::fuzz {
namespace {

// The fuzzer does better with many small inputs than with a few thorough ones.
constexpr int mostCellsToTry = 4096;
constexpr int mostTicksToPlay = 1500;
constexpr int searchSteps = 200;

Status checkLimits(const Level& level) {
    const Game& game = gameOf(level);
    const QList<Tile>& tiles = level.grid.tiles();
    if (tiles.isEmpty() || std::max(level.grid.width(), level.grid.height()) > limits::maxBoardSide)
        return Error{"The board is empty or over the limit"};
    if (*std::max_element(tiles.begin(), tiles.end()) >= game.schema->tiles().size())
        return Error{"A tile is not in the palette"};
    if (characterCount(level.name) > limits::maxNameLength ||
        characterCount(level.description) > limits::maxDescriptionLength) {
        return Error{"A text is over its limit"};
    }
    if (level.rules < 1 || level.rules > game.rules->newestVersion())
        return Error{"The rules do not exist"};
    return {};
}

Status checkRoundTrip(Level level, Format format) {
    const Result<QByteArray> written = writeBytes(level, format);
    // Some formats hold only some games, and say so.
    if (!written)
        return format == Format::Json || format == Format::Code ? written.status() : Status();
    if (format == Format::Code) {
        level.extras.remove("id");
        level.extras.remove("createdAt");
    }
    const Result<ReadContents> again = readBytes(*written);
    if (again && again->levels == QList{level})
        return {};
    // A plan holds only tiles, and makes one of a free start.
    if (format == Format::Plan && again && writeBytes(again->levels.first(), format).valueOr({}) == *written)
        return {};
    // Sokoban's files hold a board with a name, and walls are added to one that has none.
    const bool isSokoban = format == Format::Xsb || format == Format::Slc;
    if (isSokoban && again && again->levelCount() == 1 &&
        (again->levels.first().grid == level.grid || !lostInWriting(level, format).isEmpty()))
        return {};
    return Error{QString("Written as %1, the level comes back as\n%2\nand not as\n%3")
                     .arg(formatKind(format).id, again ? QString(packJson({{}, again->levels})) : again.message(),
                          QString(levelJson(level)))};
}

Status checkSearch(const Level& level) {
    const Game& game = gameOf(level);
    for (const Problem& problem : game.schema->check(level)) {
        if (problem.code.isEmpty() || problem.message.isEmpty())
            return Error{"A problem has no code or no message"};
    }
    if (!game.rules->canStart(level))
        return {};
    Budget budget = Budget::ofSteps(searchSteps);
    const Solution solution = game.solver->decide(level, budget);
    if (solution.isWinnable() && !game.rules->play(level, solution.replay).valueOr({}).won())
        return Error{"The solver's replay does not win"};
    return {};
}

Status checkLevel(const Level& level) {
    if (const Status within = checkLimits(level); !within || level.grid.cellCount() > mostCellsToTry)
        return within;
    // Chosen by the level, so that a finding can be repeated.
    constexpr std::array formats{Format::Json, Format::Code, Format::WebCode, Format::Tmj, Format::Tmx,
                                 Format::Pack, Format::Plan, Format::Xsb,     Format::Slc};
    const Status same = checkRoundTrip(level, formats.at(qChecksum(levelJson(level)) % formats.size()));
    return same ? checkSearch(level) : same;
}

Status checkReplay(const Replay& replay, const QList<Level>& levels) {
    // A few characters of run lengths stand for a hundred thousand moves.
    if (replay.inputs.size() > mostTicksToPlay)
        return {};
    const Result<ReadContents> again = readBytes(replayJson(replay));
    if (!again || again->replay != replay)
        return Error{"The replay does not come back the same. " + again.message()};
    if (levels.isEmpty() || replay.lastTick() > mostTicksToPlay)
        return {};
    const Game& game = gameOf(levels.first());
    const Result<RunResult> result = game.rules->play(levels.first(), replay);
    if (!result)
        return result.message().isEmpty() ? Error{"An illegal replay is refused without a message"} : Status();
    if (game.rules->play(levels.first(), replay).valueOr({.tick = -1}) != *result)
        return Error{"The replay plays differently the second time"};
    return {};
}

} // namespace

FuzzResult tryReading(const QByteArray& bytes, const QString& folder) {
    const Result<ReadContents> reading =
        readBytes(bytes, {.folder = folder, .meanings = {{"&", "coin"}}, .allowsUnread = true});
    if (!reading)
        return reading.message().trimmed().isEmpty() ? FuzzResult(Error{"A refusal has no message"}) : false;
    for (const UnknownCharacter& unknown : reading->unknownCharacters) {
        if (reading->unread.isEmpty() || unknown.surroundings.value(unknown.cell.y()).value(unknown.cell.x()).isEmpty())
            return Error{"An unknown character is dropped, or is not where it is said to be"};
    }
    if (reading->levelCount() == 0 && !reading->replay)
        return Error{"The input is taken, and holds nothing"};
    for (const Level& level : reading->levels) {
        if (const Status kept = checkLevel(level); !kept)
            return kept.error();
    }
    for (const QString& solution : reading->solutions) {
        if (const Result<ReadContents> run = readText(solution); run && !run->replay)
            return Error{"A solution beside a board reads as something else"};
    }
    const Status kept = reading->replay ? checkReplay(*reading->replay, reading->levels) : Status();
    return kept ? FuzzResult(reading->unread.isEmpty()) : kept.error();
}

} // namespace lc::fuzz
