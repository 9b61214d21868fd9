#include "ui/play/scene/effects.h"

#include "ui/art/digits.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>
#include <QRandomGenerator>

#include <numbers>

namespace lc {
namespace {

/// Lengths are in cells and times in seconds.
struct ParticleStyle {
    int count = 0;
    qreal life = 0;
    qreal reach = 0;
    qreal fall = 0;
    std::array<QColor, 3> colours;
    /// Its height against its width.
    qreal squash = 1;
};

const ParticleStyle& styleOf(Effects::Kind kind) {
    static const std::array<ParticleStyle, 12> styles{
        {{4, 0.3, 0.3, -0.1, {art_colours::brick, art_colours::brick, art_colours::pale}},
         {10, 0.7, 0.8, 0.3, {art_colours::gold, art_colours::white, art_colours::orange}},
         {14, 0.5, 0.9, -0.4, {art_colours::teal, art_colours::white, art_colours::blue}},
         {30, 0.9, 2.0, 0.8, {art_colours::red, art_colours::orange, art_colours::gold}},
         {70, 1.5, 3.2, 2.2, {art_colours::green, art_colours::gold, art_colours::blue}},
         {8, 0.35, 0.7, -0.15, {art_colours::white, art_colours::pale, art_colours::white}, 0.2},
         {18, 0.4, 1.0, 0.35, {art_colours::white, art_colours::blue, art_colours::white}, 0.25},
         {36, 0.9, 1.9, -0.6, {art_colours::teal, art_colours::gold, art_colours::white}},
         {30, 0.7, 1.7, 1.2, {QColor(0xc1, 0x60, 0xf2), art_colours::white, QColor(0x78, 0x33, 0xb8)}, 0.6},
         {5, 0.4, 0.35, -0.1, {art_colours::white, art_colours::teal, art_colours::pale}},
         {12, 0.5, 0.6, 0.25, {art_colours::brick, art_colours::pale, art_colours::brick}},
         {22, 0.6, 1.2, 0.5, {art_colours::orange, art_colours::gold, art_colours::brick}}}};
    return styles.at(kind);
}

void paintParticles(QPainter& painter, const ParticleStyle& style, QPointF centre, int side, qreal progress,
                    quint32 seed) {
    QRandomGenerator scatter(seed);
    const qreal flown = 1 - std::pow(1 - progress, 3);
    const qreal grain = std::max(1.0, side / 16.0);
    for (int particle = 0; particle < style.count; ++particle) {
        const qreal angle = scatter.bounded(2 * std::numbers::pi);
        const qreal distance = style.reach * (0.35 + scatter.bounded(0.65)) * flown;
        const QPointF offset(std::cos(angle) * distance,
                             std::sin(angle) * distance * style.squash + style.fall * progress * progress);
        const int size = qRound(grain * (progress < 0.6 && particle % 2 == 0 ? 2 : 1));
        if (progress < 0.7 + scatter.bounded(0.3))
            painter.fillRect(QRect((centre + offset * side).toPoint(), QSize(size, size)),
                             style.colours.at(particle % 3));
    }
}

/// Outlined, to be read on any background.
void paintDigits(QPainter& painter, const QString& text, QPoint centre, int scale, qreal opacity) {
    const QImage outline = digitsImage(text, art_colours::ink);
    QRect box({}, outline.size() * scale);
    box.moveCenter(centre);
    painter.setOpacity(opacity * opacity);
    for (const QPoint offset : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
        painter.drawImage(box.translated(offset * scale), outline);
    painter.setOpacity(opacity);
    painter.drawImage(box, digitsImage(text, art_colours::gold));
    painter.setOpacity(1);
}

} // namespace

void Effects::add(Kind kind, QPoint cell, qreal now, const QString& text) {
    addAt(kind, cell + QPointF(0.5, kind == Dust ? 0.85 : 0.5), now, text);
}

void Effects::addAt(Kind kind, QPointF place, qreal now, const QString& text) {
    constexpr int mostBursts = 48;
    if (m_bursts.size() >= mostBursts)
        m_bursts.removeFirst();
    m_bursts.removeIf([now](const Burst& burst) { return now - burst.startTime > styleOf(burst.kind).life; });
    m_bursts.append({kind, place, now, text});
}

void Effects::paint(QPainter& painter, const Camera& camera, qreal now) const {
    const int side = camera.side();
    const bool flies = !isMotionReduced();
    for (const Burst& burst : m_bursts) {
        const qreal progress = (now - burst.startTime) / styleOf(burst.kind).life;
        if (progress < 0 || progress >= 1)
            continue;
        const QPointF centre = camera.pixelOf(burst.place);
        if (flies && burst.kind == Explosion) {
            painter.fillRect(QRect({0, 0}, camera.viewSize()),
                             withAlpha(art_colours::red, std::max(0.0, 0.22 - progress * 0.6)));
        }
        if (flies && (burst.kind == Explosion || burst.kind == Blast)) {
            if (const int frame = static_cast<int>(progress * 1.5 * frameCount("explosion"));
                frame < frameCount("explosion"))
                painter.drawPixmap((centre - QPointF(side, side)).toPoint(),
                                   spritePixmap("explosion", frame, 2 * side));
        }
        if (flies)
            paintParticles(painter, styleOf(burst.kind), centre, side, progress,
                           static_cast<quint32>(burst.startTime * 1000));
        if (!burst.text.isEmpty()) {
            const QPointF rise(0, side * (0.6 + (flies ? 0.5 * progress : 0)));
            paintDigits(painter, burst.text, (centre - rise).toPoint(), std::max(1, side / 20),
                        flies ? std::min(1.0, 3 - 3 * progress) : 1);
        }
    }
}

QPointF Effects::shake(qreal now) const {
    constexpr qreal lasts = 0.35;
    for (const Burst& burst : m_bursts) {
        if (const qreal age = now - burst.startTime; burst.kind == Explosion && age < lasts && !isMotionReduced())
            return QPointF(std::sin(age * 90), std::cos(age * 70)) * 0.1 * (1 - age / lasts);
    }
    return {};
}

} // namespace lc
