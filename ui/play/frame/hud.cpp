#include "ui/play/frame/hud.h"

#include "ui/art/digits.h"
#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QPainter>

namespace lc {
namespace {

constexpr int hudHeight = 48;
constexpr int padding = 10;
constexpr int spriteSide = 32;
constexpr int gap = 6;
constexpr int figureScale = 2;
constexpr qreal titleScale = 0.8;

} // namespace

Hud::Hud(QWidget* parent) : QWidget(parent) {
    setFixedSize(0, hudHeight);
}

int Hud::widthOf(const HudItem& item) const {
    if (item.isCompact)
        return spriteSide + digitsImage(item.figures, art_colours::white).width() * figureScale + padding;
    // With room to grow, so that the figures beside it stay where they are.
    const int figures = digitsImage(item.figures.leftJustified(4, '0'), art_colours::white).width() * figureScale;
    const int title = QFontMetrics(scaledFont(font(), titleScale)).horizontalAdvance(item.title);
    return spriteSide + gap + std::max(figures, title) + padding;
}

void Hud::setItems(const QList<HudItem>& items) {
    if (std::exchange(m_items, items) == items)
        return;
    int width = padding;
    QStringList spoken;
    for (const HudItem& item : items) {
        width += widthOf(item);
        spoken.append(item.title + ' ' + item.figures);
    }
    setFixedWidth(width);
    setAccessibleName(spoken.join(", "));
    update();
}

void Hud::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawRounded(painter, rect(), 10, art_colours::ink);
    painter.setFont(scaledFont(font(), titleScale));
    painter.setPen(art_colours::pale);
    int left = padding;
    for (const HudItem& item : std::as_const(m_items)) {
        drawPixelArt(painter, QRect(left, (hudHeight - spriteSide) / 2, spriteSide, spriteSide), sprite(item.sprite));
        const int textLeft = left + spriteSide + (item.isCompact ? 0 : gap);
        if (!item.isCompact)
            painter.drawText(textLeft, 18, item.title);
        const QImage figures = digitsImage(item.figures, art_colours::white);
        drawPixelArt(painter, QRect(QPoint(textLeft, 23), figures.size() * figureScale), figures);
        left += widthOf(item);
    }
}

} // namespace lc
