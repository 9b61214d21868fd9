#include "app/cli/command.h"
#include "core/formats/writing.h"
#include "core/games/daily.h"
#include "core/games/games.h"
#include "core/games/maze/maze_file.h"
#include "core/level/limits.h"
#include "core/race/protocol.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace lc::cli {
namespace {

constexpr auto dailyKind = "daily";

QString generatorIds() {
    QStringList ids;
    for (const Game* game : levelGames()) {
        for (const GeneratorKind& kind : game->generator->kinds())
            ids.append(kind.id);
    }
    return (ids << maze::modeId << dailyKind).join(", ");
}

const Game* gameWithGenerator(const QString& id) {
    for (const Game* game : levelGames()) {
        for (const GeneratorKind& kind : game->generator->kinds()) {
            if (kind.id == id)
                return game;
        }
    }
    return nullptr;
}

Result<qint64> seedOf(const Arguments& arguments) {
    return arguments.has("seed") ? arguments.wholeNumber("seed", 0, std::numeric_limits<quint32>::max())
                                 : qint64{QRandomGenerator::global()->generate()};
}

Exit printRaceMaze(const Arguments& arguments) {
    if (arguments.has("difficulty") || arguments.has("date"))
        return fail(CliText::tr("A race maze takes only --size and --seed."));
    const Result<qint64> seed = seedOf(arguments);
    const Result<qint64> size = arguments.has("size") ? arguments.wholeNumber("size", maze::minSize, maze::maxSize)
                                                      : qint64{race::defaultMazeSize};
    if (!seed || !size)
        return fail(seed ? size.message() : seed.message());
    const maze::Maze carved(static_cast<int>(*size), static_cast<quint32>(*seed));
    if (arguments.wantsJson())
        printJson(maze::toJson(carved));
    else
        printBytes(maze::toJsonText(carved));
    return Exit::Done;
}

Result<Level> generateDaily(const Arguments& arguments) {
    if (arguments.has("seed") || arguments.has("difficulty") || arguments.has("size"))
        return Error{CliText::tr("The daily puzzle follows from the date alone, so it takes only --date.")};
    const QDate date = arguments.has("date") ? QDate::fromString(arguments.text("date"), "yyyy-MM-dd")
                                             : QDateTime::currentDateTimeUtc().date();
    return date.isValid() ? dailyLevel(defaultGame(), date)
                          : arguments.wrongValue("date", CliText::tr("a date as YYYY-MM-DD"));
}

Result<Level> generateSeeded(const Arguments& arguments) {
    GeneratorRequest request{.kind = arguments.operand(0)};
    const Game* game = gameWithGenerator(request.kind);
    if (!game)
        return Error{CliText::tr("“%1” is not a kind of level. Use one of %2.").arg(request.kind, generatorIds())};
    if (arguments.has("date"))
        return Error{CliText::tr("Only the daily puzzle takes --date.")};

    const Result<qint64> seed = seedOf(arguments);
    if (!seed)
        return seed.error();
    request.seed = static_cast<quint32>(*seed);
    if (arguments.has("size")) {
        const Result<qint64> side = arguments.wholeNumber("size", limits::minBoardSide, limits::maxBoardSide);
        if (!side)
            return side.error();
        request.size = QSize(static_cast<int>(*side), static_cast<int>(*side));
        request.difficulty = game->schema->difficultyOfSize(*request.size);
    }
    if (arguments.has("difficulty")) {
        const std::optional<Difficulty> difficulty = difficultyFromId(arguments.text("difficulty"));
        if (!difficulty)
            return arguments.wrongValue("difficulty", CliText::tr("easy, medium, hard or custom"));
        request.difficulty = *difficulty;
    }
    return game->generator->generate(request);
}

Exit runGenerate(const Arguments& arguments) {
    if (arguments.operand(0) == maze::modeId)
        return printRaceMaze(arguments);
    const Result<Level> level =
        arguments.operand(0) == dailyKind ? generateDaily(arguments) : generateSeeded(arguments);
    if (!level)
        return fail(level.message());
    if (arguments.wantsJson())
        printJson(QJsonDocument::fromJson(levelJson(*level)).object());
    else
        printBytes(levelJson(*level));
    return Exit::Done;
}

} // namespace

Command generateCommand() {
    return {"generate",
            {"KIND"},
            CliText::tr("Print a new level: %1.").arg(generatorIds()),
            {{"seed", CliText::tr("The same seed gives the same level. Random by default."), "N"},
             {"difficulty", CliText::tr("easy, medium, hard or custom. By default that of the size, or medium."), "D"},
             {"size", CliText::tr("The side of the board. By default that of the difficulty."), "N"},
             {"date", CliText::tr("The day of the daily puzzle. Today in UTC by default."), "YYYY-MM-DD"}},
            runGenerate};
}

} // namespace lc::cli
