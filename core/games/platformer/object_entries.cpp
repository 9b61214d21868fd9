#include "core/games/platformer/object_entries.h"

#include "core/games/platformer/appearance.h"
#include "core/games/platformer/level_keys.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/level/limits.h"

#include <cmath>

namespace lc::platformer {
namespace {

constexpr std::array playedGroups{ObjectCategory::Goal,           ObjectCategory::Ground,      ObjectCategory::Platform,
                                  ObjectCategory::MovingPlatform, ObjectCategory::Collectible, ObjectCategory::Start};

QLatin1String keyOf(ObjectCategory group) {
    constexpr std::array keys{QLatin1String(), key::signs,           key::trigger,      key::ground,
                              key::platforms,  key::movingPlatforms, key::collectibles, key::start};
    return keys.at(static_cast<size_t>(group));
}

bool isList(ObjectCategory group) {
    return group != ObjectCategory::Goal && group != ObjectCategory::Ground && group != ObjectCategory::Start;
}

QJsonArray listOf(const Level& level, ObjectCategory group) {
    if (group == ObjectCategory::Sign)
        return signEntriesOf(level);
    return group == ObjectCategory::Ornament ? elementsOf(level) : level.properties[keyOf(group)].toArray();
}

Level withList(Level level, ObjectCategory group, const QJsonArray& list) {
    const QJsonValue value = list.isEmpty() ? QJsonValue(QJsonValue::Undefined) : list;
    if (group == ObjectCategory::Ornament)
        return withAppearanceValue(std::move(level), "background", "elements", value);
    if (group == ObjectCategory::Sign)
        level.extras.insert(spellingOf(level.extras, key::signs), value);
    else
        level.properties.insert(keyOf(group), value);
    return level;
}

/// A file may hold anything where the pictures or the signs go. That stays, as the first entry of their list.
Level withStrayValueListed(const Level& level, ObjectCategory group) {
    if (group != ObjectCategory::Sign && group != ObjectCategory::Ornament)
        return level;
    const QJsonObject background = level.extras.value(spellingOf(level.extras, "background")).toObject();
    const QJsonValue value = group == ObjectCategory::Sign ? level.extras.value(spellingOf(level.extras, key::signs))
                                                           : background.value(spellingOf(background, "elements"));
    return value.isArray() || value.isNull() || value.isUndefined() ? level : withList(level, group, QJsonArray{value});
}

int countOf(const Level& level, ObjectCategory group) {
    if (isList(group))
        return static_cast<int>(listOf(level, group).size());
    if (group == ObjectCategory::Goal)
        return level.properties[key::trigger].toObject().contains(u"width") ? 1 : 0;
    // A start tile takes the place of `playerStart`.
    const bool isThere = level.properties.contains(keyOf(group)) &&
                         (group != ObjectCategory::Start || !level.grid.tiles().contains(Start));
    return isThere ? 1 : 0;
}

/// Pictures and signs come as they were typed, so the members that an edit touches get their proper form first.
QJsonObject normalisedEntry(ObjectCategory group, QJsonObject entry) {
    const auto normaliseNumber = [&](const char* name) {
        if (const std::optional<double> number = numberOf(entry.take(spellingOf(entry, name))))
            entry.insert(name, *number);
    };
    if (group == ObjectCategory::Ornament) {
        normaliseNumber("scale");
        entry.insert("type", entry.take(spellingOf(entry, "type")).toString().trimmed().toLower());
    } else if (group == ObjectCategory::Sign) {
        const QString text = textOfSign(entry);
        entry.remove(spellingOf(entry, "text"));
        entry.insert("text", text);
    } else {
        return entry;
    }
    normaliseNumber("x");
    normaliseNumber("y");
    return entry;
}

/// The pictures and the signs that are shown.
QList<ObjectSlot> appearanceSlotsOf(const Level& level) {
    const Appearance appearance = appearanceOf(level);
    QList<ObjectSlot> all;
    for (const Ornament& ornament : appearance.ornaments)
        all.append({ObjectCategory::Ornament, ornament.element});
    for (const Sign& sign : appearance.signs)
        all.append({ObjectCategory::Sign, sign.entry});
    return all;
}

Status checkRoomFor(const Level& level, ObjectCategory group) {
    const auto unless = [](bool isFull, const QString& message) { return isFull ? Error{message} : Status(); };
    if (group == ObjectCategory::Ornament) {
        return unless(countOf(level, group) >= maxOrnaments,
                      PlatformerStrings::tr("A level holds at most %1 background pictures.").arg(maxOrnaments));
    }
    if (group == ObjectCategory::Sign) {
        return unless(countOf(level, group) >= maxSigns,
                      PlatformerStrings::tr("A level holds at most %1 signs.").arg(maxSigns));
    }
    return unless(
        isList(group) && thingCount(level.properties, level.grid) >= limits::maxMovingThings,
        PlatformerStrings::tr("A level holds at most %1 objects and moving things.").arg(limits::maxMovingThings));
}

} // namespace

QList<ObjectSlot> slotsOf(const Level& level) {
    QList<ObjectSlot> all = appearanceSlotsOf(level);
    for (const ObjectCategory group : playedGroups) {
        for (int index = 0, count = countOf(level, group); index < count; ++index)
            all.append({group, index});
    }
    return all;
}

std::optional<ObjectSlot> slotAt(const Level& level, int index) {
    const QList<ObjectSlot> behind = appearanceSlotsOf(level);
    if (index < behind.size())
        return index < 0 ? std::nullopt : std::optional(behind[index]);
    index -= static_cast<int>(behind.size());
    for (const ObjectCategory group : playedGroups) {
        const int count = countOf(level, group);
        if (index < count)
            return ObjectSlot{group, index};
        index -= count;
    }
    return std::nullopt;
}

int indexOf(const Level& level, ObjectSlot slot) {
    const QList<ObjectSlot> all = slotsOf(level);
    const auto isIt = [&](ObjectSlot other) { return other.group == slot.group && other.index == slot.index; };
    return static_cast<int>(std::find_if(all.begin(), all.end(), isIt) - all.begin());
}

QJsonObject entryAt(const Level& level, ObjectSlot slot) {
    if (!isList(slot.group))
        return level.properties[keyOf(slot.group)].toObject();
    return normalisedEntry(slot.group, listOf(level, slot.group).at(slot.index).toObject());
}

Level withEntry(Level level, ObjectSlot slot, const QJsonObject& entry) {
    if (!isList(slot.group)) {
        level.properties.insert(keyOf(slot.group), entry);
        return level;
    }
    QJsonArray list = listOf(level, slot.group);
    if (slot.index < list.size())
        list.replace(slot.index, entry);
    else
        list.append(entry);
    return withList(std::move(level), slot.group, list);
}

Level withoutEntry(Level level, ObjectSlot slot) {
    if (isList(slot.group)) {
        QJsonArray list = listOf(level, slot.group);
        list.removeAt(slot.index);
        return withList(std::move(level), slot.group, list);
    }
    if (slot.group != ObjectCategory::Goal) {
        level.properties.remove(keyOf(slot.group));
        return level;
    }
    QJsonObject trigger = entryAt(level, slot);
    for (const char* name : {"x", "y", "width", "height"})
        trigger.remove(name);
    // Otherwise nothing would win.
    trigger.insert(key::needsAll, true);
    return withEntry(std::move(level), slot, trigger);
}

Result<FreeObjects::Added> withNewEntry(const Level& level, ObjectCategory group, const QJsonObject& entry) {
    if (const Status room = checkRoomFor(level, group); !room)
        return room.error();
    Level changed = withStrayValueListed(level, group);
    const ObjectSlot slot{group, isList(group) ? countOf(changed, group) : 0};
    changed = withEntry(changed, slot, entry);
    if (group == ObjectCategory::Start) {
        for (const QPoint cell : level.grid.find(Start))
            changed.grid.set(cell, Air);
    }
    return FreeObjects::Added{changed, indexOf(changed, slot)};
}

double storedPixels(double pixels) {
    return std::round(std::clamp<double>(pixels, -maxPixels, maxPixels) * 1000) / 1000 + 0.0;
}

QJsonObject movedEntry(QJsonObject entry, QPointF pixels) {
    if (entry.contains(u"x") || pixels.x() != 0)
        entry.insert("x", storedPixels(entry.value(u"x").toDouble(entry.value(u"width").toDouble() / 2) + pixels.x()));
    entry.insert("y", storedPixels(entry.value(u"y").toDouble() + pixels.y()));
    if (QJsonObject movement = entry.value(key::movement).toObject(); movement.value(u"type") == "path") {
        QJsonArray moved;
        for (const QJsonArray points = movement.value(u"points").toArray(); const auto& point : points)
            moved.append(movedEntry(point.toObject(), pixels));
        movement.insert("points", moved);
        entry.insert(key::movement, movement);
    }
    return entry;
}

Level shiftedLevel(Level level, QPoint pixels) {
    if (pixels.isNull())
        return level;
    const QList<ObjectSlot> shown = appearanceSlotsOf(level);
    for (const ObjectCategory group : {ObjectCategory::Ornament, ObjectCategory::Sign}) {
        QJsonArray entries = listOf(level, group);
        for (const ObjectSlot slot : shown) {
            if (slot.group == group)
                entries.replace(slot.index,
                                movedEntry(normalisedEntry(group, entries.at(slot.index).toObject()), pixels));
        }
        if (!entries.isEmpty())
            level = withList(level, group, entries);
    }
    for (const ObjectCategory group : playedGroups) {
        if (isList(group)) {
            QJsonArray moved;
            for (const QJsonArray entries = listOf(level, group); const auto& entry : entries)
                moved.append(movedEntry(entry.toObject(), pixels));
            level = withList(level, group, moved);
        } else if (const QJsonObject entry = entryAt(level, {group}); entry.contains(u"y")) {
            level = withEntry(level, {group}, movedEntry(entry, pixels));
        }
    }
    return level;
}

} // namespace lc::platformer
