#include "ui/games/platformer/target_markers.h"

#include "ui/art/digits.h"
#include "ui/art/sprites.h"
#include "ui/games/platformer/art/object_art.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>
#include <QtMath>

namespace lc::platformer {

QList<Target> targetsOf(const Run& run) {
    constexpr int fewEnough = 3;
    const CompiledLevel& compiled = run.compiled();
    const std::optional<Box>& area = compiled.goal().area;
    if (run.isGoalOpen())
        return area ? QList<Target>{{inTiles(area->centre()), "platformer-goal"}} : QList<Target>();
    QList<Target> targets;
    if (compiled.collectibles().size() - run.state().collectedCount > fewEnough)
        return targets;
    for (int index = 0; index < std::ssize(compiled.collectibles()); ++index) {
        if (const Collectible& thing = compiled.collectibles().at(index); !run.isCollected(index))
            targets.append({inTiles(thing.box.centre()), collectibleSprite(thing.kind)});
    }
    return targets;
}

void paintTargetArrows(QPainter& painter, const Camera& camera, const QList<Target>& targets) {
    const QRectF room({0, 0}, camera.viewSize());
    if (std::ranges::any_of(targets, [&](const Target& target) { return room.contains(camera.pixelOf(target.place)); }))
        return;
    const qreal point = camera.pixelsPerPoint();
    const qreal radius = 21 * point;
    const int icon = dotsPerTile * qRound(2 * point);
    const QPointF reach = room.center() - QPointF(radius, radius) * 1.8;
    for (const Target& target : targets) {
        const QPointF way = camera.pixelOf(target.place) - room.center();
        const qreal beyond = std::max(std::abs(way.x() / reach.x()), std::abs(way.y() / reach.y()));
        const QPointF centre = room.center() + way / beyond;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(centre.toPoint());
        painter.rotate(qRadiansToDegrees(std::atan2(way.y(), way.x())));
        painter.setPen(QPen(art_colours::ink, 1.5 * point));
        painter.setBrush(art_colours::gold);
        painter.drawPolygon(QPolygonF{{radius * 1.6, 0}, {radius * 1.1, radius * 0.4}, {radius * 1.1, -radius * 0.4}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(art_colours::ink, 0.55));
        painter.drawEllipse(QPointF(), radius, radius);
        painter.restore();
        painter.drawPixmap(centre.toPoint() - QPoint(icon, icon) / 2, spritePixmap(target.sprite, 0, icon));
    }
}

void paintBanner(QPainter& painter, const Camera& camera, const QFont& font, const QString& text, qreal opacity) {
    const qreal point = camera.pixelsPerPoint();
    QFont large = font;
    large.setPixelSize(qRound(QFontInfo(font).pixelSize() * 1.5 * point));
    large.setBold(true);
    const qreal width = std::min(camera.viewSize().width() - 80 * point, 760 * point);
    const QRectF space((camera.viewSize().width() - width) / 2, 30 * point, width, camera.viewSize().height() / 3.0);
    constexpr int flags = int{Qt::AlignHCenter} | int{Qt::TextWordWrap};
    painter.save();
    painter.setFont(large);
    const QRectF words = painter.boundingRect(space, flags, text) & space;
    painter.setOpacity(opacity);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(art_colours::gold, 2 * point));
    painter.setBrush(withAlpha(art_colours::ink, 0.86));
    painter.drawRoundedRect(words.marginsAdded(QMarginsF(22, 11, 22, 11) * point), 10 * point, 10 * point);
    painter.setPen(art_colours::white);
    painter.drawText(space, flags, text);
    painter.restore();
}

void paintLastSeconds(QPainter& painter, const Camera& camera, int seconds) {
    const int scale = qRound(6 * camera.pixelsPerPoint());
    const QImage shadow = digitsImage(QString::number(seconds), art_colours::ink);
    QRect box({}, shadow.size() * scale);
    box.moveCenter({camera.viewSize().width() / 2, 8 * scale});
    for (const QPoint offset : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
        painter.drawImage(box.translated(offset * scale), shadow);
    painter.drawImage(box, digitsImage(QString::number(seconds), seconds > 3 ? art_colours::gold : art_colours::red));
}

} // namespace lc::platformer
