#include "ui/pictures/sprite_artwork.h"

#include "core/games/games.h"
#include "ui/art/avatars.h"
#include "ui/art/sprites.h"
#include "ui/audio/chiptune/chiptune.h"
#include "ui/pictures/board_png.h"
#include "ui/pictures/level_painter.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>

namespace lc {
namespace {

QByteArray pngOf(const QImage& image) {
    QByteArray bytes;
    QBuffer buffer(&bytes);
    return image.save(&buffer, "PNG") ? bytes : QByteArray();
}

Error pngFailure() {
    return {QCoreApplication::translate("Artwork", "The picture of the tiles cannot be encoded as PNG.")};
}

class SpriteArtwork final : public Artwork {
public:
    Result<QByteArray> picture(const Level& level, int tileSize) const override {
        QByteArray png = pngOfTiles(LevelPainter(level).picture(level.grid.rect(), tileSize));
        if (png.isEmpty())
            return Error{
                QCoreApplication::translate("Artwork", "There is not enough memory for a picture this large.")};
        return png;
    }

    Result<QByteArray> tileset(const Game& game, int count) const override {
        QImage image(count * tileSide, tileSide, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        const QList<TileKind>& kinds = game.schema->tiles();
        const bool hasFloors =
            std::ranges::any_of(kinds, [&](const TileKind& kind) { return kind.isStacked() && kind.floor < count; });
        for (int tile = 0; tile < count; ++tile) {
            // Where things have a layer of their own, the floor under them must show.
            const bool isBare = hasFloors && kinds[tile].layer == TileTraits::Layer::Thing;
            painter.drawImage(tile * tileSide, 0,
                              isBare ? sprite(spriteOf(game, kinds[tile].id))
                                     : tilePicture(game, static_cast<Tile>(tile), tileSide));
        }
        painter.end();
        const QByteArray png = pngOf(image);
        return png.isEmpty() ? Result<QByteArray>(pngFailure()) : png;
    }

    /// One sprite a row, with its frames side by side.
    QJsonObject pageAssets() const override {
        QStringList names = spriteNames();
        // The sprites of a game that no page can play would only make the page larger.
        for (const Game* game : allGames()) {
            if (!game->traits.formats.ownFormats.contains("html"))
                names.removeIf([prefix = game->id + '-'](const QString& name) { return name.startsWith(prefix); });
        }
        QSize size(0, 0);
        for (const QString& name : names) {
            const QSize frame = sprite(name).size();
            size = {std::max(size.width(), frame.width() * frameCount(name)), size.height() + frame.height()};
        }
        QImage sheet(size, QImage::Format_ARGB32_Premultiplied);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        QJsonObject places;
        int top = 0;
        for (const QString& name : names) {
            const QSize frame = sprite(name).size();
            const int frames = frameCount(name);
            for (int index = 0; index < frames; ++index)
                painter.drawImage(index * frame.width(), top, sprite(name, index));
            places[name] = QJsonObject{
                {"x", 0}, {"y", top}, {"width", frame.width()}, {"height", frame.height()}, {"frames", frames}};
            top += frame.height();
        }
        painter.end();
        return {{"sheet", QString::fromLatin1(pngOf(sheet).toBase64())},
                {"sprites", places},
                {"sounds", soundsForPage()},
                {"mechanicSounds", mechanicSoundsForPage()},
                {"hero", allAvatars().first().id}};
    }
};

} // namespace

const Artwork& artwork() {
    static const SpriteArtwork sprites;
    return sprites;
}

} // namespace lc
