#include "core/formats/json/pack_json.h"

#include "core/formats/json/level_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/writing.h"
#include "core/level/limits.h"

namespace lc::formats {
namespace {

Result<Level> levelFromItem(const QJsonValue& item, QStringList& warnings) {
    if (!item.isObject())
        return Error{
            FormatStrings::tr("A level is an object with a “grid”, but this is “%1”.").arg(excerptOfValue(item))};
    Fields record(item.toObject());
    const QJsonValue inner = record.has("grid") || gameFormatOf(record) ? QJsonValue() : record.take("level");
    return levelFromAnyJson((inner.isObject() ? inner : item).toObject(), warnings);
}

} // namespace

Result<ReadContents> readLevelList(const QJsonArray& items) {
    if (items.isEmpty())
        return Error{FormatStrings::tr("The list of levels is empty.")};
    ReadContents reading;
    for (qsizetype index = 0; index < items.size(); ++index) {
        QStringList warnings;
        const Result<Level> level = levelFromItem(items[index], warnings);
        if (!level)
            return Error{aboutLevel(index, items.size(), level.message())};
        reading.levels.append(*level);
        for (const QString& warning : warnings)
            reading.warnings.append(aboutLevel(index, items.size(), warning));
    }
    return reading;
}

Result<ReadContents> readPack(const QJsonObject& object) {
    Fields fields(object);
    fields.checkVersion(packVersion);
    const QString name = fields.text("name", limits::maxNameLength).value_or(QString());
    const QJsonArray items = fields.list("levels");
    if (!fields.status())
        return fields.status().error();
    Result<ReadContents> reading = readLevelList(items);
    if (reading) {
        reading->format = Format::Pack;
        reading->packName = name;
        fields.take("format");
        if (const QString others = fields.rest().keys().join(", "); !others.isEmpty()) {
            reading->warnings.append(
                FormatStrings::tr("A pack keeps only its name and its levels. Left out: %1.").arg(excerpt(others)));
        }
    }
    return reading;
}

} // namespace lc::formats

QByteArray lc::packJson(const QString& name, const QList<Level>& levels) {
    using namespace formats;
    QByteArrayList items;
    for (const Level& level : levels)
        items.append(levelText(level));
    JsonObjectWriter object;
    object.add("format", packFormat);
    object.add("version", packVersion);
    object.add("name", name);
    object.addJson("levels", jsonList(items));
    return object.text() + '\n';
}
