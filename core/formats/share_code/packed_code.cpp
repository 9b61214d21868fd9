#include "core/formats/share_code/packed_code.h"

#include "core/formats/json/board_levels.h"
#include "core/formats/json/level_json.h"
#include "core/formats/parsing/loose_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/text_decoding.h"
#include "core/formats/share_code/code_frame.h"
#include "core/games/games.h"
#include "core/level/rules_adapter.h"

namespace lc::formats {
namespace {

/// In the place of a game's number: the rest is a board as JSON.
constexpr int boardCodeNumber = 0;
constexpr int difficultyMask = 3;
/// Beside the difficulty: a tile takes a byte, for a level with one whose number needs more than four bits.
constexpr int wideTilesFlag = 4;

QByteArray packedTiles(const Grid& grid, bool isWide) {
    QByteArray bytes;
    for (int index = 0; index < grid.cellCount(); ++index) {
        if (isWide || index % 2 == 0)
            bytes.append(static_cast<char>(grid.at(index) << (isWide ? 0 : 4)));
        else
            bytes.back() = static_cast<char>(bytes.back() | grid.at(index));
    }
    return bytes;
}

QByteArray packedLevel(const Level& level) {
    const Game& game = gameOf(level);
    const QStringList& numberKeys = game.traits.formats.numberKeys;
    // By the level and not by its game, so that a level keeps its code when the game gains tiles.
    const bool isWide = std::ranges::any_of(level.grid.tiles(), [](Tile tile) { return tile > 15; });
    QByteArray bytes = varint(game.traits.formats.codeNumber) + varint(level.rules) +
                       varint(static_cast<int>(level.difficulty) | (isWide ? wideTilesFlag : 0)) +
                       varint(level.grid.width()) + varint(level.grid.height()) + varint(numberKeys.size());
    QJsonObject others = level.properties;
    for (const QString& key : numberKeys)
        bytes += varint(others.take(key).toInt(game.schema->defaultProperties(level.grid).value(key).toInt()));
    const QByteArray name = level.name.toUtf8();
    bytes += varint(name.size()) + name + packedTiles(level.grid, isWide);

    QJsonObject extras = extrasWithoutFormatKeys(gameOf(level), level);
    extras.remove("id");
    extras.remove("createdAt");
    JsonObjectWriter rest;
    if (!level.description.isEmpty())
        rest.add("description", level.description);
    rest.addAll(others);
    rest.addAll(extras);
    const QByteArray json = rest.text(JsonStyle::Compact);
    return json == "{}" ? bytes : bytes + json;
}

Error codeFromLaterRelease() {
    return {FormatStrings::tr("The share code holds a game, tile or setting that this version of LevelCrafter does not "
                              "have. Update LevelCrafter to open it.")};
}

Result<Grid> unpackTiles(Unpacker& in, const Game& game, QSize size, bool isWide) {
    if (std::max(size.width(), size.height()) > limits::maxBoardSide)
        return boardTooLarge();
    if (size.isEmpty())
        return damagedCode();
    const int count = size.width() * size.height();
    const QByteArrayView bytes = in.take(isWide ? count : (count + 1) / 2);
    if (!in.isValid())
        return damagedCode();
    const qsizetype known = game.schema->tiles().size();
    Grid grid(size);
    for (int index = 0; index < count; ++index) {
        const auto byte = static_cast<Tile>(bytes[isWide ? index : index / 2]);
        const auto tile = static_cast<Tile>(isWide ? byte : index % 2 == 0 ? byte >> 4 : byte & 15);
        if (tile >= known)
            return codeFromLaterRelease();
        grid.set(index, tile);
    }
    return grid;
}

Result<Level> unpackBoard(QByteArrayView json, ReadBudget& budget, QStringList& warnings) {
    const std::optional<QString> text = strictUtf8(json);
    const Result<QJsonObject> board = text ? parseLooseObject(*text, budget) : damagedCode();
    if (!board)
        return board.error();
    const BoardRules* rules = boardRulesOf(*board);
    const Result<Level> level = rules ? levelFromAnyJson(*board, warnings) : codeFromLaterRelease();
    return level ? Result(withBoard(*level, rules->plainBoard(*board))) : level.error();
}

Result<Level> unpackLevel(Unpacker in, ReadBudget& budget, QStringList& warnings) {
    const int gameNumber = in.number();
    if (gameNumber == boardCodeNumber && in.rest().startsWith('{'))
        return unpackBoard(in.rest(), budget, warnings);
    const int rules = in.number();
    const int flags = in.number();
    const int width = in.number();
    const int height = in.number();
    const int propertyCount = in.number();
    const auto game = std::find_if(levelGames().begin(), levelGames().end(),
                                   [&](const Game* one) { return one->traits.formats.codeNumber == gameNumber; });
    if (!in.isValid() || propertyCount < 0)
        return damagedCode();
    // Before the tiles, since newer rules bring tiles that are not known here.
    if (game != levelGames().end() && rules > (*game)->rules->newestVersion())
        return newerRulesError(**game, rules);
    if (game == levelGames().end() || propertyCount > (*game)->traits.formats.numberKeys.size() ||
        (flags & ~(difficultyMask | wideTilesFlag)) != 0) {
        return codeFromLaterRelease();
    }

    QJsonObject keys{{"mode", (*game)->id}, {"rules", rules}};
    keys["difficulty"] = difficultyId(static_cast<Difficulty>(flags & difficultyMask));
    for (const QString& key : (*game)->traits.formats.numberKeys.first(propertyCount))
        keys[key] = in.number();
    const std::optional<QString> name = strictUtf8(in.take(in.number()));
    const Result<Grid> grid = unpackTiles(in, **game, {width, height}, (flags & wideTilesFlag) != 0);
    if (!grid)
        return grid.error();
    const std::optional<QString> rest = in.rest().isEmpty() ? QString("{}") : strictUtf8(in.rest());
    if (!name || !rest)
        return damagedCode();
    keys["name"] = *name;

    const Result<QJsonObject> others = parseLooseObject(*rest, budget);
    if (!others)
        return others.error();
    Fields fields(merged(*others, keys));
    const Result<Ruleset> ruleset = takeLevelRuleset(fields);
    return ruleset ? finishLevel(*ruleset, *grid, fields, warnings) : ruleset.error();
}

} // namespace

QByteArray packedCode(const Level& level) {
    const QJsonObject board = boardOf(level);
    const QByteArray body = board.isEmpty() ? packedLevel(level) : varint(boardCodeNumber) + boardText(board, level);
    return "LC" + QByteArray::number(packedCodeVersion) + '-' + framedCode(body);
}

Result<Level> readPackedCode(Base64Reader& in, ReadBudget& budget, QStringList& warnings) {
    const Result<QByteArray> body = readFrame(in, budget);
    return body ? unpackLevel(Unpacker(*body), budget, warnings) : body.error();
}

} // namespace lc::formats
