#include "core/formats/share_code/web_code.h"

#include "core/formats/format.h"
#include "core/formats/json/json_kind.h"
#include "core/formats/json/level_json.h"
#include "core/formats/parsing/loose_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/text_decoding.h"
#include "core/games/games.h"

#include <QJsonDocument>

namespace lc::formats {
namespace {

/// The code does not say how long it is, but its JSON ends where the first brace closes.
std::optional<QByteArray> takeObject(Base64Reader& in) {
    QByteArray json;
    int depth = 0;
    bool inText = false;
    bool escaped = false;
    while (const std::optional<char> byte = in.next()) {
        json.append(*byte);
        if (std::exchange(escaped, false))
            continue;
        if (*byte == '"')
            inText = !inText;
        else if (inText)
            escaped = *byte == '\\';
        else if (*byte == '{')
            ++depth;
        else if (*byte == '}' && --depth == 0)
            return json;
    }
    return std::nullopt;
}

} // namespace

Result<QByteArray> webCode(const Level& level) {
    if (!formatSuits(Format::WebCode, level.mode))
        return Error{FormatStrings::tr("The web app does not have the game “%1”.").arg(gameOf(level).title())};
    const LevelSchema& schema = *gameOf(level).schema;
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        if (const TileKind& kind = schema.tiles()[level.grid.at(index)]; kind.since > 1) {
            return atCell(
                level.grid.cellAt(index).x(), level.grid.cellAt(index).y(),
                FormatStrings::tr("The web app does not have “%1”. Use LevelCrafter's own share code.").arg(kind.id));
        }
    }
    return levelText(level, JsonStyle::Compact).toBase64();
}

bool skipsOtherJson(Base64Reader& in) {
    const QJsonDocument json = QJsonDocument::fromJson(takeObject(in).value_or(QByteArray()));
    return json.isObject() && kindOfFile(json.object()) == JsonKind::Other;
}

Result<Level> readWebCode(Base64Reader& in, ReadBudget& budget, QStringList& warnings) {
    const std::optional<QByteArray> json = takeObject(in);
    if (!json && !in.isAtStrayCharacter()) {
        return Error{FormatStrings::tr("The share code is cut short, or damaged: after %n character(s) the level in it "
                                       "is not complete. Copy the whole code again.",
                                       nullptr, static_cast<int>(in.digitsRead()))};
    }
    const std::optional<QString> text = json ? strictUtf8(*json) : std::nullopt;
    if (!text)
        return damagedCode();
    const Result<QJsonObject> object = parseLooseObject(*text, budget);
    Result<Level> level = object ? levelFromJson(*object, warnings) : object.error();
    if (level)
        return level;
    // With no checksum, damage cannot be told from a level that was wrong to begin with.
    return Error{FormatStrings::tr("The share code is damaged, or its level cannot be used. %1").arg(level.message())};
}

} // namespace lc::formats
