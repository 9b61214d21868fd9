#pragma once

#include "core/level/free_objects.h"

#include <QJsonArray>

/// Where each free object lies in a level's JSON. An edit reads and writes only that entry.
namespace lc::platformer {

/// From back to front.
enum class ObjectCategory { Ornament, Sign, Goal, Ground, Platform, MovingPlatform, Collectible, Start };

struct ObjectSlot {
    ObjectCategory group = ObjectCategory::Ornament;
    /// In the group's list, if it has one.
    int index = 0;
};

/// In the order of FreeObjects::list.
QList<ObjectSlot> slotsOf(const Level& level);
std::optional<ObjectSlot> slotAt(const Level& level, int index);
int indexOf(const Level& level, ObjectSlot slot);

QJsonObject entryAt(const Level& level, ObjectSlot slot);
Level withEntry(Level level, ObjectSlot slot, const QJsonObject& entry);
Level withoutEntry(Level level, ObjectSlot slot);
/// At the end of its list, or in place of the only one. An error past the limit on objects.
Result<FreeObjects::Added> withNewEntry(const Level& level, ObjectCategory group, const QJsonObject& entry);

/// Rounded as files hold it, and within their limits.
double storedPixels(double pixels);
/// With its path, if it has one.
QJsonObject movedEntry(QJsonObject entry, QPointF pixels);
/// Every object moved by as much.
Level shiftedLevel(Level level, QPoint pixels);

} // namespace lc::platformer
