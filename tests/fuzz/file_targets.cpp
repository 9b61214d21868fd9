#include "core/formats/parsing/compression.h"
#include "core/formats/reading.h"
#include "core/formats/share_code/code_frame.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "tests/fuzz/invariants.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QtEndian>

namespace lc::fuzz {
namespace {

constexpr qsizetype longestSeed = 6000;

FuzzResult tryText(const QByteArray& input) {
    return tryReading(input);
}

/// The smallest level that each generator makes, and the smallest built-in ones.
QList<Level> makeSmallLevels() {
    QList<Level> levels;
    for (const Game* game : levelGames()) {
        for (const GeneratorKind& kind : game->generator->kinds()) {
            if (const Result<Level> level =
                    game->generator->generate({.kind = kind.id, .difficulty = Difficulty::Easy}))
                levels.append(*level);
        }
    }
    for (const QByteArray& file : sourceFiles("resources/levels", "*.json")) {
        if (file.size() <= longestSeed)
            levels += readBytes(file).valueOr({}).levels;
    }
    for (const QByteArray& file : sourceFiles("tests/fuzz/seeds", "objects-*"))
        levels += readBytes(file).valueOr({}).levels;
    levels.first().description = "With “other” keys";
    levels.first().extras = {{"id", "a"}, {"createdAt", 1}, {"more", QJsonArray{1.5, true, QJsonObject{{"b", "c"}}}}};
    return levels;
}

const QList<Level>& smallLevels() {
    static const QList<Level> levels = makeSmallLevels();
    return levels;
}

QByteArrayList writtenAs(Format format) {
    QByteArrayList texts;
    for (const Level& level : smallLevels()) {
        if (const Result<QByteArray> text = writeBytes(level, format))
            texts.append(*text);
    }
    return texts;
}

QByteArrayList levelSeeds() {
    const QByteArray first = writtenAs(Format::Json).first();
    return writtenAs(Format::Json) + sourceFiles("tests/data/typed", "*clean.json") +
           sourceFiles("tests/data/typed", "notepad-utf16.txt") + sourceFiles("tests/data/typed", "literal.js") +
           sourceFiles("tests/data/typed", "from-chat.md") + sourceFiles("tests/fuzz/seeds", "level-*") +
           QByteArrayList{writtenAs(Format::Pack).first(), first + first, '[' + first + ']'};
}

QByteArrayList planSeeds() {
    return writtenAs(Format::Plan) + sourceFiles("tests/fuzz/seeds", "plan-*") +
           sourceFiles("tests/data/typed", "*plan*");
}

QByteArrayList sheetSeeds() {
    return sourceFiles("tests/fuzz/seeds", "sheet-*") + sourceFiles("tests/data/typed", "*.csv");
}

QByteArrayList tmxSeeds() {
    return writtenAs(Format::Tmx) + sourceFiles("tests/fuzz/seeds", "tmx-*") + sourceFiles("tests/data/typed", "*.tmx");
}

QByteArrayList objectSeeds() {
    return sourceFiles("tests/fuzz/seeds", "objects-*") + sourceFiles("tests/data/typed", "keyed-levels.js");
}

/// A share code's first byte says how much of it the fuzzer writes. Whole codes would seldom pass their checksum.
enum CodePart : char { WholeCode, PlainBody, DeflatedBody, WebBody, CodePartCount };

QByteArray sealedCode(const QByteArray& body, bool isDeflated) {
    QByteArray frame;
    auto head = static_cast<quint32>(body.size() * 2 + (isDeflated ? 1 : 0));
    for (; head >= 0x80; head >>= 7)
        frame.append(static_cast<char>(head | 0x80));
    frame.append(static_cast<char>(head)).append(body);
    QByteArray sum(sizeof(quint32), '\0');
    qToBigEndian(formats::checksum(frame), sum.data());
    return "LC1-" + (frame + sum).toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

FuzzResult tryCode(const QByteArray& input) {
    const int part = input.isEmpty() ? 0 : static_cast<uchar>(input.front()) % CodePartCount;
    const QByteArray rest = input.mid(1);
    if (part == PlainBody || part == DeflatedBody)
        return tryReading(sealedCode(rest, part == DeflatedBody));
    return tryReading(part == WebBody ? rest.toBase64() : rest);
}

QByteArrayList codeSeeds() {
    QByteArrayList seeds{WebBody + QByteArray::fromBase64(writtenAs(Format::WebCode).first()),
                         WholeCode + sourceFiles("tests/data/typed", "code-from-email.txt").value(0)};
    for (const QByteArray& code : writtenAs(Format::Code)) {
        const QByteArray frame = QByteArray::fromBase64(code.mid(4), QByteArray::Base64UrlEncoding);
        const auto headEnd = std::find_if(frame.begin(), frame.end(), [](char byte) { return (byte & 0x80) == 0; });
        const QByteArray body = frame.mid(headEnd - frame.begin() + 1).chopped(sizeof(quint32));
        formats::ReadBudget budget;
        const QByteArray plain =
            (frame.front() & 1) == 0 ? body : *formats::inflated(body, formats::DeflateWrapper::Raw, budget);
        seeds << WholeCode + code << PlainBody + plain << DeflatedBody + formats::deflated(plain);
    }
    return seeds;
}

/// A map's first byte says what the rest is: all of it, or a part that is packed or kept in another file.
enum MapPart : char { WholeMap, PlainLayer, ZlibLayer, TilesetFile, MapPartCount };

QByteArray mapAround(const QByteArray& tileset, const QByteArray& layer) {
    return R"({"type": "map", "width": 3, "height": 2, "tilesets": [{"firstgid": 1, )" + tileset +
           R"(}], "layers": [{"type": "tilelayer", )" + layer + "}]}";
}

QByteArray packedLayerMap(const QByteArray& compression, const QByteArray& data) {
    return mapAround(R"("tiles": [{"id": 0, "type": "player"}, {"id": 1, "class": "exit"}])",
                     R"("encoding": "base64", "compression": ")" + compression + R"(", "data": ")" + data.toBase64() +
                         '"');
}

FuzzResult tryMap(const QByteArray& input) {
    const int part = input.isEmpty() ? 0 : static_cast<uchar>(input.front()) % MapPartCount;
    const QByteArray rest = input.mid(1);
    if (part == PlainLayer || part == ZlibLayer)
        return tryReading(packedLayerMap(part == ZlibLayer ? "zlib" : "", rest));
    if (part == WholeMap)
        return tryReading(rest);

    static const QTemporaryDir folder;
    if (QFile file(folder.filePath("tiles.tsx")); !file.open(QIODevice::WriteOnly) || file.write(rest) != rest.size())
        return Error{"The tileset cannot be written: " + file.errorString()};
    return tryReading(mapAround(R"("source": "tiles.tsx")", R"("data": [1, 0, 0, 0, 0, 2])"), folder.path());
}

QByteArrayList mapSeeds() {
    const QByteArray layer = QByteArray::fromHex("01000000 00000000 00000000 00000000 00000000 02000080");
    // Qt puts the length before the zlib stream.
    const QByteArray zlib = qCompress(layer).mid(sizeof(quint32));
    QByteArrayList seeds{
        PlainLayer + layer, ZlibLayer + zlib, WholeMap + packedLayerMap("zlib", zlib),
        TilesetFile + QByteArray(R"(<tileset><tile id="0" type="player"/><tile id="1" class="exit"/></tileset>)"),
        TilesetFile + QByteArray(R"({"tiles": [{"id": 0, "type": "player"}, {"id": 1, "type": "exit"}]})")};
    for (const QByteArray& map : writtenAs(Format::Tmj) + sourceFiles("tests/fuzz/seeds", "map-*"))
        seeds.append(WholeMap + map);
    return seeds;
}

QByteArrayList replaySeeds() {
    QByteArrayList seeds = sourceFiles("tests/fuzz/seeds", "replay-*");
    for (const Level& level : smallLevels()) {
        Budget budget = Budget::ofSteps(20'000);
        if (const Solution solution = gameOf(level).solver->decide(level, budget); solution.isWinnable())
            seeds << replayJson(solution.replay, level) << replayJson(solution.replay);
    }
    return seeds;
}

/// A run code's first byte says whether the rest is all of the text, or a body to seal.
FuzzResult tryRunCode(const QByteArray& input) {
    const bool isWhole = input.isEmpty() || input.front() % 2 == 0;
    return tryReading(isWhole ? input.mid(1) : "LCR1-" + formats::framedCode(input.mid(1)));
}

QByteArrayList runCodeSeeds() {
    const auto text = [](const QByteArray& words) -> QByteArray { return formats::varint(words.size()) + words; };
    const QByteArray head = text("Ada") + QByteArray::fromHex("00 40");
    QByteArrayList seeds;
    for (const QByteArray& body : QByteArrayList{
             text("puzzle") + '\1' + text("0123456789ab") + head + text("R,V") + QByteArray::fromHex("1400 04030204"),
             text("race-maze") + '\1' + text(R"({"mode":"race-maze","seed":1,"size":2})") + head + text("S") +
                 QByteArray::fromHex("01010300")})
        seeds << '\1' + body << '\2' + ("Ada won\nLCR1-" + formats::framedCode(body));
    return seeds;
}

QByteArrayList zipSeeds() {
    return sourceFiles("tests/fuzz/seeds", "zip-*");
}

QByteArrayList xsbSeeds() {
    return sourceFiles("tests/fuzz/seeds", "xsb-*");
}

QByteArrayList slcSeeds() {
    return sourceFiles("tests/fuzz/seeds", "slc-*");
}

QByteArrayList lurdSeeds() {
    return sourceFiles("tests/fuzz/seeds", "lurd-*");
}

/// Also plays the moves, and writes them again.
FuzzResult tryLurd(const QByteArray& input) {
    constexpr int mostMoves = 2000;
    static const Level room = readBytes("#######\n#@$ . #\n# $ . #\n#     #\n#######")->levels.first();
    const ReadContents reading = readBytes(input).valueOr({});
    if (!reading.replay || reading.replay->inputs.size() > mostMoves)
        return reading.replay ? FuzzResult(true) : tryReading(input);
    const GameRules& rules = *gameOf(room).rules;
    const Replay replay = reading.replayOn(room);
    const Result<QString> text = solutionFormatOf(gameOf(room))->write(room, replay);
    const Result<RunResult> again = rules.play(room, readText(text.valueOr({})).valueOr({}).replayOn(room));
    if (text && (!again || again->cell != rules.play(room, replay)->cell))
        return Error{"Written as LURD, the run ends elsewhere: " + *text};
    return tryReading(input);
}

} // namespace

QList<Target> fileTargets() {
    return {{"level", levelSeeds, tryText},    {"code", codeSeeds, tryCode}, {"plan", planSeeds, tryText},
            {"objects", objectSeeds, tryText}, {"map", mapSeeds, tryMap},    {"replay", replaySeeds, tryText},
            {"sheet", sheetSeeds, tryText},    {"tmx", tmxSeeds, tryText},   {"xsb", xsbSeeds, tryText},
            {"slc", slcSeeds, tryText},        {"lurd", lurdSeeds, tryLurd}, {"run", runCodeSeeds, tryRunCode},
            {"zip", zipSeeds, tryText}};
}

} // namespace lc::fuzz
