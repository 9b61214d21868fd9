#pragma once

#include "core/games/platformer/object_entries.h"

/// The property panels of a level and of its objects. A value is clamped to what its setting allows; one that fits no
/// setting changes nothing.
namespace lc::platformer {

QList<Setting> levelSettings(const Level& level);
Level withLevelSetting(const Level& level, const QString& name, const QVariant& value);

QList<Setting> entrySettings(ObjectCategory group, const QJsonObject& entry);
QJsonObject withEntrySetting(ObjectCategory group, QJsonObject entry, const QString& name, const QVariant& value);
/// A moving platform with that type of movement, and with whatever the type needs.
QJsonObject withMovement(QJsonObject entry, const QString& type);

QList<Setting::Option> movementKinds();
QList<Setting::Option> collectibleKinds();

} // namespace lc::platformer
