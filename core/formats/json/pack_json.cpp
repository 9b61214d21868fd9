#include "core/formats/json/pack_json.h"

#include "core/formats/json/board_levels.h"
#include "core/formats/json/level_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/writing.h"
#include "core/level/limits.h"
#include "core/level/theme.h"

namespace lc::formats {
namespace {

/// Adds the level, with its text and its board if it has them.
Status addItem(ReadContents& reading, const QJsonValue& item, QStringList& warnings) {
    if (!item.isObject())
        return Error{
            FormatStrings::tr("A level is an object with a “grid”, but this is “%1”.").arg(excerptOfValue(item))};
    Fields record(item.toObject());
    const QJsonValue inner = record.has("grid") || gameFormatOf(record) ? QJsonValue() : record.take("level");
    const QJsonObject object = (inner.isObject() ? inner : item).toObject();
    const Result<Level> level = levelFromAnyJson(object, warnings);
    if (!level)
        return level.error();
    // Other programs' records may have anything under that key.
    if (inner.isObject() && Fields(record).take("text").isString())
        reading.packDetails.texts.insert(reading.levels.size(),
                                         record.text("text", limits::maxDescriptionLength).value_or(QString()));
    if (const BoardRules* rules = boardRulesOf(object))
        reading.boards.insert(reading.levels.size(), rules->plainBoard(object));
    reading.levels.append(*level);
    return record.status();
}

} // namespace

Result<ReadContents> readLevelList(const QJsonArray& items) {
    if (items.isEmpty())
        return Error{FormatStrings::tr("The list of levels is empty.")};
    ReadContents reading;
    for (qsizetype index = 0; index < items.size(); ++index) {
        QStringList warnings;
        if (const Status added = addItem(reading, items[index], warnings); !added)
            return Error{aboutLevel(index, items.size(), added.message())};
        for (const QString& warning : warnings)
            reading.warnings.append(aboutLevel(index, items.size(), warning));
    }
    return reading;
}

Result<ReadContents> readPack(const QJsonObject& object) {
    Fields fields(object);
    fields.checkVersion(packVersion);
    const QString name = fields.text("name", limits::maxNameLength).value_or(QString());
    // Packs had no use for these keys at first, so a value of another kind is left out and is no error.
    const auto text = [&](const char* key, int longest) {
        return Fields(fields).take(key).isString() ? fields.text(key, longest).value_or(QString()) : QString();
    };
    const QString author = text("author", limits::maxNameLength);
    const QString ending = text("ending", limits::maxDescriptionLength);
    const QJsonObject theme = Fields(fields).take("theme").isObject() ? fields.take("theme").toObject() : QJsonObject();
    if (const QString fault = themeFault(theme); !fault.isEmpty())
        return Error{fault};
    const QJsonArray items = fields.list("levels");
    if (!fields.status())
        return fields.status().error();
    Result<ReadContents> reading = readLevelList(items);
    if (reading) {
        reading->format = Format::Pack;
        reading->packName = name;
        reading->packDetails = {author, reading->packDetails.texts, ending, theme};
        fields.take("format");
        if (const QString others = fields.rest().keys().join(", "); !others.isEmpty()) {
            reading->warnings.append(
                FormatStrings::tr("A pack has no use for these keys, which were left out: %1.").arg(excerpt(others)));
        }
    }
    return reading;
}

QByteArray packText(const Pack& pack, JsonStyle layout) {
    const PackDetails& details = pack.details;
    QByteArrayList items;
    for (qsizetype index = 0; index < pack.levels.size(); ++index) {
        items.append(pack.boards.contains(index) ? boardText(pack.boards[index], pack.levels[index])
                                                 : levelText(pack.levels[index], layout));
        if (const QString text = details.texts.value(index); !text.isEmpty()) {
            JsonObjectWriter record;
            record.add("text", text);
            record.addJson("level", items.last());
            items.last() = record.text(layout);
        }
    }
    JsonObjectWriter object;
    object.add("format", packFormat);
    object.add("version", packVersion);
    object.add("name", pack.name);
    if (!details.author.isEmpty())
        object.add("author", details.author);
    if (!details.ending.isEmpty())
        object.add("ending", details.ending);
    if (!details.theme.isEmpty())
        object.add("theme", details.theme);
    object.addJson("levels", jsonList(items, layout));
    return object.text(layout);
}

} // namespace lc::formats

QByteArray lc::packJson(const Pack& pack) {
    return formats::packText(pack, formats::JsonStyle::Lines) + '\n';
}
