#include "ui/games/platformer/sign_bubbles.h"

#include "ui/art/sprites.h"
#include "ui/library/common/built_in_text.h"

#include <QPainter>
#include <QPainterPath>

namespace lc::platformer {
namespace {

// In tiles, from the middle of the sign.
constexpr qreal signOpensWithin = 2.5;
constexpr qreal signStaysWithin = 4.5;
/// Clear of the head of a player who stands at the sign.
constexpr qreal bubbleClearance = 1.2;

/// Over the sign, or under it where there is no room, and moved onto the screen.
QRectF bubbleAt(QPointF sign, qreal gap, QSizeF size, const QRectF& screen) {
    const qreal above = sign.y() - gap - size.height();
    const qreal top = above >= screen.top() ? above : sign.y() + gap;
    return {{std::max(screen.left(), std::min(sign.x() - size.width() / 2, screen.right() - size.width())),
             std::max(screen.top(), std::min(top, screen.bottom() - size.height()))},
            size};
}

QPainterPath bubbleOutline(const QRectF& bubble, QPointF sign, qreal tail) {
    QPainterPath outline;
    outline.addRoundedRect(bubble, tail * 0.8, tail * 0.8);
    const bool isAbove = bubble.center().y() < sign.y();
    const qreal x = std::max(bubble.left() + 1.6 * tail, std::min(sign.x(), bubble.right() - 1.6 * tail));
    const qreal edge = isAbove ? bubble.bottom() - 1 : bubble.top() + 1;
    QPainterPath pointer;
    pointer.addPolygon(QPolygonF{{x - tail * 0.7, edge}, {x + tail * 0.7, edge}, {x, edge + (isAbove ? tail : -tail)}});
    pointer.closeSubpath();
    return outline.united(pointer);
}

} // namespace

SignBubbles::SignBubbles(const Level& level) : m_signs(appearanceOf(level).signs) {
    for (Sign& sign : m_signs)
        sign.text = captions::builtInName(sign.text, level.description).simplified();
    m_signs.removeIf([](const Sign& sign) { return sign.text.isEmpty(); });
}

void SignBubbles::follow(QPointF player) {
    m_player = player;
    const auto distanceTo = [&](qsizetype index) { return QLineF(player, m_signs.at(index).box.center()).length(); };
    if (m_shown >= 0 && distanceTo(m_shown) > signStaysWithin)
        m_shown = -1;
    qreal nearest = signOpensWithin;
    for (qsizetype index = 0; index < m_signs.size(); ++index) {
        if (const qreal distance = distanceTo(index); distance < nearest) {
            nearest = distance;
            m_shown = index;
        }
    }
}

void SignBubbles::paint(QPainter& painter, const Camera& camera, const QFont& font) const {
    if (m_shown < 0)
        return;
    const QString& text = m_signs.at(m_shown).text;
    const qreal point = camera.pixelsPerPoint();
    const qreal tail = 11 * point;
    const QMarginsF padding = QMarginsF(14, 9, 14, 9) * point;
    const QRectF screen = QRectF({0, 0}, camera.viewSize()).marginsRemoved(QMarginsF() + 8 * point);
    QFont large = font;
    large.setPixelSize(qRound(QFontInfo(font).pixelSize() * 1.2 * point));
    QTextOption wrapped(Qt::AlignHCenter);
    wrapped.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.save();
    painter.setFont(large);
    const QRectF room = screen.marginsRemoved(padding);
    QRectF column(0, 0, std::min(room.width(), 24.0 * large.pixelSize()), room.height());
    const QSizeF words = painter.boundingRect(column, text, wrapped).size().expandedTo({tail, tail});
    const QPointF sign = camera.pixelOf(m_signs.at(m_shown).box.center());
    const QRectF bubble = bubbleAt(sign, bubbleClearance * camera.side() + tail, words.grownBy(padding), screen);
    // It must not hide a player who jumps behind it.
    if (bubble.marginsAdded(QMarginsF() + camera.side() / 2.0).contains(camera.pixelOf(m_player)))
        painter.setOpacity(0.45);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(art_colours::ink, 2 * point));
    painter.setBrush(withAlpha(art_colours::white, 0.94));
    painter.drawPath(bubbleOutline(bubble, sign, tail));
    column.moveTo(bubble.center().x() - column.width() / 2, bubble.top() + padding.top());
    painter.drawText(column, text, wrapped);
    painter.restore();
}

} // namespace lc::platformer
