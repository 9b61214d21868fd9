#include "app/cli/command.h"
#include "core/formats/parsing/game_formats.h"
#include "core/formats/writing.h"
#include "core/games/daily.h"
#include "core/games/games.h"
#include "core/level/limits.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace lc::cli {
namespace {

constexpr auto dailyKind = "daily";

/// `daily` alone is the level of the game that is offered first.
QString dailyKindOf(const Game& game) {
    return &game == &defaultGame() ? dailyKind : dailyKind + ('-' + game.id);
}

QString generatorIds() {
    QStringList ids;
    QStringList dailies;
    for (const Game* game : allGames()) {
        for (const GeneratorKind& kind : game->hasLevels() ? game->generator->kinds() : QList<GeneratorKind>())
            ids.append(kind.id);
        if (game->traits.formats.boardFiles)
            ids.append(game->id);
        if (game->traits.daily)
            dailies.append(dailyKindOf(*game));
    }
    return (ids + dailies).join(", ");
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

/// The ids of the mechanics, for each kind that has any.
QMap<QString, QStringList> mechanicsByKind() {
    QMap<QString, QStringList> ids;
    for (const Game* game : levelGames()) {
        for (const GeneratorKind& kind : game->generator->kinds()) {
            for (const GeneratorMechanic& mechanic : kind.mechanics)
                ids[kind.id].append(mechanic.id);
        }
    }
    return ids;
}

QString mechanicsHelp() {
    QStringList ids;
    for (const QStringList& ofKind : mechanicsByKind())
        ids += ofKind;
    return CliStrings::tr("What the level must need, with commas between: %1. By default the seed chooses.")
        .arg(ids.join(", "));
}

Result<qint64> seedOf(const Arguments& arguments) {
    return arguments.has("seed") ? arguments.wholeNumber("seed", 0, std::numeric_limits<quint32>::max())
                                 : qint64{QRandomGenerator::global()->generate()};
}

Result<QByteArray> generateBoardFile(const Game& game, const Arguments& arguments) {
    if (arguments.has("difficulty") || arguments.has("date"))
        return Error{CliStrings::tr("“%1” takes only --size and --seed.").arg(game.id)};
    const formats::BoardFileGenerator& generator = *game.traits.formats.boardFiles;
    const Result<qint64> seed = seedOf(arguments);
    const Result<qint64> size = arguments.has("size")
                                    ? arguments.wholeNumber("size", generator.minSize, generator.maxSize)
                                    : qint64{generator.usualSize};
    if (!seed || !size)
        return seed ? size.error() : seed.error();
    return generator.generate(static_cast<int>(*size), static_cast<quint32>(*seed));
}

Result<Level> generateDaily(const Game& game, const Arguments& arguments) {
    if (arguments.has("seed") || arguments.has("difficulty") || arguments.has("size"))
        return Error{CliStrings::tr("A daily level follows from the date alone, so it takes only --date.")};
    const QDate date = arguments.has("date") ? QDate::fromString(arguments.text("date"), "yyyy-MM-dd")
                                             : QDateTime::currentDateTimeUtc().date();
    return date.isValid() ? dailyLevel(game, date)
                          : arguments.wrongValue("date", CliStrings::tr("a date as YYYY-MM-DD"));
}

Result<Level> generateSeeded(const Arguments& arguments) {
    GeneratorRequest request{.kind = arguments.operand(0)};
    const Game* game = gameWithGenerator(request.kind);
    if (!game)
        return Error{CliStrings::tr("“%1” is not a kind of level. Use one of %2.").arg(request.kind, generatorIds())};
    if (arguments.has("date"))
        return Error{CliStrings::tr("Only a daily level takes --date.")};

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
            return arguments.wrongValue("difficulty", CliStrings::tr("easy, medium, hard or custom"));
        request.difficulty = *difficulty;
    }
    const QString mechanics = arguments.texts("mechanics").join(' ').toLower().replace(',', ' ');
    request.mechanics = mechanics.split(' ', Qt::SkipEmptyParts);
    return game->generator->generate(request);
}

Result<QByteArray> generateJson(const Arguments& arguments) {
    const auto jsonOf = [](const Result<Level>& level) { return level ? Result(levelJson(*level)) : level.error(); };
    const QString kind = arguments.operand(0);
    if (arguments.has("mechanics") && !mechanicsByKind().contains(kind))
        return Error{CliStrings::tr("Only “%1” takes --mechanics.").arg(mechanicsByKind().keys().join(", "))};
    for (const Game* game : allGames()) {
        if (game->traits.formats.boardFiles && kind == game->id)
            return generateBoardFile(*game, arguments);
        if (game->traits.daily && (kind == dailyKindOf(*game) || kind == dailyKind + ('-' + game->id)))
            return jsonOf(generateDaily(*game, arguments));
    }
    return jsonOf(generateSeeded(arguments));
}

Exit runGenerate(const Arguments& arguments) {
    const Result<QByteArray> json = generateJson(arguments);
    if (!json)
        return fail(json.message());
    if (arguments.wantsJson())
        printJson(QJsonDocument::fromJson(*json).object());
    else
        printBytes(*json);
    return Exit::Done;
}

} // namespace

Command generateCommand() {
    return {
        "generate",
        {"KIND"},
        CliStrings::tr("Print a new level: %1.").arg(generatorIds()),
        {{"seed", CliStrings::tr("The same seed gives the same level. Random by default."), "N"},
         {"difficulty", CliStrings::tr("easy, medium, hard or custom. By default that of the size, or medium."), "D"},
         {"size", CliStrings::tr("The side of the board. By default that of the difficulty."), "N"},
         {"mechanics", mechanicsHelp(), "LIST"},
         {"date", CliStrings::tr("The day of a daily level. Today in UTC by default."), "YYYY-MM-DD"}},
        runGenerate};
}

} // namespace lc::cli
