#include "core/formats/strict_reading.h"

#include "core/formats/json/level_json.h"
#include "core/formats/json/replay_json.h"
#include "core/formats/parsing/messages.h"
#include "core/level/limits.h"

#include <QJsonDocument>

namespace lc {

using namespace formats;

namespace {

Result<QJsonObject> parseStrictObject(const QByteArray& json) {
    if (json.size() > limits::maxFileBytes)
        return tooManyBytes();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull())
        return Error{
            FormatStrings::tr("The JSON is damaged at byte %1: %2.").arg(error.offset).arg(error.errorString())};
    if (!document.isObject())
        return Error{
            FormatStrings::tr("Expected one JSON object, but found “%1”.").arg(excerpt(QString::fromUtf8(json)))};
    return document.object();
}

bool nestsDeeperThan(const QJsonValue& value, int depth) {
    if (!value.isArray() && !value.isObject())
        return false;
    const auto holdsDeeper = [depth](const auto& container) {
        return std::any_of(container.begin(), container.end(),
                           [depth](const QJsonValue& inner) { return nestsDeeperThan(inner, depth - 1); });
    };
    return depth == 0 || (value.isArray() ? holdsDeeper(value.toArray()) : holdsDeeper(value.toObject()));
}

} // namespace

Result<Level> readStrictLevel(const QByteArray& json) {
    const Result<QJsonObject> object = parseStrictObject(json);
    if (!object)
        return object.error();
    if (!object->value("grid").isArray())
        return Error{FormatStrings::tr("The level has no tiles: “grid” is missing or empty.")};
    QStringList warnings;
    Result<Level> level = levelFromJson(*object, warnings);
    // Qt's parser allows far more, and such a level could be saved to a file but not opened again.
    if (level && nestsDeeperThan(merged(level->properties, level->extras), limits::maxNesting))
        return nestedTooDeep();
    return level;
}

Result<Replay> readStrictReplay(const QByteArray& json) {
    const Result<QJsonObject> object = parseStrictObject(json);
    if (!object)
        return object.error();
    Fields fields(*object);
    return takeReplay(fields);
}

} // namespace lc
