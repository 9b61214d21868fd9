#include "ui/play/hud.h"

#include "ui/art/emblems.h"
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

int Hud::widthOf(const HudItem& gauge) const {
    // With room to grow, so that the figures beside it stay where they are.
    const int figures = figuresImage(gauge.figures.leftJustified(4, '0'), arcade::white).width() * figureScale;
    const int title = QFontMetrics(scaledFont(font(), titleScale)).horizontalAdvance(gauge.title);
    return spriteSide + gap + std::max(figures, title) + padding;
}

void Hud::setGauges(const QList<HudItem>& gauges) {
    if (std::exchange(m_gauges, gauges) == gauges)
        return;
    int width = padding;
    QStringList spoken;
    for (const HudItem& gauge : gauges) {
        width += widthOf(gauge);
        spoken.append(gauge.title + ' ' + gauge.figures);
    }
    setFixedWidth(width);
    setAccessibleName(spoken.join(", "));
    update();
}

void Hud::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawRounded(painter, rect(), 10, arcade::ink);
    painter.setFont(scaledFont(font(), titleScale));
    painter.setPen(arcade::pale);
    int left = padding;
    for (const HudItem& gauge : std::as_const(m_gauges)) {
        drawPixelArt(painter, QRect(left, (hudHeight - spriteSide) / 2, spriteSide, spriteSide), sprite(gauge.sprite));
        const int textLeft = left + spriteSide + gap;
        painter.drawText(textLeft, 18, gauge.title);
        const QImage figures = figuresImage(gauge.figures, arcade::white);
        drawPixelArt(painter, QRect(QPoint(textLeft, 23), figures.size() * figureScale), figures);
        left += widthOf(gauge);
    }
}

} // namespace lc
