#include "ui/editor/editing_marks.h"

#include "core/editing/geometry.h"
#include "ui/art/sprites.h"
#include "ui/widgets/icons.h"

#include <QPainter>

namespace lc {
namespace {

constexpr int smallestPadlockedSide = 20;

QImage padlockBadge(int side) {
    QImage badge(side, side, QImage::Format_ARGB32_Premultiplied);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(art_colours::ink, 0.8));
    painter.drawRoundedRect(badge.rect(), side / 4.0, side / 4.0);
    icon("lock", art_colours::gold).paint(&painter, badge.rect().adjusted(1, 1, -1, -1));
    painter.end();
    return badge;
}

} // namespace

void paintAxes(QPainter& painter, const BoardSpace& space, QSize board, Qt::Orientations mirrors, qreal pixelRatio) {
    const int unit = qRound(pixelRatio);
    const QSize pixels = board * space.side;
    const QRect view = space.rectOf(space.cells);
    // Dash by dash, so that a part that is repainted alone lines up with the rest.
    const auto dashes = [&](int middle, int first, int last, bool isUpright) {
        const int pitch = 12 * unit;
        for (int start = first - first % pitch; start <= last; start += pitch) {
            const QRect dash = isUpright ? QRect(middle - unit, start, 2 * unit, 7 * unit)
                                         : QRect(start, middle - unit, 7 * unit, 2 * unit);
            painter.fillRect(dash.marginsAdded(QMargins() + unit) & view, withAlpha(art_colours::ink, 0.5));
            painter.fillRect(dash & view, art_colours::teal);
        }
    };
    if (mirrors.testFlag(Qt::Horizontal))
        dashes(pixels.width() / 2, view.top(), view.bottom() + unit, true);
    if (mirrors.testFlag(Qt::Vertical))
        dashes(pixels.height() / 2, view.left(), view.right() + unit, false);
}

void paintLocks(QPainter& painter, const BoardSpace& space, const QRegion& cells) {
    // With the neighbours, which say where the outline runs.
    const QRegion around = cells & space.cells.adjusted(-1, -1, 1, 1);
    if (around.isEmpty())
        return;
    const QRegion pixels = QTransform::fromScale(space.side, space.side).map(around);
    const int width = std::max(1, space.side / 24);
    QRegion inner = pixels;
    for (const QPoint shift : {QPoint(width, 0), QPoint(-width, 0), QPoint(0, width), QPoint(0, -width)})
        inner &= pixels.translated(shift);
    for (const QRect& part : inner)
        painter.fillRect(part, withAlpha(art_colours::gold, 0.14));
    for (const QRect& part : pixels - inner)
        painter.fillRect(part, art_colours::gold);
    if (space.side < smallestPadlockedSide)
        return;
    const QImage badge = padlockBadge(std::max(11, space.side * 3 / 10));
    for (const QRect& area : around) {
        for (const QPoint cell : rectangleCells(area, true))
            painter.drawImage(cell * space.side + QPoint(width + 1, width + 1), badge);
    }
}

} // namespace lc
