#include "core/formats/share_code/packed_code.h"

#include "core/formats/json/level_json.h"
#include "core/formats/parsing/compression.h"
#include "core/formats/parsing/loose_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/text_decoding.h"
#include "core/games/games.h"
#include "core/level/rules_adapter.h"

#include <QtEndian>

namespace lc::formats {
namespace {

constexpr int checksumBytes = 4;
constexpr int difficultyMask = 3;
/// Beside the difficulty: a tile takes a byte, for a level with one whose number needs more than four bits.
constexpr int wideTilesFlag = 4;

/// Seven bits a byte, the lowest first; the top bit says that more follow.
QByteArray varint(qint64 signedNumber) {
    QByteArray bytes;
    auto number = static_cast<quint32>(signedNumber);
    for (; number >= 0x80; number >>= 7)
        bytes.append(static_cast<char>(number | 0x80));
    return bytes.append(static_cast<char>(number));
}

template <typename NextByte>
std::optional<int> takeVarint(NextByte nextByte) {
    quint32 number = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const std::optional<char> byte = nextByte();
        if (!byte)
            break;
        number |= static_cast<quint32>(*byte & 0x7f) << shift;
        if ((*byte & 0x80) == 0)
            return static_cast<int>(number);
    }
    return std::nullopt;
}

QByteArray checksumOf(const QByteArray& body) {
    QByteArray bytes(checksumBytes, '\0');
    qToBigEndian(checksum(body), bytes.data());
    return bytes;
}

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

/// Reads the parts of packedLevel in turn. Past the end it gives zeros and is no longer valid.
class Unpacker {
public:
    explicit Unpacker(QByteArrayView bytes) : m_rest(bytes) {}

    bool isValid() const { return m_isValid; }
    QByteArrayView rest() const { return m_rest; }

    QByteArrayView take(qsizetype count) {
        m_isValid = m_isValid && count >= 0 && count <= m_rest.size();
        return m_isValid ? std::exchange(m_rest, m_rest.sliced(count)).first(count) : QByteArrayView();
    }

    int number() {
        const std::optional<int> found = takeVarint([this] {
            const QByteArrayView byte = take(1);
            return m_isValid ? std::optional(byte.front()) : std::nullopt;
        });
        m_isValid = m_isValid && found;
        return found.value_or(0);
    }

private:
    QByteArrayView m_rest;
    bool m_isValid = true;
};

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

Result<Level> unpackLevel(Unpacker in, ReadBudget& budget, QStringList& warnings) {
    const int gameNumber = in.number();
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
    const QByteArray plain = packedLevel(level);
    const QByteArray small = deflated(plain);
    const bool isDeflated = small.size() < plain.size();
    const QByteArray& body = isDeflated ? small : plain;
    const QByteArray framed = varint(body.size() * 2 + (isDeflated ? 1 : 0)) + body;
    return "LC" + QByteArray::number(packedCodeVersion) + '-' +
           (framed + checksumOf(framed)).toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

Result<Level> readPackedCode(Base64Reader& in, ReadBudget& budget, QStringList& warnings) {
    const std::optional<int> head = takeVarint([&] { return in.next(); });
    if (!head)
        return Error{
            FormatStrings::tr("The share code is cut short or damaged at its start. Copy the whole code again.")};
    const qsizetype bodySize = *head / 2;
    if (*head < 0 || bodySize > limits::maxFileBytes)
        return damagedCode();
    const QByteArray bytes = in.take(bodySize + checksumBytes);
    if (bytes.size() < bodySize + checksumBytes) {
        const qsizetype digits = ((varint(*head).size() + bodySize + checksumBytes) * 4 + 2) / 3;
        if (in.isAtStrayCharacter())
            return damagedCode();
        return Error{FormatStrings::tr("The share code is cut short by %n character(s). Copy the whole code again.",
                                       nullptr, static_cast<int>(digits - in.digitsRead()))};
    }
    const QByteArray body = bytes.first(bodySize);
    if (checksumOf(varint(*head) + body) != bytes.last(checksumBytes))
        return damagedCode();
    const Result<QByteArray> plain = *head % 2 == 1 ? inflated(body, DeflateWrapper::Raw, budget) : body;
    return plain ? unpackLevel(Unpacker(*plain), budget, warnings) : plain.error();
}

} // namespace lc::formats
