#include "ui/games/platformer/renderer.h"

#include "core/games/platformer/platformer_game.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"

#include <QPainter>

namespace lc::platformer {
namespace {

/// A dumbbell's effect flickers for so long before it ends.
constexpr int boostWarningTicks = 2 * ticksPerSecond;

bool glows(const Run& run) {
    const int left = run.state().boostTicks;
    return left > 0 && !run.isOver() && (left > boostWarningTicks || isMotionReduced() || left / 10 % 2 == 0);
}

/// The hero fades in at a checkpoint, and blinks for as long as nothing that moves can hurt.
qreal heroOpacity(const Run& run) {
    const int left = run.state().safeTicks;
    if (left == 0 || run.isOver())
        return 1;
    if (run.state().isRespawning())
        return 0.8 * (respawnSafeTicks - left) / respawnWaitTicks;
    return isMotionReduced() ? 0.7 : left / 10 % 2 == 0 ? 0.55 : 0.9;
}

/// The figure, two dots larger each way, inside a halo.
QImage haloed(const QImage& hero) {
    QImage image(hero.size() + QSize(4, 4), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const int reach : {1, 2}) {
        QImage shape = hero;
        QPainter tint(&shape);
        tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tint.fillRect(shape.rect(), reach == 1 ? art_colours::gold : art_colours::orange);
        tint.end();
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        for (const QPoint way : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            painter.drawImage(QPoint(2, 2) + way * reach, shape);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.drawImage(2, 2, hero);
    painter.end();
    return image;
}

/// In tiles. After a death the hero falls out of the picture, and after a win jumps on the spot.
qreal endAnimationOffset(const InterpolatedRun& runner, qreal share) {
    if (!runner.run().isOver() || isMotionReduced() || runner.run().state().death == Death::Fell)
        return 0;
    const qreal seconds = (runner.ticksOver() + share) / ticksPerSecond;
    if (runner.run().outcome() == Outcome::Won)
        return -0.5 * std::abs(std::sin(std::min(seconds, 2.25) * 7));
    const qreal flight = std::max(0.0, seconds - 0.25);
    return flight * (20 * flight - 13);
}

/// What is left of a dumbbell's effect, over the head.
void paintBoost(QPainter& painter, const Viewport& viewport, QPoint feet, int ticksLeft) {
    const int dot = dotAt(viewport.side);
    const QRect bar(feet.x() - 9 * dot, feet.y() - viewport.side * 3 / 2 - 8 * dot, 18 * dot, 2 * dot);
    painter.fillRect(bar.adjusted(-dot, -dot, dot, dot), art_colours::ink);
    painter.fillRect(bar.left(), bar.top(), (bar.width() * ticksLeft + dumbbellTicks - 1) / dumbbellTicks, bar.height(),
                     ticksLeft > boostWarningTicks ? art_colours::gold : art_colours::red);
}

/// What holds up a player who starts in the air, until the first key.
void paintBubble(QPainter& painter, const Viewport& viewport, QPoint feet) {
    const QPointF centre = feet - QPointF(0, viewport.side * 0.75);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(art_colours::white, 0.85), dotAt(viewport.side)));
    painter.setBrush(withAlpha(art_colours::teal, 0.2));
    painter.drawEllipse(centre, viewport.side, viewport.side);
    painter.restore();
}

/// Darkness where falling kills.
void paintPitShadow(QPainter& painter, const Viewport& viewport, int boardHeight) {
    constexpr int bands = 6;
    const int band = viewport.side / 4;
    const int top = boardHeight * viewport.side - bands * band;
    for (int step = 0; step < bands; ++step) {
        painter.fillRect(QRect(viewport.area.left(), top + step * band, viewport.area.width(), band) & viewport.area,
                         withAlpha(art_colours::ink, 0.1 * (step + 1)));
    }
}

} // namespace

Renderer::Renderer(const Level& level, QString avatar)
    : m_grid(level.grid), m_art(level), m_tiles(game()), m_avatar(std::move(avatar)) {
    m_art.prepare(m_tiles);
    // The other tiles move or change, and are drawn as objects.
    for (const auto& row : tileTable)
        m_tiles.setOpacity(row.tile, row.tile == Wall || row.tile == Lava ? 1 : 0);
}

void Renderer::paint(QPainter& painter, const Viewport& viewport, const InterpolatedRun& player,
                     const InterpolatedRun* ghost, const PieceAnimations& animations, qreal share) {
    if (viewport.side != m_tiles.side())
        m_heroPictures.clear();
    m_tiles.setSide(viewport.side);
    const Run& run = player.run();
    m_art.backdrop().paint(painter, viewport);
    if (run.compiled().physics() == Physics::Athletic)
        paintPitShadow(painter, viewport, run.compiled().grid().height());
    paintTiles(painter, viewport, run.compiled());
    m_art.paintSigns(painter, viewport);
    m_art.paintGoal(painter, viewport, run.isGoalOpen());
    m_art.paintPlatforms(painter, viewport, player.frameTimeAt(share));
    m_art.paintCollectibles(painter, viewport, &run.state().collected);
    if (run.compiled().hasPieces()) {
        const qreal lag = (run.tick() - player.before().tick) * (1 - share);
        paintPieces(painter, viewport,
                    {run, animations, run.tick() + player.ticksOver(), lag, viewport.frameAt(10), isMotionReduced()});
    }
    m_art.paintMovingLava(painter, viewport, player.frameTimeAt(share));
    paintMonsters(painter, viewport, player, share);
    if (ghost != nullptr) {
        painter.setOpacity(0.45);
        paintHero(painter, viewport, *ghost, share);
        painter.setOpacity(1);
    }
    if (run.tick() == 0 && !run.state().isGrounded)
        paintBubble(painter, viewport, player.feetPixel(viewport, share));
    painter.setOpacity(heroOpacity(run));
    paintHero(painter, viewport, player, share);
    painter.setOpacity(1);
    if (run.state().boostTicks > 0 && !run.isOver())
        paintBoost(painter, viewport, player.feetPixel(viewport, share), run.state().boostTicks);
}

void Renderer::paintTiles(QPainter& painter, const Viewport& viewport, const CompiledLevel& compiled) {
    const QRect cells = cellsOf(viewport, 1);
    const PlainGrid& board = compiled.grid();
    const bool isWalled = compiled.physics() == Physics::Classic;
    // What the rules take for wall outside the board is drawn as wall.
    Grid still(cells.size());
    for (int index = 0; index < still.cellCount(); ++index) {
        const QPoint cell = cells.topLeft() + still.cellAt(index);
        const bool isBeside = cell.x() < 0 || cell.x() >= board.width();
        const bool isBelow = cell.y() >= board.height();
        const Tile tile = board.contains(cell)   ? board.at(cell)
                          : isWalled || isBeside ? Tile{Wall}
                          : isBelow              ? board.at({cell.x(), board.height() - 1})
                                                 : emptyTile;
        still.set(index, tile);
    }
    m_tiles.paintPiece(painter, still, cells.topLeft(), viewport.frameAt(6));

    const QRect inside(0, 0, board.width() * viewport.side, board.height() * viewport.side);
    const QRect open = isWalled ? inside : QRect(0, viewport.area.top(), inside.width(), viewport.area.height());
    for (const QRect& rock : QRegion(viewport.area) - open)
        painter.fillRect(rock, withAlpha(art_colours::ink, 0.45));
}

void Renderer::paintPieces(QPainter& painter, const Viewport& viewport, const PieceMoment& moment) {
    // A belt's pattern moves as fast as what stands on it.
    const int beltStep = viewport.frameAt(beltSpeed * ticksPerSecond * dotsPerTile / unitsPerTile);
    const QRect cells = cellsOf(viewport, 1) & m_grid.rect();
    std::vector<PlacedSprite> behind;
    // A shot comes out from inside its cannon.
    std::vector<PlacedSprite> cannons;
    QList<QPoint> portals;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (QPoint cell(cells.left(), y); cell.x() <= cells.right(); ++cell.rx()) {
            const Tile tile = m_grid.at(cell);
            if (tileTable[tile].since == 1)
                continue;
            const Role role = behaviourOf(tile).role;
            addCellSprites(role == Role::Fires ? cannons : behind, moment, cell,
                           m_art.pieceFrames().frameOf(m_grid, cell, role == Role::Carries ? beltStep : moment.step));
            if (role == Role::Teleports)
                portals.append(cell);
        }
    }
    paintSprites(painter, viewport, behind);
    for (const QPoint portal : std::as_const(portals))
        m_art.paintPairNumber(painter, viewport.side, m_grid, portal);
    std::vector<PlacedSprite> inFront;
    addShotSprites(inFront, moment, boxOf(viewport, 1));
    inFront.insert(inFront.end(), cannons.begin(), cannons.end());
    addEnemySprites(inFront, moment, boxOf(viewport, 1));
    paintSprites(painter, viewport, inFront);
}

