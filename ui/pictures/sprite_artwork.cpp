#include "ui/pictures/sprite_artwork.h"

#include "core/games/games.h"
#include "ui/art/avatars.h"
#include "ui/art/built_in_themes.h"
#include "ui/pictures/board_png.h"
#include "ui/pictures/game_art_list.h"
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

/// Packs the sprites in rows, each with its frames side by side.
QJsonObject sheetOf(const SpriteFrames& sprites) {
    int width = 1024;
    for (const QList<QImage>& frames : sprites)
        width = std::max(width, frames.first().width() * static_cast<int>(frames.size()));
    QJsonObject places;
    QList<std::pair<QPoint, QImage>> pictures;
    QPoint next;
    int height = 0;
    for (const auto& [name, frames] : sprites.asKeyValueRange()) {
        const QSize size = frames.first().size();
        if (next.x() + size.width() * frames.size() > width)
            next = {0, height};
        places[name] = QJsonObject{{"x", next.x()},
                                   {"y", next.y()},
                                   {"width", size.width()},
                                   {"height", size.height()},
                                   {"frames", frames.size()}};
        for (const QImage& frame : frames) {
            pictures.append({next, frame});
            next.rx() += size.width();
        }
        height = std::max(height, next.y() + size.height());
    }
    QImage sheet(width, height, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (const auto& [place, picture] : std::as_const(pictures))
        painter.drawImage(place, picture);
    painter.end();
    return {{"sheet", QString::fromLatin1(pngOf(sheet).toBase64())}, {"sprites", places}};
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

    QJsonObject pageAssets(const QList<const Game*>& games, const std::optional<QStringList>& themes) const override {
        QJsonObject figures;
        const auto sheetFor = [&](SpriteFrames sprites, const QString& theme) {
            sprites.removeIf([&](const SpriteFrames::iterator& entry) {
                return entry.key().startsWith("theme-") || std::ranges::any_of(allGames(), [&](const Game* game) {
                           return !games.contains(game) && entry.key().startsWith(game->id + '-');
                       });
            });
            for (const Game* game : games) {
                const auto make = artOf(*game).pageArt;
                const PageArt art = make ? make(theme) : PageArt();
                sprites.insert(art.sprites);
                if (!art.figures.isEmpty())
                    figures.insert(game->id, art.figures);
            }
            // NAME@HERO is NAME for that hero. A page made for known levels lets nobody pick one.
            if (themes)
                sprites.removeIf([](const SpriteFrames::iterator& entry) { return entry.key().contains('@'); });
            return sheetOf(sprites);
        };
        SpriteFrames plain;
        for (const QString& name : spriteNames())
            plain.insert(name, plainFrames(name));
        QJsonObject assets = sheetFor(plain, {});
        QJsonObject themed;
        for (const BuiltInTheme& theme : builtInThemes()) {
            if (!themes || themes->contains(theme.name))
                themed.insert(theme.name, sheetFor(theme.sprites(), theme.name));
        }
        assets.insert("themes", themed);
        assets.insert("figures", figures);
        assets.insert("hero", allAvatars().first().id);
        return assets;
    }
};

} // namespace

const Artwork& artwork() {
    static const SpriteArtwork sprites;
    return sprites;
}

} // namespace lc
