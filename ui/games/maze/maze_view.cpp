#include "ui/games/maze/maze_view.h"

#include "ui/art/digits.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/play/scene/name_tag.h"

#include <QPainter>
#include <QtMath>

namespace lc::race {
namespace {

/// A maze's cell holds a wall beside its runner, so it has to be larger than a tile to be as easy to see.
constexpr qreal cellToTile = 4.0 / 3;

} // namespace

MazeView::MazeView(QWidget* parent)
    : QWidget(parent), m_renderer(MazeRenderer::withoutInnerWalls({1, 1}, MazeTheme::numbered(1))), m_camera({1, 1}) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Maze"));
    setMinimumSize(240, 200);
}

void MazeView::setRenderer(MazeRenderer renderer) {
    m_renderer = std::move(renderer);
    m_camera = Camera(m_renderer.size());
    m_effects.clear();
    m_runners.clear();
    m_announcement = {};
    m_followed = {0.5, 0.5};
    fitCamera();
}

void MazeView::setShowsWhole(bool whole) {
    m_showsWhole = whole;
    frame(m_followed, 0);
}

void MazeView::showConfetti() {
    const std::optional<QPoint> finish = m_renderer.finish();
    if (finish && !isMotionReduced())
        m_effects.add(Effects::Confetti, *finish, m_now);
}

void MazeView::frame(QPointF place, qreal seconds) {
    m_now += seconds;
    m_followed = place;
    if (seconds <= 0 || isMotionReduced())
        m_camera.snapNext();
    m_camera.follow(place, m_showsWhole, seconds);
    update();
}

void MazeView::resizeEvent(QResizeEvent* /*event*/) {
    fitCamera();
}

void MazeView::fitCamera() {
    const qreal ratio = devicePixelRatio();
    const QSize room(qCeil(width() * ratio), qCeil(height() * ratio));
    if (m_picture.size() != room)
        m_picture = QImage(room, QImage::Format_RGB32);
    const int inset = std::min(room.width(), room.height()) / (5 * m_renderer.size().height() + 10);
    m_inset = {inset, inset};
    m_camera.setViewSize(room - 2 * QSize(inset, inset), ratio * cellToTile);
    frame(m_followed, 0);
}

std::optional<QPointF> MazeView::finishMarkerPlace() const {
    const std::optional<QPoint> finish = m_renderer.finish();
    if (!finish)
        return {};
    const QPointF goal = pixelOf(*finish + QPointF(0.5, 0.5));
    if (QRectF(m_picture.rect()).contains(goal))
        return {};
    // The finish is in the far corner, so it is never beyond the top or the left.
    const QPointF from = pixelOf(m_followed);
    const QPointF way = goal - from;
    const QPointF edge = m_picture.rect().bottomRight() - QPointF(64, 64) * devicePixelRatio() - from;
    return from + way * std::min(edge.x() / std::max(way.x(), 1.0), edge.y() / std::max(way.y(), 1.0));
}

QFont MazeView::fontOf(qreal points, bool bold) const {
    QFont sized = font();
    sized.setPixelSize(std::max(1, qRound(points * m_textScale * devicePixelRatio())));
    sized.setBold(bold);
    return sized;
}

void MazeView::paintEvent(QPaintEvent* /*event*/) {
    if (!qFuzzyCompare(m_camera.pixelsPerPoint(), devicePixelRatio() * cellToTile))
        fitCamera();
    m_picture.setDevicePixelRatio(1);
    m_picture.fill(art_colours::ink);
    QPainter painter(&m_picture);
    m_renderer.paint(painter, m_picture.rect(), m_inset + m_camera.corner(), cellSide());
    paintRunners(painter);
    paintNames(painter);
    paintFinishMarker(painter);
    paintAnnouncement(painter);
    painter.translate(m_inset);
    m_effects.paint(painter, m_camera, m_now);
    painter.end();
    m_picture.setDevicePixelRatio(devicePixelRatio());
    QPainter(this).drawImage(0, 0, m_picture);
}

void MazeView::paintRunners(QPainter& painter) const {
    const int side = spriteSide(cellSide());
    if (const std::optional<QPoint> finish = m_renderer.finish())
        paintSprite(painter, "race-maze-flag", isMotionReduced() ? 0 : static_cast<int>(m_now * 7),
                    pixelOf(*finish + QPointF(0.6, 0.35)), side);
    const auto own = std::ranges::find(m_runners, true, &RunnerSprite::isOwn);
    for (const RunnerSprite& runner : m_runners) {
        // Those who crowd round one's own runner fade, so that it and the walls beside it stay in sight.
        const bool mayFade = own != m_runners.end() && !runner.isOwn;
        painter.setOpacity(mayFade ? std::clamp(QLineF(own->place, runner.place).length(), 0.35, 1.0) : 1);
        paintRunner(painter, runner, pixelOf(runner.place), side, m_now);
    }
    painter.setOpacity(1);
}