void Renderer::paintSprites(QPainter& painter, const Viewport& viewport, const std::vector<PlacedSprite>& sprites) {
    for (const PlacedSprite& placed : sprites) {
        painter.setOpacity(placed.opacity);
        m_art.sprites().paintStanding(painter, QLatin1String("platformer-") + QLatin1String(placed.name), placed.frame,
                                      viewport.pixelOf({placed.foot.x, placed.foot.y}), viewport.side,
                                      placed.isMirrored);
    }
    painter.setOpacity(1);
}

void Renderer::paintMonsters(QPainter& painter, const Viewport& viewport, const InterpolatedRun& player, qreal share) {
    const SharedVector<MonsterState>& monsters = player.run().state().monsters;
    const Box nearby = boxOf(viewport, 1);
    for (int index = 0; index < monsters.size(); ++index) {
        const Box box = player.run().monster(index);
        if (!box.overlaps(nearby))
            continue;
        const MonsterState& monster = monsters[index];
        const int stride = monster.left - player.before().monsters[index].left;
        const QPoint feet(box.centre().x(), box.bottom);
        const QPoint foot = viewport.pixelOf(player.frameTimeAt(share).between(feet - QPoint(stride, 0), feet));
        if (monster.isAlive) {
            m_art.sprites().paintStanding(painter, "platformer-monster-walking",
                                          stride != 0 ? viewport.frameAt(10) : viewport.frameAt(2), foot, viewport.side,
                                          monster.facing < 0);
        } else {
            m_art.sprites().paintStanding(painter, "platformer-monster-stomped", 0, foot, viewport.side,
                                          monster.facing < 0);
        }
    }
}

