#include "core/games/platformer/objects.h"

#include "core/games/platformer/appearance.h"
#include "core/games/platformer/level_keys.h"
#include "core/games/platformer/object_entries.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/games/platformer/settings.h"

#include <QLineF>

#include <cmath>

namespace lc::platformer {
namespace {

constexpr int smallestSide = 4;

QPointF pixelsOf(QPointF tiles) {
    return {storedPixels(std::round(tiles.x() * pixelsPerTile)), storedPixels(std::round(tiles.y() * pixelsPerTile))};
}

QPointF centreOf(const QJsonObject& entry) {
    return {entry[u"x"].toDouble(entry[u"width"].toDouble() / 2), entry[u"y"].toDouble()};
}

FreeObject movingObject(const QJsonObject& entry) {
    const Platform platform = movingPlatformOf(plainValue(entry));
    const QJsonObject movement = entry[key::movement].toObject();
    FreeObject object{.kind = movement[u"type"].toString(), .box = inTiles(platform.box), .isResizable = true};
    const QPointF centre = object.box.center();
    for (const QPoint offset : platform.motion.track())
        object.track.append(centre + inTiles(offset));
    object.hasFreeHandles = object.kind == "path";
    if (object.hasFreeHandles) {
        for (const QJsonArray points = movement[u"points"].toArray(); const auto& point : points)
            object.handles.append(inTiles(placeOf(plainValue(point))));
    } else {
        const double distance = movement[u"distance"].toDouble() / pixelsPerTile;
        object.handles.append(centre + (object.kind == "vertical" ? QPointF(0, distance) : QPointF(distance, 0)));
    }
    return object;
}

FreeObject objectOf(ObjectCategory group, const QJsonObject& entry) {
    if (group == ObjectCategory::MovingPlatform)
        return movingObject(entry);
    if (group == ObjectCategory::Start)
        return {.kind = "start", .box = inTiles(startBoxOf(plainValue(entry)))};
    if (group == ObjectCategory::Collectible) {
        const Collectible collectible = collectibleOf(plainValue(entry));
        constexpr std::array kinds{"protein", "protein", "dumbbell", "badge"};
        return {.kind = kinds.at(collectible.kind), .box = inTiles(collectible.box)};
    }
    return {.kind = group == ObjectCategory::Goal ? "goal" : "platform",
            .box = inTiles(boxOf(plainValue(entry))),
            .isResizable = true};
}

/// The pictures and the signs, which come first in the list.
QList<FreeObject> appearanceObjectsOf(const Level& level) {
    const Appearance appearance = appearanceOf(level);
    QList<FreeObject> all;
    for (const Ornament& ornament : appearance.ornaments)
        all.append({.kind = ornament.kind, .box = ornament.box, .isResizable = true});
    for (const Sign& sign : appearance.signs)
        all.append({.kind = "sign", .box = sign.box});
    return all;
}

QJsonObject sized(QJsonObject entry, double width, double height) {
    entry.insert("width", width);
    entry.insert("height", height);
    return entry;
}

class PlatformerObjects final : public FreeObjects {
public:
    QList<ObjectKind> kinds(const Level& /*level*/) const override {
        QList<ObjectKind> all{{"platform", PlatformerStrings::tr("Platform"),
                               PlatformerStrings::tr("A solid block of any size."), "platformer-platform"}};
        for (const Setting::Option& movement : movementKinds()) {
            all.append({movement.id, movement.title,
                        PlatformerStrings::tr("A platform that carries the player. Drag its handles to shape its way."),
                        "platformer-mover-" + movement.id});
        }
        all += QList<ObjectKind>{
            {"protein", PlatformerStrings::tr("Protein"), PlatformerStrings::tr("Scores its value."),
             "platformer-protein"},
            {"dumbbell", PlatformerStrings::tr("Dumbbell"),
             PlatformerStrings::tr("Scores, and makes athletic jumps a quarter higher for 8 seconds."),
             "platformer-dumbbell"},
            {"badge", PlatformerStrings::tr("Badge"),
             PlatformerStrings::tr("An achievement that the player's profile keeps."), "platformer-badge"},
            {"goal", PlatformerStrings::tr("Goal"), PlatformerStrings::tr("The area that finishes the level."),
             "platformer-goal", true},
            {"start", PlatformerStrings::tr("Free start"),
             PlatformerStrings::tr("A start that is not bound to a cell. It replaces the start tile."),
             "platformer-player", true},
            {"sign", PlatformerStrings::tr("Sign"), PlatformerStrings::tr("Shows its text when the player is near."),
             "platformer-sign"}};
        for (const Setting::Option& ornament : ornamentKinds()) {
            all.append({ornament.id, ornament.title, PlatformerStrings::tr("A picture in the background."),
                        "platformer-" + ornament.id});
        }
        return all;
    }

