#include "app/cli/input.h"

#include "core/files/saving.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/tile_names.h"
#include "core/games/games.h"
#include "core/level/theme.h"

#include <QDir>

namespace lc::cli {
namespace {

QString inputName(const QString& path) {
    return path == standardStream ? CliStrings::tr("standard input") : path;
}

Result<QString> knownTileName(const QString& typed) {
    QStringList names;
    for (const Game* game : levelGames()) {
        if (const std::optional<Tile> tile = formats::tileByName(*game, typed))
            return game->schema->tiles()[*tile].id;
        names += formats::tileNamesOf(*game);
    }
    if (typed.contains('+'))
        return Error{"--tile: " + formats::TileNames(defaultGame()).find(typed).message()};
    return Error{CliStrings::tr("--tile: “%1” is not a tile. The nearest name is “%2”.")
                     .arg(formats::excerpt(typed), formats::nearestName(typed, names))};
}

Result<ReadContents> readStandardInput(ReadOptions options) {
    QFile input;
    if (!input.open(asBinary(stdin), QIODevice::ReadOnly))
        return Error{input.errorString()};
    const Result<QByteArray> bytes = boundedContents(input);
    options.folder = QDir::currentPath();
    return bytes ? readBytes(*bytes, options) : bytes.error();
}

/// Some of its levels may be unread.
Result<ReadContents> readWhatItCan(const Arguments& arguments, const QString& path) {
    const Result<TileMeanings> meanings = tileMeanings(arguments);
    if (!meanings)
        return meanings.error();
    const ReadOptions options{.meanings = *meanings, .allowsUnread = true};
    Result<ReadContents> reading = path == standardStream ? readStandardInput(options) : readFile(path, options);
    if (!reading)
        return Error{aboutInput(path, reading.message())};
    for (const QString& warning : std::as_const(reading->warnings))
        warn(aboutInput(path, warning));
    return reading;
}

Result<ReadContents> requiringLevel(Result<ReadContents> reading, const QString& path) {
    if (reading && reading->levelCount() == 0)
        return Error{aboutInput(path, CliStrings::tr("This is a replay without its level."))};
    return reading;
}

/// A further line that says how to name the unknown characters; empty if there are none.
QString tileAdvice(const ReadContents& reading) {
    QStringList options;
    for (const UnknownCharacter& unknown : reading.unknownCharacters)
        options.append(unknown.character == "'" ? QString("--tile \"'=TILE\"")
                                                : "--tile '" + unknown.character + "=TILE'");
    if (options.isEmpty())
        return {};
    const QStringList names = formats::tileNamesOf(*findLevelGame(reading.unknownCharacters.first().mode));
    return '\n' + CliStrings::tr("Say what each character stands for with %1, where TILE is one of %2.")
                      .arg(options.join(' '), names.join(", "));
}

} // namespace

QCommandLineOption tileOption() {
    return {"tile",
            CliStrings::tr("What a character of a plan or a spreadsheet stands for, as in '&=wall'. May be repeated."),
            "C=TILE"};
}

Result<TileMeanings> tileMeanings(const Arguments& arguments) {
    TileMeanings meanings;
    for (const QString& given : arguments.texts("tile")) {
        // The character may itself be an equals sign.
        const QString character = leftCharacters(given, 1);
        const QString typed = given.mid(character.size() + 1);
        if (given.mid(character.size(), 1) != "=" || typed.isEmpty()) {
            return Error{
                CliStrings::tr("--tile must be one character, “=” and a tile's name, as in '&=wall', not “%1”.")
                    .arg(formats::excerpt(given))};
        }
        const Result<QString> name = knownTileName(typed);
        if (!name)
            return name.error();
        if (meanings.value(character, *name) != *name)
            return Error{CliStrings::tr("--tile gives “%1” two meanings: %2 and %3.")
                             .arg(character, meanings[character], *name)};
        meanings.insert(character, *name);
    }
    return meanings;
}

QString aboutInput(const QString& path, const QString& message) {
    return inputName(path) + ": " + message;
}

Result<ReadContents> readInput(const Arguments& arguments, const QString& path) {
    Result<ReadContents> reading = readWhatItCan(arguments, path);
    if (!reading)
        return reading;
    if (!reading->lacksNeededLevels()) {
        for (const QString& fault : std::as_const(reading->unread))
            warn(aboutInput(path, CliStrings::tr("%1 That level was left out.").arg(fault)));
        return reading;
    }
    QString message = aboutInput(path, reading->unread.first()) + tileAdvice(*reading);
    if (!reading->levels.isEmpty())
        message += '\n' + CliStrings::tr("The other levels can be taken out with convert --index.");
    return Error{message};
}

Result<ReadContents> readLevels(const Arguments& arguments, const QString& path) {
    return requiringLevel(readInput(arguments, path), path);
}

QCommandLineOption indexOption() {
    return {"index", CliStrings::tr("Take the Nth of several levels, from 1."), "N"};
}

Result<ReadContents> readLevelByIndex(const Arguments& arguments, const QString& path) {
    Result<ReadContents> reading = requiringLevel(readWhatItCan(arguments, path), path);
    const Result<qint64> index = reading ? arguments.wholeNumber("index", 1, reading->levelCount()) : reading.error();
    if (!index)
        return index.error();
    const Result<Level> level = reading->levelAt(*index - 1);
    if (!level)
        return Error{aboutInput(path, level.message()) + tileAdvice(*reading)};
    ReadContents one{.levels = {*level}, .replay = reading->replay, .fitReplay = reading->fitReplay};
    if (const QJsonObject& theme = reading->packDetails.theme; !theme.isEmpty() && !level->extras.contains(themeKey))
        one.levels.first() = withTheme(*level, theme);
    if (reading->boards.contains(*index - 1))
        one.boards.insert(0, reading->boards.value(*index - 1));
    if (reading->solutions.contains(*index - 1))
        one.solutions.insert(0, reading->solutions.value(*index - 1));
    return one;
}

Exit forEachLevel(const Arguments& arguments, const std::function<Exit(const Level&, const QString& label)>& work) {
    if (const Result<TileMeanings> meanings = tileMeanings(arguments); !meanings)
        return fail(meanings.message());
    Exit worst = Exit::Done;
    for (const QString& path : arguments.operands()) {
        const Result<ReadContents> reading = requiringLevel(readWhatItCan(arguments, path), path);
        if (!reading) {
            worst = fail(reading.message());
            continue;
        }
        for (qsizetype index = 0; index < reading->levelCount(); ++index) {
            const Result<Level> level = reading->levelAt(index);
            const QString number = reading->levelCount() > 1 ? QString(" #%1").arg(index + 1) : QString();
            if (level)
                worst = std::max(worst, work(*level, QString("%1%2 (%3)").arg(inputName(path), number, level->name)));
            else
                worst = fail(aboutInput(path, level.message()) +
                             (index == reading->unread.lastKey() ? tileAdvice(*reading) : QString()));
        }
    }
    return worst;
}

Status copyStandardInput(const QString& path) {
    return saveStream(path, [](const AppendBytes& append) -> Status {
        constexpr qint64 pieceSize = 1 << 16;
        QFile input;
        const bool isOpen = input.open(asBinary(stdin), QIODevice::ReadOnly);
        for (QByteArray piece; isOpen && !(piece = input.read(pieceSize)).isEmpty();) {
            if (const Status appended = append(piece); !appended)
                return appended;
        }
        if (input.error() != QFile::NoError)
            return Error{aboutInput(standardStream, input.errorString())};
        return {};
    });
}

} // namespace lc::cli