const QImage& Renderer::heroPicture(const Viewport& viewport, const InterpolatedRun& runner) {
    const Pose pose = runner.pose();
    const int frame = (pose == Pose::Running    ? runner.run().tick() / 4
                       : pose == Pose::Climbing ? runner.climbFrame()
                                                : viewport.frameAt(2)) %
                      heroFrames;
    const bool facesLeft = runner.run().state().facing < 0;
    const bool isLit = glows(runner.run());
    const int turns = isMotionReduced() ? 0 : runner.turns();
    QImage& picture =
        m_heroPictures[(((static_cast<int>(pose) * heroFrames + frame) * 4 + turns) * 2 + int{facesLeft}) * 2 +
                       int{isLit}];
    if (picture.isNull()) {
        const QImage plain = heroImage(m_avatar, pose, frame);
        const QImage hero =
            (isLit ? haloed(plain) : plain).transformed(QTransform().rotate(90 * turns)).mirrored(facesLeft, false);
        picture = scaledCrisply(hero, hero.size() * viewport.side / dotsPerTile);
    }
    return picture;
}

void Renderer::paintHero(QPainter& painter, const Viewport& viewport, const InterpolatedRun& runner, qreal share) {
    const QImage& picture = heroPicture(viewport, runner);
    const qreal stretch = isMotionReduced() ? 1 : runner.stretch();
    const QSize size(qRound(picture.width() / stretch), qRound(picture.height() * stretch));
    // A halo or a somersault keeps the middle of the figure where it is.
    const int overhang = (picture.height() - viewport.side * 3 / 2) / 2;
    const QPoint foot = runner.feetPixel(viewport, share) +
                        QPoint(0, overhang + qRound(endAnimationOffset(runner, share) * viewport.side));
    painter.drawImage(QRect(foot - QPoint(size.width() / 2, size.height()), size), picture);
}

} // namespace lc::platformer
