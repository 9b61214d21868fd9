#include "core/games/platformer/settings.h"

#include "core/games/platformer/appearance.h"
#include "core/games/platformer/level_keys.h"
#include "core/level/limits.h"

#include <cmath>

namespace lc::platformer {
namespace {

Setting pixelSetting(const QString& name, const QString& title, double value, double minimum) {
    return {.key = name,
            .title = title,
            .value = value,
            .unit = PlatformerStrings::tr(" px", "pixels, after a number"),
            .minimum = minimum,
            .maximum = maxPixels,
            .decimals = value == std::floor(value) ? 0 : 1};
}

Setting choiceSetting(const QString& name, const QString& title, const QString& id,
                      const QList<Setting::Option>& options, const QString& tip = {}) {
    return {.key = name, .title = title, .tip = tip, .type = Setting::Choice, .value = id, .options = options};
}

QList<Setting> completionSettings(const QJsonObject& trigger) {
    return {{.key = key::needsAll,
             .title = PlatformerStrings::tr("Collect everything"),
             .tip = PlatformerStrings::tr("Every coin and collectible must be taken. With a goal, that opens it."),
             .type = Setting::Flag,
             .value = trigger[key::needsAll].toBool()},
            {.key = key::timeLimit,
             .title = PlatformerStrings::tr("Time limit"),
             .tip = PlatformerStrings::tr("Past it, the run is lost."),
             .value = trigger[key::timeLimit].toDouble(),
             .unit = PlatformerStrings::tr(" s", "seconds, after a number"),
             .maximum = limits::maxReplaySeconds,
             .minimumTitle = PlatformerStrings::tr("None", "time limit")}};
}

QList<Setting> movementSettings(const QJsonObject& movement) {
    const QString type = movement[u"type"].toString();
    QList<Setting> all{choiceSetting("type", PlatformerStrings::tr("Movement"), type, movementKinds()),
                       {.key = "speed",
                        .title = PlatformerStrings::tr("Speed"),
                        .value = movement[u"speed"].toDouble(),
                        .unit = PlatformerStrings::tr(" px/s", "pixels a second, after a number"),
                        .maximum = maxPlatformSpeed}};
    const double distance = movement[u"distance"].toDouble();
    if (type == "circular")
        return all << pixelSetting("distance", PlatformerStrings::tr("Radius"), distance, 0);
    if (type != "path")
        all << pixelSetting("distance", PlatformerStrings::tr("Distance"), distance, -maxPixels);
    return all << Setting{.key = "pause",
                          .title = PlatformerStrings::tr("Pause"),
                          .tip = PlatformerStrings::tr("How long it waits at each end."),
                          .value = movement[u"pause"].toDouble(),
                          .unit = PlatformerStrings::tr(" s", "seconds, after a number"),
                          .maximum = maxPauseSeconds,
                          .decimals = 2};
}

QList<Setting> collectibleSettings(const QJsonObject& entry) {
    const QString type = entry[u"type"].toString();
    QList<Setting> all{choiceSetting("type", PlatformerStrings::tr("Kind"),
                                     type == "badge" || type == "dumbbell" ? type : "protein", collectibleKinds()),
                       {.key = "value",
                        .title = PlatformerStrings::tr("Value"),
                        .value = entry[u"value"].toDouble(),
                        .maximum = maxValue}};
    if (type == "badge") {
        all.append({.key = "name",
                    .title = PlatformerStrings::tr("Name"),
                    .tip = PlatformerStrings::tr("What the profile calls this achievement."),
                    .type = Setting::Text,
                    .value = entry[u"name"].toString(),
                    .maximum = maxBadgeNameLength});
    }
    return all;
}

/// The value as a file holds it, or nothing if no setting takes it. What stands for "none" comes out undefined.
std::optional<QJsonValue> storedValue(const QList<Setting>& settings, const QString& name, const QVariant& value) {
    const auto setting =
        std::find_if(settings.begin(), settings.end(), [&](const Setting& s) { return s.key == name; });
    if (setting == settings.end())
        return std::nullopt;
    const QJsonValue none(QJsonValue::Undefined);
    const QString text = value.toString();
    switch (setting->type) {
    case Setting::Flag:
        return value.toBool();
    case Setting::Colour:
        return value.toInt() & 0xffffff;
    case Setting::Text:
        return text.isEmpty() ? none : leftCharacters(text, static_cast<int>(setting->maximum));
    case Setting::Choice:
        return std::any_of(setting->options.begin(), setting->options.end(),
                           [&](const Setting::Option& option) { return option.id == text; })
                   ? std::optional<QJsonValue>(text)
                   : std::nullopt;
    case Setting::Number:
        break;
    }
    if (!std::isfinite(value.toDouble()))
        return std::nullopt;
    const double steps = std::pow(10, setting->decimals);
    const double number = std::round(std::clamp(value.toDouble(), setting->minimum, setting->maximum) * steps) / steps;
    return number == setting->minimum && !setting->minimumTitle.isEmpty() ? none : number + 0.0;
}

} // namespace

QList<Setting> levelSettings(const Level& level) {
    const Appearance appearance = appearanceOf(level);
    const Setting physics = choiceSetting(
        key::physics, PlatformerStrings::tr("Physics"), level.properties[key::physics].toString(),
        {{"classic", PlatformerStrings::tr("Classic")}, {"athletic", PlatformerStrings::tr("Athletic")}},
        PlatformerStrings::tr(
            "Classic has one high jump and a wall all round. Athletic has a triple jump and a drop below."));
    return QList<Setting>{physics} + completionSettings(level.properties[key::trigger].toObject()) +
           QList<Setting>{
               {.key = "color",
                .title = PlatformerStrings::tr("Sky"),
                .type = Setting::Colour,
                .value = appearance.colour},
               choiceSetting("scenery", PlatformerStrings::tr("Scenery"), appearance.scenery, sceneryKinds()),
               {.key = "instructionText",
                .title = PlatformerStrings::tr("Instruction"),
                .tip = PlatformerStrings::tr("Shown as the level starts."),
                .type = Setting::Text,
                .value = appearance.instruction,
                .maximum = maxInstructionLength}};
}

Level withLevelSetting(const Level& level, const QString& name, const QVariant& value) {
    const std::optional<QJsonValue> stored = storedValue(levelSettings(level), name, value);
    if (!stored)
        return level;
    if (name == key::needsAll || name == key::timeLimit) {
        QJsonObject trigger = entryAt(level, {ObjectCategory::Goal});
        trigger.insert(name, *stored);
        return withEntry(level, {ObjectCategory::Goal}, trigger);
    }
    if (name != key::physics)
        return withAppearanceValue(level, name == "instructionText" ? "ui" : "background", name, *stored);
    Level changed = level;
    changed.properties.insert(key::physics, *stored);
    return changed;
}

QList<Setting> entrySettings(ObjectCategory group, const QJsonObject& entry) {
    const double width = entry[u"width"].toDouble();
    QList<Setting> all{
        pixelSetting("x", PlatformerStrings::tr("Centre x"), entry[u"x"].toDouble(width / 2), -maxPixels),
        pixelSetting("y", PlatformerStrings::tr("Centre y"), entry[u"y"].toDouble(), -maxPixels)};
    if (group == ObjectCategory::Start)
        return all;
    if (group == ObjectCategory::Sign) {
        return all << Setting{
                   .key = "text",
                   .title = PlatformerStrings::tr("Text"),
                   .tip = PlatformerStrings::tr("What the sign says, in up to %1 characters.").arg(maxSignLength),
                   .type = Setting::Text,
                   .value = entry[u"text"].toString(),
                   .maximum = maxSignLength};
    }
    if (group == ObjectCategory::Collectible)
        return all + collectibleSettings(entry);
    if (group == ObjectCategory::Ornament) {
        return all << choiceSetting("type", PlatformerStrings::tr("Picture"), entry[u"type"].toString(),
                                    ornamentKinds())
                   << Setting{.key = "scale",
                              .title = PlatformerStrings::tr("Scale"),
                              .value = entry[u"scale"].toDouble(1),
                              .minimum = minOrnamentScale,
                              .maximum = maxOrnamentScale,
                              .decimals = 2};
    }
    all << pixelSetting("width", PlatformerStrings::tr("Width"), width, 1)
        << pixelSetting("height", PlatformerStrings::tr("Height"), entry[u"height"].toDouble(), 1);
    if (group == ObjectCategory::Goal)
        return all + completionSettings(entry);
    all.append({.key = "color",
                .title = PlatformerStrings::tr("Colour"),
                .type = Setting::Colour,
                .value = entry[u"color"].toInt()});
    return group == ObjectCategory::MovingPlatform ? all + movementSettings(entry[key::movement].toObject()) : all;
}

QJsonObject withEntrySetting(ObjectCategory group, QJsonObject entry, const QString& name, const QVariant& value) {
    const QList<Setting> settings = entrySettings(group, entry);
    const std::optional<QJsonValue> stored = storedValue(settings, name, value);
    if (!stored)
        return entry;
    if (name == "x")
        return movedEntry(entry, {stored->toDouble() - settings.at(0).value.toDouble(), 0});
    if (name == "y")
        return movedEntry(entry, {0, stored->toDouble() - settings.at(1).value.toDouble()});
    if (group == ObjectCategory::MovingPlatform && name == "type")
        return withMovement(entry, stored->toString());
    if (name == "speed" || name == "distance" || name == "pause") {
        QJsonObject movement = entry.value(key::movement).toObject();
        movement.insert(name, *stored);
        entry.insert(key::movement, movement);
    } else {
        entry.insert(name, *stored);
    }
    return entry;
}

QJsonObject withMovement(QJsonObject entry, const QString& type) {
    QJsonObject movement = entry.value(key::movement).toObject();
    if (movement.value(u"type") == type)
        return entry;
    const double given = storedPixels(movement.take(u"distance").toDouble(type == "circular" ? 64 : 128));
    movement.remove(u"points");
    movement.insert("type", type);
    movement.insert("speed", movement.value(u"speed").toDouble(80));
    movement.insert("pause", movement.value(u"pause").toDouble(0.5));
    if (type == "path") {
        const QJsonObject centre{{"x", entry.value(u"x")}, {"y", entry.value(u"y")}};
        movement.insert("points", QJsonArray{movedEntry(centre, {96, -64}), movedEntry(centre, {192, 0})});
    } else {
        movement.insert("distance", type == "circular" ? std::abs(given) : given);
    }
    entry.insert(key::movement, movement);
    return entry;
}

QList<Setting::Option> movementKinds() {
    return {{"horizontal", PlatformerStrings::tr("Shuttle")},
            {"vertical", PlatformerStrings::tr("Lift")},
            {"circular", PlatformerStrings::tr("Circling platform")},
            {"path", PlatformerStrings::tr("Platform on a path")}};
}

QList<Setting::Option> collectibleKinds() {
    return {{"protein", PlatformerStrings::tr("Protein")},
            {"dumbbell", PlatformerStrings::tr("Dumbbell")},
            {"badge", PlatformerStrings::tr("Badge")}};
}

} // namespace lc::platformer
