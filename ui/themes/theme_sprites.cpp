#include "ui/themes/theme_sprites.h"

#include "core/games/games.h"
#include "core/level/theme.h"
#include "ui/art/avatars.h"
#include "ui/art/board_painter.h"
#include "ui/art/sprite_theme.h"
#include "ui/pictures/game_art_list.h"

#include <QImageReader>
#include <QPainter>

namespace lc {
namespace {

struct ThemeStrings {
    Q_DECLARE_TR_FUNCTIONS(Theme)
};

constexpr QSize sheetCell(16, 16);
constexpr int sheetColumns = 8;
constexpr int largestSheetSide = 4096;

/// A tile's sprite and those that only show it in motion, which get the same picture.
QStringList namesInMotion(const QString& name) {
    QStringList names{name};
    for (const char* motion : {"-walking", "-flying"}) {
        if (frameCount(name + motion) > 0 && SpriteTheme::frameSizeOf(name + motion) == SpriteTheme::frameSizeOf(name))
            names.append(name + motion);
    }
    return names;
}

QList<PaintableSprite> onSheet(QList<PaintableSprite> sprites) {
    sprites.removeIf([](const PaintableSprite& one) { return SpriteTheme::frameSizeOf(one.name) != sheetCell; });
    return sprites;
}

/// The first frame of a sprite that a game makes in code; null if none does.
QImage madePicture(const QString& name) {
    const Game* game = findLevelGame(name.section('-', 0, 0));
    const auto make = game != nullptr ? artOf(*game).pageArt : nullptr;
    return make != nullptr ? make({}).sprites.value(name).value(0) : QImage();
}

} // namespace

QList<PaintableSprite> paintableSprites(const QList<const Game*>& games) {
    QList<PaintableSprite> sprites;
    QSet<QString> listed;
    const auto add = [&](const QString& name, const QString& title) {
        if (!listed.contains(name))
            sprites.append({name, title});
        for (const QString& same : namesInMotion(name))
            listed.insert(same);
    };
    for (const Game* game : games) {
        if (const QString own = game->id + "-hero"; !madePicture(own).isNull()) {
            add(own, ThemeStrings::tr("Hero"));
        } else {
            add("hero-down", ThemeStrings::tr("Hero, from the front"));
            add("hero-up", ThemeStrings::tr("Hero, from behind"));
            add("hero-right", ThemeStrings::tr("Hero, from the side"));
            add(spriteOf(*game, "floor"), ThemeStrings::tr("Floor"));
        }
        for (const TileKind& kind : game->schema->tiles().sliced(1)) {
            const QString name = spriteOf(*game, kind.id);
            if (kind.isStacked() || frameCount(name) == 0)
                continue;
            add(name, kind.title);
            int look = 1;
            for (const QString& other : spriteNames()) {
                if (!listed.contains(other) &&
                    (other.startsWith(name + '-') || other.startsWith(game->id + '-' + kind.id + '-')))
                    add(other, ThemeStrings::tr("%1, look %2").arg(kind.title, QString::number(++look)));
            }
        }
    }
    return sprites;
}

QImage pictureIn(const QJsonObject& theme, const QString& name) {
    const ThemeScope scope(SpriteTheme::of(theme));
    const QImage picture = sprite(name.startsWith("hero-") ? "hero-" + allAvatars().first().id + name.sliced(4) : name);
    return (picture.isNull() ? madePicture(name) : picture).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QList<QImage> framesIn(const QJsonObject& theme, const QString& name) {
    const ThemeScope scope(SpriteTheme::of(theme));
    QList<QImage> frames = ThemeScope::framesOf(name);
    if (frames.isEmpty())
        frames = plainFrames(name.startsWith("hero-") ? "hero-" + allAvatars().first().id + name.sliced(4) : name);
    for (QImage& frame : frames)
        frame.convertTo(QImage::Format_ARGB32_Premultiplied);
    return frames.isEmpty() ? QList{pictureIn(theme, name)} : frames.mid(0, maxThemeFrames);
}

bool isRepaintedIn(const QJsonObject& theme, const QString& name) {
    return theme["sprites"].toObject().contains(name);
}

Result<QJsonObject> withPicture(QJsonObject theme, const QString& name, const QList<QImage>& frames) {
    QJsonObject own = theme.take("sprites").toObject();
    for (const QString& same : namesInMotion(name))
        own.insert(same, frames.isEmpty() ? QJsonValue(QJsonValue::Undefined) : SpriteTheme::encoded(frames));
    if (!own.isEmpty())
        theme.insert("sprites", own);
    const QString fault = themeFault(theme);
    return fault.isEmpty() ? Result(theme) : Error{fault};
}

Result<QJsonObject> withStrokes(const QJsonObject& theme, const QString& name, const QImage& painted) {
    QList<QImage> frames = framesIn(theme, name);
    const QImage before = frames.first();
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            if (painted.pixel(x, y) == before.pixel(x, y))
                continue;
            for (QImage& frame : frames)
                frame.setPixelColor(x, y, painted.pixelColor(x, y));
        }
    }
    return withPicture(theme, name, frames);
}

QImage sheetOf(const QJsonObject& theme, const QList<PaintableSprite>& sprites) {
    const QList<PaintableSprite> cells = onSheet(sprites);
    const int rows = static_cast<int>((cells.size() + sheetColumns - 1) / sheetColumns);
    QImage sheet(sheetColumns * sheetCell.width(), rows * sheetCell.height(), QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int index = 0; index < cells.size(); ++index)
        painter.drawImage(QPoint(index % sheetColumns, index / sheetColumns) * sheetCell.width(),
                          pictureIn(theme, cells[index].name));
    painter.end();
    return sheet;
}

Result<QJsonObject> withSheet(QJsonObject theme, const QList<PaintableSprite>& sprites, const QImage& sheet) {
    if (sheet.width() % sheetCell.width() != 0 || sheet.height() % sheetCell.height() != 0) {
        return Error{ThemeStrings::tr("A sheet is made of cells of 16×16 pixels, and this picture is %1×%2. Export the "
                                      "sheet to see how it is laid out.")
                         .arg(sheet.width())
                         .arg(sheet.height())};
    }
    const QList<PaintableSprite> cells = onSheet(sprites);
    const QJsonObject before = theme;
    const int columns = sheet.width() / sheetCell.width();
    QImage clear(sheetCell, QImage::Format_ARGB32_Premultiplied);
    clear.fill(Qt::transparent);
    for (int index = 0; index < cells.size(); ++index) {
        const QImage cell = sheet.copy({QPoint(index % columns, index / columns) * sheetCell.width(), sheetCell});
        if (cell == clear || cell == pictureIn(before, cells[index].name))
            continue;
        const Result<QJsonObject> changed = withStrokes(theme, cells[index].name, cell);
        if (!changed)
            return changed.error();
        theme = *changed;
    }
    return theme;
}

Result<QImage> readSheet(const QString& path) {
    QImageReader reader(path, "PNG");
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > largestSheetSide)
        return Error{ThemeStrings::tr("The picture is over the limit of %1 pixels a side.").arg(largestSheetSide)};
    const QImage image = reader.read();
    if (image.isNull())
        return Error{ThemeStrings::tr("This is not a PNG picture that can be read. %1").arg(reader.errorString())};
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace lc