    QList<FreeObject> list(const Level& level) const override {
        QList<FreeObject> all = appearanceObjectsOf(level);
        for (const ObjectSlot slot : slotsOf(level).mid(all.size()))
            all.append(objectOf(slot.group, entryAt(level, slot)));
        return all;
    }

    QList<QRectF> boxesAt(const Level& level, int tick) const override {
        // From the cached CompiledLevel, since this is asked for every frame.
        const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
        QList<QRectF> boxes;
        for (const FreeObject& object : appearanceObjectsOf(level))
            boxes.append(object.box);
        if (const std::optional<Box>& area = compiled->goal().area)
            boxes.append(inTiles(*area));
        for (const Platform& platform : compiled->allPlatforms())
            boxes.append(inTiles(platform.boxAt(tick)));
        for (const Collectible& collectible : compiled->collectibles()) {
            if (collectible.kind != Collectible::Coin)
                boxes.append(inTiles(collectible.box));
        }
        if (slotAt(level, static_cast<int>(boxes.size())))
            boxes.append(inTiles(startBoxOf(plainValue(entryAt(level, {ObjectCategory::Start})))));
        return boxes;
    }

    Result<Added> add(const Level& level, const QString& kind, QPointF centre) const override {
        const QPointF place = pixelsOf(centre);
        QJsonObject entry{{"x", place.x()}, {"y", place.y()}};
        const auto isAmong = [&](const QList<Setting::Option>& options) {
            return std::any_of(options.begin(), options.end(), [&](const auto& option) { return option.id == kind; });
        };
        if (kind == "start")
            return withNewEntry(level, ObjectCategory::Start, entry);
        if (kind == "goal")
            return withNewEntry(level, ObjectCategory::Goal, goalAt(level, place));
        if (kind == "sign") {
            entry.insert("text", "");
            return withNewEntry(level, ObjectCategory::Sign, entry);
        }
        if (kind == "platform") {
            entry.insert("color", usualPlatformColour);
            return withNewEntry(level, ObjectCategory::Platform, sized(entry, 128, 16));
        }
        if (isAmong(movementKinds())) {
            entry.insert("color", usualMovingColour);
            return withNewEntry(level, ObjectCategory::MovingPlatform, withMovement(sized(entry, 96, 16), kind));
        }
        entry.insert("type", kind);
        if (isAmong(ornamentKinds()))
            return withNewEntry(level, ObjectCategory::Ornament, entry);
        if (!isAmong(collectibleKinds()))
            return Error{PlatformerStrings::tr("The platformer has no object “%1”.").arg(kind)};
        entry.insert("value", usualValue(kind));
        return withNewEntry(level, ObjectCategory::Collectible, entry);
    }

    Result<Added> duplicate(const Level& level, int index) const override {
        const std::optional<ObjectSlot> slot = slotAt(level, index);
        if (!slot || slot->group == ObjectCategory::Goal || slot->group == ObjectCategory::Start)
            return Error{PlatformerStrings::tr("A level has only one start and one goal.")};
        QJsonObject entry = entryAt(level, *slot);
        entry.insert("x", storedPixels(centreOf(entry).x()));
        return withNewEntry(level, slot->group == ObjectCategory::Ground ? ObjectCategory::Platform : slot->group,
                            entry);
    }

