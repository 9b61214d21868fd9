#include "core/games/platformer/appearance.h"

#include "core/games/platformer/level_keys.h"

namespace lc::platformer {
namespace {

constexpr int daySky = 0x87ceeb;
constexpr int caveSky = 0x2b2140;

QJsonValue memberOf(const QJsonValue& parent, const QString& name) {
    const QJsonObject object = parent.toObject();
    return object.value(spellingOf(object, name));
}

std::optional<QString> choiceOf(const QJsonValue& value, const QList<Setting::Option>& options) {
    const QString id = value.toString().trimmed().toLower();
    const bool isKnown =
        std::any_of(options.begin(), options.end(), [&](const Setting::Option& option) { return option.id == id; });
    return isKnown ? std::optional(id) : std::nullopt;
}

/// In tiles.
std::optional<QPointF> centreOfEntry(const QJsonValue& entry) {
    const std::optional<double> x = numberOf(memberOf(entry, "x"));
    const std::optional<double> y = numberOf(memberOf(entry, "y"));
    if (!x || !y || std::abs(*x) > maxPixels || std::abs(*y) > maxPixels)
        return std::nullopt;
    return QPointF(*x, *y) / pixelsPerTile;
}

QList<Ornament> ornamentsOf(const QJsonArray& elements) {
    const QList<Setting::Option> kinds = ornamentKinds();
    QList<Ornament> ornaments;
    for (int index = 0; index < elements.size() && ornaments.size() < maxOrnaments; ++index) {
        const QJsonValue element = elements[index];
        const std::optional<QString> kind = choiceOf(memberOf(element, "type"), kinds);
        const std::optional<QPointF> centre = centreOfEntry(element);
        if (!kind || !centre)
            continue;
        const double scale = numberOf(memberOf(element, "scale")).value_or(1);
        const double side = std::clamp(scale, minOrnamentScale, maxOrnamentScale) * ornamentPixels / pixelsPerTile;
        ornaments.append({*kind, {centre->x() - side / 2, centre->y() - side / 2, side, side}, index});
    }
    return ornaments;
}

/// No entry is an error, since a level may have been stored with a key of this name that meant something else.
QList<Sign> signsOf(const QJsonArray& entries) {
    QList<Sign> signs;
    for (int index = 0; index < entries.size() && signs.size() < maxSigns; ++index) {
        if (const std::optional<QPointF> centre = centreOfEntry(entries[index])) {
            signs.append({{*centre - QPointF(0.5, 0.5), QSizeF(1, 1)},
                          leftCharacters(textOfSign(entries[index]), maxSignLength),
                          index});
        }
    }
    return signs;
}

} // namespace

Appearance appearanceOf(const Level& level) {
    const bool isClassic = level.properties[key::physics] != "athletic";
    const QJsonValue background = memberOf(level.extras, "background");
    const QString instruction = memberOf(memberOf(level.extras, "ui"), "instructionText").toString();
    return {.colour = colourOf(memberOf(background, "color")).value_or(isClassic ? caveSky : daySky),
            .scenery = choiceOf(memberOf(background, "scenery"), sceneryKinds()).value_or(isClassic ? "cave" : "hills"),
            .ornaments = ornamentsOf(memberOf(background, "elements").toArray()),
            .instruction = leftCharacters(instruction, maxInstructionLength),
            .signs = signsOf(signEntriesOf(level))};
}

Level withAppearanceValue(Level level, const QString& group, const QString& name, const QJsonValue& value) {
    const QString groupKey = spellingOf(level.extras, group);
    const QJsonValue old = level.extras.value(groupKey);
    QJsonObject members = old.toObject();
    // A file may hold anything under that key, such as the name of a picture.
    if (!old.isObject() && !old.isNull() && !old.isUndefined())
        members.insert("value", old);
    members.insert(spellingOf(members, name), value);
    level.extras.insert(groupKey, members.isEmpty() ? QJsonValue(QJsonValue::Undefined) : members);
    return level;
}

QJsonArray elementsOf(const Level& level) {
    return memberOf(memberOf(level.extras, "background"), "elements").toArray();
}

QJsonArray signEntriesOf(const Level& level) {
    const QJsonValue signs = memberOf(level.extras, key::signs);
    // People leave out the brackets round a single one.
    return signs.isObject() && centreOfEntry(signs) ? QJsonArray{signs} : signs.toArray();
}

QString textOfSign(const QJsonValue& entry) {
    return memberOf(entry, "text").toVariant().toString();
}

QList<Setting::Option> ornamentKinds() {
    return {{"cloud", PlatformerStrings::tr("Cloud")},       {"sun", PlatformerStrings::tr("Sun")},
            {"moon", PlatformerStrings::tr("Moon")},         {"star", PlatformerStrings::tr("Star")},
            {"mountain", PlatformerStrings::tr("Mountain")}, {"tree", PlatformerStrings::tr("Tree")},
            {"bush", PlatformerStrings::tr("Bush")},         {"rock", PlatformerStrings::tr("Rock")},
            {"crystal", PlatformerStrings::tr("Crystal")}};
}

QList<Setting::Option> sceneryKinds() {
    return {{"hills", PlatformerStrings::tr("Hills")},
            {"mountains", PlatformerStrings::tr("Mountains")},
            {"city", PlatformerStrings::tr("City")},
            {"cave", PlatformerStrings::tr("Cave")},
            {"none", PlatformerStrings::tr("None", "scenery")}};
}

} // namespace lc::platformer