void MazeView::paintNames(QPainter& painter) const {
    const int side = spriteSide(cellSide());
    const qreal ratio = devicePixelRatio();
    const QFont small = fontOf(std::clamp(cellSide() / ratio / m_textScale / 6.5, 10.0, 16.0), true);
    const int widest = qRound(m_renderer.finish() ? 84 * ratio * m_textScale : cellSide() - 6 * ratio);
    QList<QRect> taken;
    for (qsizetype index = m_runners.size() - 1; index >= 0; --index) {
        const RunnerSprite& runner = m_runners[index];
        const QPoint centre = pixelOf(runner.place).toPoint();
        // No name may hide the walls round one's own runner.
        if (runner.isOwn && m_renderer.finish())
            taken.append(QRect(centre - QPoint(side, side * 3 / 2), QSize(2 * side, side * 5 / 2)));
        if (runner.name.isEmpty())
            continue;
        const QPixmap tag = nameTag(runner.name, small, runner.isOwn ? art_colours::gold : art_colours::white, widest);
        const QRect box(centre + QPoint(-tag.width() / 2, side * (runner.isOwn ? 8 : 6) / 16), tag.size());
        if (std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(box); }))
            continue;
        painter.drawPixmap(box.topLeft(), tag);
        taken.append(box);
    }
}

void MazeView::paintFinishMarker(QPainter& painter) const {
    const std::optional<QPointF> place = finishMarkerPlace();
    if (!place)
        return;
    const qreal ratio = devicePixelRatio();
    const QPointF way = *place - pixelOf(m_followed);
    painter.save();
    painter.translate(place->toPoint());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(art_colours::gold, 2 * ratio));
    painter.setBrush(art_colours::floor);
    painter.drawEllipse(QPointF(), 25 * ratio, 25 * ratio);
    paintSprite(painter, "race-maze-flag", 0, {}, qRound(32 * ratio));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.rotate(qRadiansToDegrees(std::atan2(way.y(), way.x())) - 90);
    paintSprite(painter, "race-maze-arrow", 0, {0, 42 * ratio}, qRound(48 * ratio));
    painter.restore();
}

void MazeView::paintAnnouncement(QPainter& painter) const {
    const qreal ratio = devicePixelRatio() * m_textScale;
    const QPoint middle = m_picture.rect().center();
    if (!m_announcement.digits.isEmpty()) {
        const int scale = qRound(16 * ratio);
        const QImage digits = digitsImage(m_announcement.digits, art_colours::gold);
        const QImage outline = digitsImage(m_announcement.digits, art_colours::ink);
        QRect box({}, digits.size() * scale);
        box.moveCenter(middle);
        for (const QPoint shift : {QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 2), QPoint(1, 2)})
            painter.drawImage(box.translated(shift * scale / 2), outline);
        painter.drawImage(box, digits);
        return;
    }
    if (m_announcement.title.isEmpty())
        return;
    QRect band(0, 0, m_picture.width(), qRound((m_announcement.runner ? 224 : 108) * ratio));
    band.moveCenter(middle);
    const int line = qRound(3 * ratio);
    painter.fillRect(band, withAlpha(art_colours::ink, 0.9));
    painter.fillRect(band.left(), band.top(), band.width(), line, art_colours::gold);
    painter.fillRect(band.left(), band.bottom(), band.width(), line, art_colours::gold);
    if (m_announcement.runner)
        paintRunner(painter, *m_announcement.runner, {1.0 * middle.x(), band.top() + 98 * ratio}, qRound(80 * ratio),
                    m_now);
    const auto write = [&](const QString& text, const QFont& textFont, const QColor& colour, qreal aboveFoot) {
        const QPixmap tag = nameTag(text, textFont, colour, band.width() * 19 / 20);
        painter.drawPixmap(middle.x() - tag.width() / 2, band.bottom() - qRound(aboveFoot * ratio), tag);
    };
    write(m_announcement.title, fontOf(30, true), art_colours::gold, 92);
    write(m_announcement.text, fontOf(15, false), art_colours::white, 42);
}

} // namespace lc::race
