#pragma once

#include "core/level/level.h"
#include "core/level/result.h"
#include "core/level/setting.h"

#include <QRectF>

namespace lc {

/// One entry of a game's palette of free objects.
struct ObjectKind {
    QString id;
    QString title;
    QString tip;
    /// Shown in the palette.
    QString sprite;
    /// A level has at most one: placing it moves the old one.
    bool isUnique = false;
};

/// Something that lies over the grid and is not bound to its cells. All places are in tiles.
struct FreeObject {
    QString kind;
    QRectF box;
    bool isResizable = false;
    /// Points that can be dragged to shape its motion: the end of a sweep, a radius, the corners of a path.
    QList<QPointF> handles;
    /// Whether handles can be added and taken away.
    bool hasFreeHandles = false;
    /// The way that its centre goes, to be drawn. Empty if it stands still.
    QList<QPointF> track;

    bool operator==(const FreeObject&) const = default;
};

/// How a game keeps free objects in a level. An object is known by its place in `list`. Every change gives a new
/// level, in which the values are rounded and clamped to what the game can hold.
class FreeObjects {
public:
    struct Added {
        Level level;
        int index = 0;
    };

    virtual ~FreeObjects() = default;

    /// What this level may be given.
    virtual QList<ObjectKind> kinds(const Level& level) const = 0;
    /// From back to front.
    virtual QList<FreeObject> list(const Level& level) const = 0;
    /// The boxes of `list`, where they are at that tick.
    virtual QList<QRectF> boxesAt(const Level& level, int tick) const = 0;

    /// An error past the limit on objects.
    virtual Result<Added> add(const Level& level, const QString& kind, QPointF centre) const = 0;
    /// A copy with all its settings, in the same place.
    virtual Result<Added> duplicate(const Level& level, int index) const = 0;
    virtual Level remove(const Level& level, int index) const = 0;
    /// Its handles move with its centre. An object that is not resizable keeps its size.
    virtual Level withBox(const Level& level, int index, const QRectF& box) const = 0;
    virtual Level withHandles(const Level& level, int index, const QList<QPointF>& handles) const = 0;
    /// Every object moved by as much, for a board that is resized.
    virtual Level shifted(const Level& level, QPoint tiles) const = 0;

    virtual QList<Setting> settings(const Level& level, int index) const = 0;
    virtual Level withSetting(const Level& level, int index, const QString& key, const QVariant& value) const = 0;
};

} // namespace lc
