#include "tests/core/formats/samples.h"

#include "core/formats/parsing/compression.h"
#include "core/games/games.h"
#include "tests/support/drawn_level.h"

#include <QJsonArray>

namespace lc::test {

QString awkwardText(Random& random, int pieces) {
    static const QStringList parts{"a",  "Z",  " ",  "é",      "迷",  "💣",      "\"",     "'",         "\\",
                                   "\n", "\t", "%1", "}",      "{",   "//",     "```",    "</script>", "LC1-",
                                   "“",  "&",  "\1", "grid:[", "1e3", "\u2028", "\ufeff", "eyJuYW1lIj"};
    QString text;
    for (int count = random.below(pieces); count > 0; --count)
        text += random.pick(parts);
    return text;
}

namespace {

QJsonValue randomValue(Random& random, int depth) {
    switch (random.below(depth > 0 ? 7 : 5)) {
    case 0:
        return awkwardText(random, 6);
    case 1:
        return qint64{random.next()} * 1000 - 5'000'000;
    case 2:
        return random.next() / 7.0;
    case 3:
        return random.chance(50);
    case 4:
        return QJsonValue::Null;
    case 5:
        return QJsonArray{randomValue(random, depth - 1), randomValue(random, depth - 1)};
    default:
        return QJsonObject{{awkwardText(random, 3), randomValue(random, depth - 1)}};
    }
}

} // namespace

Level cornerLevel() {
    Level level = drawnLevel({"#####", "#P.c#", "###.#", "#E..#", "#####"}, 4);
    level.name = "Café corner";
    return level;
}

Level randomLevel(Random& random, int rules) {
    const Game& game = defaultGame();
    const int width = random.between(1, 20);
    const int height = random.between(1, 20);
    Level level = game.blankLevel(random.pick(allDifficulties), {width, height});
    const int density = random.below(101);
    const auto tileCount =
        std::ranges::count_if(game.schema->tiles(), [&](const TileKind& kind) { return kind.since <= rules; });
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        if (random.chance(density))
            level.grid.set(index, static_cast<Tile>(random.below(tileCount)));
    }
    level.rules = game.schema->rulesNeeded(level.grid);
    for (const Setting& setting : game.schema->settings(level)) {
        if (game.traits.formats.numberKeys.contains(setting.key))
            level.properties[setting.key] = random.between(qRound(setting.minimum), qRound(setting.maximum));
    }
    level.name = awkwardText(random, 10);
    level.description = random.chance(50) ? awkwardText(random, 60) : QString();
    const QStringList keys{"author", "Tags", " x ", "", "level", "levels", "inputs", "layers", "format", "otherKeys"};
    for (int count = random.below(4); count > 0; --count) {
        const QString key = random.pick(keys);
        level.extras[key] = randomValue(random, 3);
    }
    return level;
}

QByteArray written(const Level& level, Format format) {
    return writeBytes(level, format).valueOr({});
}

QString namesOf(const ReadContents& reading) {
    QStringList names;
    for (const Level& level : reading.levels)
        names.append(level.name);
    return names.join(", ");
}

QByteArray codeAround(const QByteArray& body, bool isDeflated) {
    QByteArray bytes;
    qsizetype head = body.size() * 2 + (isDeflated ? 1 : 0);
    for (; head >= 128; head /= 128)
        bytes.append(static_cast<char>(head % 128 + 128));
    bytes.append(static_cast<char>(head)).append(body);
    bytes += QByteArray::fromHex(QByteArray::number(formats::checksum(bytes), 16).rightJustified(8, '0'));
    return "LC1-" + bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

} // namespace lc::test
