#include "core/formats/reading.h"
#include "core/games/games.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules/tiles.h"
#include "core/level/free_objects.h"
#include "tests/support/drawn_level.h"
#include "tests/support/stocked_library.h"
#include "tests/support/suite.h"
#include "ui/art/avatars.h"
#include "ui/art/own_avatar.h"
#include "ui/art/sprites.h"
#include "ui/games/platformer/art/hero_art.h"
#include "ui/pictures/level_painter.h"
#include "ui/pictures/sprite_artwork.h"

#include <QPainter>

namespace lc::test {

class LevelArtTest : public QObject {
    Q_OBJECT

    /// 100 tiles by 24, with a red slab at (10, 10) and a blue one that goes right from (20, 5).
    static Level course(const QByteArray& sky = "0x87ceeb") {
        return must(readBytes("{playerStart: {x: 100, y: 600}, ground: {width: 3200, height: 64, y: 736},"
                              "platforms: [{x: 320, y: 320, width: 128, height: 64, color: 0xcc0000}],"
                              "movingPlatforms: [{x: 640, y: 160, width: 128, height: 64, color: 0x0000cc,"
                              "movement: {type: 'horizontal', distance: 320, speed: 320}}],"
                              "collectibles: [{x: 500, y: 500, type: 'badge'}],"
                              "completionTrigger: {x: 900, y: 650, width: 60, height: 100}, background: {color: " +
                              sky + "}}"))
            .levels.first();
    }
    static bool holds(const QImage& picture, const QRect& area, QRgb colour) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                if (picture.pixelColor(x, y) == QColor(colour))
                    return true;
            }
        }
        return false;
    }

