#pragma once

#include "core/level/game.h"

#include <QImage>

/// What an author can repaint, and a theme's pictures one by one or as a sheet.
namespace lc {

struct PaintableSprite {
    QString name;
    QString title;
};

/// The hero, the floor, then the palette's tiles, each followed by its other looks.
QList<PaintableSprite> paintableSprites(const QList<const Game*>& games);

/// The theme's own picture, or else that of its built-in theme, or else the plain one.
QImage pictureIn(const QJsonObject& theme, const QString& name);
/// That picture and the sprite's other frames, which are its motion or the ways in which it joins its neighbours.
QList<QImage> framesIn(const QJsonObject& theme, const QString& name);
bool isRepaintedIn(const QJsonObject& theme, const QString& name);
/// With no frames, the sprite goes back to how it was. An error past the limits.
Result<QJsonObject> withPicture(QJsonObject theme, const QString& name, const QList<QImage>& frames);
/// Gives every frame the pixels in which `painted` differs from the first.
Result<QJsonObject> withStrokes(const QJsonObject& theme, const QString& name, const QImage& painted);

/// Those of the sprites that are one tile large, in reading order.
QImage sheetOf(const QJsonObject& theme, const QList<PaintableSprite>& sprites);
/// Takes the cells of such a sheet that are neither clear nor as they were. It may have any number of columns.
Result<QJsonObject> withSheet(QJsonObject theme, const QList<PaintableSprite>& sprites, const QImage& sheet);
/// Refuses anything but a PNG of a size that a sheet can have.
Result<QImage> readSheet(const QString& path);

} // namespace lc