    Level remove(const Level& level, int index) const override {
        const std::optional<ObjectSlot> slot = slotAt(level, index);
        return slot ? withoutEntry(level, *slot) : level;
    }

    Level withBox(const Level& level, int index, const QRectF& box) const override {
        const std::optional<ObjectSlot> slot = slotAt(level, index);
        if (!slot)
            return level;
        QJsonObject entry = entryAt(level, *slot);
        const QPointF before = centreOf(entry);
        const QPointF size = pixelsOf({box.width(), box.height()});
        QPointF centre = pixelsOf(box.center());
        if (slot->group == ObjectCategory::Ornament) {
            // It stays square, and follows the side that was dragged.
            const double old = entry.value(u"scale").toDouble(1) * ornamentPixels;
            const double side = std::abs(size.x() - old) > std::abs(size.y() - old) ? size.x() : size.y();
            if (std::abs(side - old) >= 1)
                entry.insert("scale", std::clamp(side / ornamentPixels, minOrnamentScale, maxOrnamentScale));
        } else if (slot->group != ObjectCategory::Collectible && slot->group != ObjectCategory::Start &&
                   slot->group != ObjectCategory::Sign) {
            const QPointF stored(std::max<double>(smallestSide, size.x()), std::max<double>(smallestSide, size.y()));
            entry = sized(entry, stored.x(), stored.y());
            entry.insert("x", before.x());
            centre = pixelsOf(box.topLeft()) + stored / 2;
        }
        return withEntry(level, *slot, movedEntry(entry, centre - before));
    }

    Level withHandles(const Level& level, int index, const QList<QPointF>& handles) const override {
        const std::optional<ObjectSlot> slot = slotAt(level, index);
        if (!slot || slot->group != ObjectCategory::MovingPlatform || handles.isEmpty())
            return level;
        QJsonObject entry = entryAt(level, *slot);
        QJsonObject movement = entry.value(key::movement).toObject();
        const QJsonValue type = movement.value(u"type");
        if (type == "path") {
            QJsonArray points;
            for (const QPointF handle : handles.mid(0, maxPathPoints))
                points.append(QJsonObject{{"x", pixelsOf(handle).x()}, {"y", pixelsOf(handle).y()}});
            movement.insert("points", points);
        } else {
            const QLineF line(centreOf(entry), handles.first() * pixelsPerTile);
            const double distance = type == "circular" ? line.length() : type == "vertical" ? line.dy() : line.dx();
            movement.insert("distance", storedPixels(std::round(distance)));
        }
        entry.insert(key::movement, movement);
        return withEntry(level, *slot, entry);
    }

    Level shifted(const Level& level, QPoint tiles) const override {
        return shiftedLevel(level, tiles * pixelsPerTile);
    }

    QList<Setting> settings(const Level& level, int index) const override {
        const std::optional<ObjectSlot> slot = slotAt(level, index);
        return slot ? entrySettings(slot->group, entryAt(level, *slot)) : QList<Setting>();
    }

    Level withSetting(const Level& level, int index, const QString& name, const QVariant& value) const override {
        const std::optional<ObjectSlot> slot = slotAt(level, index);
        return slot ? withEntry(level, *slot, withEntrySetting(slot->group, entryAt(level, *slot), name, value))
                    : level;
    }

private:
    static QJsonObject goalAt(const Level& level, QPointF place) {
        QJsonObject trigger = entryAt(level, {ObjectCategory::Goal});
        if (!trigger.contains(u"width"))
            trigger = sized(trigger, 64, 96);
        trigger.insert("x", place.x());
        trigger.insert("y", place.y());
        return trigger;
    }
};

} // namespace

const FreeObjects& freeObjects() {
    static const PlatformerObjects objects;
    return objects;
}

} // namespace lc::platformer