private slots:
    void anExportedPictureHasEveryPixel() {
        for (const Level& level : {course(), room("Room")}) {
            for (const int side : {1, 7, 32}) {
                QCOMPARE(QImage::fromData(must(artwork().picture(level, side)), "PNG"),
                         LevelPainter(level).picture(level.grid.rect(), side));
            }
        }
    }

    void everyTileAndObjectHasASprite() {
        for (const Game* game : levelGames()) {
            for (const TileKind& kind : game->schema->tiles().mid(1))
                QVERIFY2(kind.isStacked() || frameCount(spriteOf(*game, kind.id)) > 0, qPrintable(kind.id));
            QCOMPARE(QImage::fromData(*artwork().tileset(*game, 9)).size(), QSize(16 * 9, 16));
        }
        for (const ObjectKind& kind : gameOf(course()).schema->objects()->kinds(course()))
            QVERIFY2(frameCount(kind.sprite) > 0, qPrintable(kind.sprite));
    }

    void noTwoPuzzleTilesLookAlikeEvenInGrey() {
        QList<QImage> seen;
        for (const auto& row : puzzle::tileTable) {
            const QImage grey = tilePicture(puzzle::game(), row.tile, 16).convertToFormat(QImage::Format_Grayscale8);
            QVERIFY2(!seen.contains(grey), row.name);
            seen.append(grey);
        }
    }

    void aThingFadesOrChangesAndItsFloorStays() {
        using namespace puzzle;
        const Level level = drawnLevel({"-$P", "...", "..E"}, QStringList{"~x_", "...", "..."});
        const Level bare = drawnLevel({"~x_", "...", "..E"});
        BoardPainter painter(game());
        const QImage floors = painter.paint(bare.grid, bare.grid.rect());
        const QImage things = painter.paint(level.grid, level.grid.rect());
        QCOMPARE(things.pixel(24, 5), sprite("puzzle-crate-home").pixel(8, 5));
        QCOMPARE(tilePicture(game(), stacked(Start, Target), 16).pixel(0, 0), sprite("puzzle-target").pixel(0, 0));
        painter.setTraitOpacity(TileTraits::Moving, 0);
        painter.setOpacity(Crate, 0);
        painter.setSprite(Start, "no such sprite");
        QCOMPARE(painter.paint(level.grid, level.grid.rect()), floors);
        painter.setSprite(Plate, "puzzle-plate-pressed");
        QCOMPARE(painter.paint(level.grid, {2, 0, 1, 1}).pixel(1, 1), sprite("puzzle-plate-pressed").pixel(1, 1));
    }

    void aPictureShowsBeamsAndGatesAsARunStarts() {
        const QStringList rows{"6.H.$.", "P...$E", "....4."};
        const QRgb beam = art_colours::red.rgb();
        const auto cell = [](int x, int y) { return BoardSpace{}.rectOf(QPoint(x, y)); };
        const QImage shut = LevelPainter(drawnLevel(rows)).picture({0, 0, 6, 3}, 16);
        QVERIFY(holds(shut, cell(1, 0), beam) && !holds(shut, cell(3, 0), beam));
        QVERIFY(holds(shut, cell(0, 2), beam) && holds(shut, cell(3, 2), beam) && !holds(shut, cell(5, 2), beam));

        LevelPainter held(drawnLevel(rows, QStringList{"......", "...._.", "......"}));
        const QImage open = held.picture({0, 0, 6, 3}, 16);
        QVERIFY(holds(open, cell(3, 0), beam) && !holds(open, cell(5, 0), beam));
        QVERIFY(holds(shut, cell(2, 0), art_colours::orange.rgb()));
        QVERIFY(!holds(open, cell(2, 0), art_colours::orange.rgb()));
        QCOMPARE(held.picture({3, 0, 2, 3}, 16), open.copy(48, 0, 32, 48));
    }

    void aThingInATilesetWithFloorsLetsTheFloorShow() {
        const Game& game = defaultGame();
        const QPoint corner(16 * *game.schema->tileNamed("coin"), 0);
        QCOMPARE(QImage::fromData(*artwork().tileset(game, 39)).pixelColor(corner).alpha(), 0);
        QCOMPARE(QImage::fromData(*artwork().tileset(game, 13)).pixelColor(corner).alpha(), 255);
    }

    void anExportedPictureShowsObjectsInTheirColours() {
        const QImage picture = QImage::fromData(must(artwork().picture(course(), 16)));
        QVERIFY(holds(picture, {152, 152, 16, 16}, 0xcc0000));
        QVERIFY(holds(picture, {312, 72, 16, 16}, 0x0000cc));
        QVERIFY(!holds(picture, {400, 0, 200, 200}, 0x0000cc));
    }

    void objectsMoveWithTheTickAndFollowTheLevel() {
        LevelPainter painter(course());
        QImage picture(640, 384, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter onPicture(&picture);
        painter.paintObjects(onPicture, {16, {0, 0, 40, 24}}, 60);
        onPicture.end();
        QVERIFY(holds(picture, {472, 72, 16, 16}, 0x0000cc));
        QVERIFY(!holds(picture, {312, 72, 16, 16}, 0x0000cc));

        painter.setLevel(course("0x101030"));
        QVERIFY(qGray(painter.picture({0, 0, 1, 1}, 16).pixel(0, 0)) < 80);
    }

    /// The editor repaints only what changed.
    void anyPartIsTheSameAsInTheWhole() {
        for (const int side : {16, 23}) {
            LevelPainter painter(course());
            const QImage whole = painter.picture({0, 0, 45, 24}, side);
            for (int left = 0; left < 40; left += 3) {
                const QRect cells(left, left * 7 % 20, 5, 4);
                QCOMPARE(painter.picture(cells, side), whole.copy(BoardSpace{side, cells}.rectOf(cells)));
            }
        }
    }

    void aCardShowsTheStartOfALongLevelAndAnOverviewAllOfIt() {
        const QImage card = thumbnail(course(), {384, 384});
        QVERIFY(card.height() >= 200);
        QVERIFY(holds(card, card.rect(), 0xcc0000));
        const QSize board = course().grid.size();
        QCOMPARE(overview(course(), board * 2).size(), board * 2);
    }

    void eachAvatarHasAHeroOfItsOwn() {
        QList<QImage> heroes{platformer::heroImage(ownAvatar(sprite("coin")), platformer::Pose::Running)};
        for (const Avatar& avatar : allAvatars()) {
            const QImage hero = platformer::heroImage(avatar.id, platformer::Pose::Running);
            QVERIFY2(!heroes.contains(hero), qPrintable(avatar.id));
            heroes.append(hero);
        }
        QCOMPARE(platformer::heroImage("from a later version", platformer::Pose::Running), heroes.at(1));
    }
};

LC_TEST_SUITE(LevelArtTest)

} // namespace lc::test

#include "level_art_test.moc"
