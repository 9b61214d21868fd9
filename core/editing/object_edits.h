#pragma once

#include "core/editing/geometry.h"
#include "core/level/free_objects.h"

#include <QMap>

class QMimeData;

/// Changes to a level that reach many of its free objects at once.
namespace lc {

/// The wanted state of each changed object, by its index.
using ObjectChanges = QMap<int, FreeObject>;

/// `before` is the level's list. The game rounds and clamps every value.
Level withObjects(Level level, const QList<FreeObject>& before, const ObjectChanges& changes);

/// The objects turned with `from`, which becomes `to`. An error that names one which the game cannot hold turned.
Result<Level> withTransformedObjects(const Level& level, const QList<int>& indices, TileTransform turn,
                                     const QRectF& from, const QRectF& to);
/// With copies of one object that are mirrored about the middle of the board, but none across an axis that its centre
/// lies on. Gives the level, and where the object itself is now.
Result<FreeObjects::Added> withMirrorImages(const Level& level, int index, Qt::Orientations mirrors);
/// Tiles and objects together.
Result<Level> transformedLevel(const Level& level, TileTransform turn);

struct ResizedLevel {
    Level level;
    int lostTiles = 0;
    int lostObjects = 0;
};

/// Objects keep their place among the tiles. One left outside is removed, and one on the edge is cut or moved in.
ResizedLevel resizedLevel(const Level& level, QSize size, Qt::Alignment anchor);
/// Whether a difficulty allows only certain sizes in this game, and so must follow the size.
bool sizeSetsDifficulty(const Game& game);

/// Limited, since pasting builds each one setting by setting on the window's thread.
constexpr int mostCopiedObjects = 200;

struct PastedObjects {
    Level level;
    QList<int> indices;
};

/// The caller owns it.
QMimeData* copyObjects(const Level& level, const QList<int>& indices);
bool holdsObjects(const QMimeData& data);
/// With their settings, about `centre` and in whole steps from where they were copied.
Result<PastedObjects> pasteObjects(const Level& level, const QMimeData& data, QPointF centre, qreal step);
/// Adds a new object's index to `indices`, and raises those that it has pushed back.
void noteAdded(QList<int>& indices, int index);

/// A setting may move its object in the list. Gives the level, and where the object is now.
FreeObjects::Added withObjectSetting(const Level& level, int index, const QString& key, const QVariant& value);

} // namespace lc
