#include "core/formats/reading.h"

#include "core/formats/json/level_json.h"
#include "core/formats/json/pack_json.h"
#include "core/formats/json/replay_json.h"
#include "core/formats/parsing/loose_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/scanner.h"
#include "core/formats/parsing/text_decoding.h"
#include "core/formats/share_code/share_codes.h"
#include "core/formats/text/chat_text.h"
#include "core/formats/tiled/tiled_reader.h"
#include "core/formats/web/page.h"
#include "core/games/games.h"

#include <QFileInfo>

namespace lc {

using namespace formats;

namespace {

Result<Reading> readObject(const QJsonObject& object, const QString& folder, ReadBudget& budget) {
    Fields fields(object);
    if (folded(fields.take("type").toString()) == "tileset" && fields.has("tilecount"))
        return Error{FormatText::tr("This is a Tiled tileset. Open the map that uses it.")};
    if (fields.has("grid") || gameFormatOf(fields))
        return readLevelList({object});
    const QString format = folded(fields.take("format").toString());
    // A record of a run has inputs beside its level, and is read as the replay that it is.
    if (format == replayFormat || fields.has("inputs"))
        return readReplay(object);
    if (const QJsonValue solution = fields.take("replay"); solution.isObject())
        return readReplay(solution.toObject());
    if (format == packFormat || fields.has("levels"))
        return readPack(object);
    if (fields.has("layers"))
        return readTiledMap(object, folder, budget);
    return readLevelList({object});
}

bool isBareGrid(const QJsonValue& value) {
    return value.isArray() && value[0].isArray() && value[0][0].isString();
}

/// `parts` lie inside `text`.
Result<Reading> readJson(const QList<QStringView>& parts, QStringView text, const QString& folder) {
    ReadBudget budget;
    LooseJson all;
    for (const QStringView part : parts) {
        const Result<LooseJson> json = parseLooseJson(part, text, budget);
        if (!json)
            return json.error();
        all.hadMore = all.hadMore || json->hadMore || part.size() < text.size();
        for (const auto& value : json->values)
            all.values.append(isBareGrid(value) ? QJsonObject{{"grid", value}} : QJsonValue(value));
    }

    if (all.values.size() == 1 && all.values.first().isObject()) {
        const QJsonObject object = all.values.first().toObject();
        Result<Reading> reading = readObject(object, folder, budget);
        if (reading)
            reading->isPlainLevel = !all.hadMore && Fields(object).has("grid");
        return reading;
    }
    QJsonArray items;
    for (const auto& value : std::as_const(all.values)) {
        if (!value.isArray())
            items.append(value);
        for (const QJsonArray list = value.toArray(); const auto& item : list)
            items.append(item);
    }
    return readLevelList(items);
}

/// Reads `parts` of a message, and warns of a level that the rest of it holds in another form.
Result<Reading> readMessage(const QList<QStringView>& parts, QStringView text, const QString& folder) {
    Result<Reading> reading = readJson(parts, text, folder);
    const QList<QStringView> rest = reading ? textAround(parts, text) : QList<QStringView>();
    const auto holdsLevel = [](QStringView words) { return mentionsLevel(words) || holdsShareCode(words.toString()); };
    if (std::any_of(rest.begin(), rest.end(), holdsLevel)) {
        reading->warnings.append(FormatText::tr("The words around the level hold another level or a share code, which "
                                                "was left out. Open that one by itself."));
    }
    return reading;
}

bool hasWordsAround(const QList<QStringView>& parts, QStringView text) {
    const QList<QStringView> rest = textAround(parts, text);
    return !parts.isEmpty() &&
           std::any_of(rest.begin(), rest.end(), [](QStringView words) { return !withoutBlankEnds(words).isEmpty(); });
}

/// Such as the time in "[10:32] Ann:", which is no list of levels.
bool beginsWithLabel(QStringView text) {
    return text.size() > 1 && text[0] == '[' && text[1].isLetterOrNumber();
}

Error unknownMarkup(QStringView text) {
    if (text.left(1000).contains(u"<map "))
        return {FormatText::tr("This is a Tiled map in XML. In Tiled, save it as a JSON map (.tmj).")};
    return {FormatText::tr("This is a web page or XML with no LevelCrafter level in it. If it is a page of ours, it "
                           "is cut short.")};
}

Result<Reading> readText(const QString& text, const QString& folder) {
    const QStringView trimmed = withoutBlankEnds(text);
    if (trimmed.isEmpty())
        return Error{FormatText::tr("There is nothing to read: the input is empty.")};

    // What begins as JSON may still be a chat, as in "[10:32] Try this". Otherwise its own fault is the one to tell.
    std::optional<Result<Reading>> asJson;
    if (beginsAsJson(text)) {
        asJson = readJson({text}, text, folder);
        if (*asJson)
            return *asJson;
        if (trimmed.startsWith('{') && mentionsLevel(text)) {
            const QList<QStringView> objects = bracedLevels(text);
            return hasWordsAround(objects, text) ? readMessage(objects, text, folder) : *asJson;
        }
    }
    ReadBudget budget;
    if (isOurPage(text))
        return readPage(text, budget);
    const QString message = withoutQuoteMarks(text);
    if (const QList<QStringView> blocks = fencedLevels(message); !blocks.isEmpty())
        return readMessage(blocks, message, folder);
    if (trimmed.startsWith(u"<!") || trimmed.startsWith(u"<?") || trimmed.startsWith(u"<html", Qt::CaseInsensitive))
        return unknownMarkup(trimmed);
    if (asJson && !beginsWithLabel(trimmed) && mentionsLevel(text))
        return *asJson;
    if (const QList<QStringView> objects = bracedLevels(message); !objects.isEmpty())
        return readMessage(objects, message, folder);
    if (holdsShareCode(text))
        return readShareCodes(text, budget);
    if (asJson)
        return *asJson;
    return Error{
        FormatText::tr("This is not a level, a plan, a share code, a pack, a replay or a Tiled map. It begins “%1”.")
            .arg(excerpt(trimmed))};
}

/// Plans and object levels are kept among other code, so they are looked for where nothing else is found.
Result<Reading> readTextOrScript(const QString& text, const QString& folder) {
    Result<Reading> reading = readText(text, folder);
    if (reading || (withoutBlankEnds(text).startsWith('{') && mentionsLevel(text)))
        return reading;
    if (text.contains(u"playerStart") && !withoutBlankEnds(text).startsWith('[')) {
        QList<QStringView> objects = bracedLevels(text);
        objects.removeIf([](QStringView object) { return !mentionsLevel(object); });
        if (!objects.isEmpty())
            return readMessage(objects, text, folder);
    }
    const QString message = withoutQuoteMarks(text);
    for (const Game* game : allGames()) {
        for (const TextFormat* format : game->traits.formats.textFormats) {
            if (format->isIn(message))
                return format->read(message);
        }
    }
    return reading;
}

Error unreadable(const QFile& file) {
    return {FormatText::tr("The file cannot be read: %1").arg(file.errorString())};
}

} // namespace

Result<Reading> readBytes(const QByteArray& bytes, const QString& folder) {
    if (bytes.size() > limits::maxFileBytes)
        return tooManyBytes();
    QStringList warnings;
    const Result<QString> text = decodeText(bytes, warnings);
    Result<Reading> reading = text ? readTextOrScript(*text, folder) : text.error();
    if (reading)
        reading->warnings = warnings + reading->warnings;
    return reading;
}

Result<Reading> readFile(const QString& path) {
    if (QFileInfo(path).isDir())
        return Error{FormatText::tr("This is a folder, not a file.")};
    QFile file(path);
    const Result<QByteArray> bytes = file.open(QIODevice::ReadOnly) ? boundedContents(file) : unreadable(file);
    return bytes ? readBytes(*bytes, QFileInfo(path).absolutePath()) : bytes.error();
}

Result<QByteArray> boundedContents(QFile& file) {
    if (file.size() > limits::maxFileBytes)
        return tooManyBytes();
    // A pipe or a device has no size to go by.
    constexpr qint64 pieceSize = 1 << 16;
    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray piece; !(piece = file.read(pieceSize)).isEmpty();) {
        if (bytes.append(piece).size() > limits::maxFileBytes)
            return tooManyBytes();
    }
    if (file.error() != QFile::NoError)
        return unreadable(file);
    return bytes;
}

} // namespace lc
