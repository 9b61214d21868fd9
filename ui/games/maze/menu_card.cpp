#include "ui/games/maze/menu_card.h"

#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace lc::race {

MenuCard::MenuCard(const QString& title, QWidget* parent) : QAbstractButton(parent) {
    setText(title);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void MenuCard::setContent(Scene scene, const QString& badge, const QString& detail) {
    m_scene = std::move(scene);
    m_badge = badge;
    m_detail = detail;
    setAccessibleDescription((badge + '\n' + detail).trimmed());
    update();
}

QImage MenuCard::pictureOf(Scene& scene, QSize size) const {
    const int cells = scene.renderer.size().width();
    const qreal pixel = devicePixelRatio() * ThemeTiles::artSide;
    // Whole multiples of the art, and enough of them to fill the picture.
    const int side = qRound(pixel * std::max(2, qCeil(std::max(size.width(), size.height()) / (cells + 0.3) / pixel)));
    const auto placed = [&](qreal focus, int room) {
        const qreal rim = side / 8.0;
        const qreal last = room - cells * side - rim;
        return qRound(last > rim ? (last + rim) / 2 : std::clamp(room / 2.0 - focus * side, last, rim));
    };
    const QPoint corner(placed(scene.focus.x(), size.width()), placed(scene.focus.y(), size.height()));
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(art_colours::ink);
    QPainter painter(&picture);
    scene.renderer.paint(painter, picture.rect(), corner, side);
    if (const std::optional<QPoint> finish = scene.renderer.finish())
        paintSprite(painter, "race-maze-flag", 0, corner + (*finish + QPointF(0.6, 0.35)) * side, spriteSide(side));
    for (const RunnerSprite& runner : std::as_const(scene.sprites))
        paintRunner(painter, runner, corner + runner.place * side, spriteSide(side), 0);
    painter.end();
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void MenuCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool isLit = hasFocus() || underMouse();
    drawRounded(painter, rect(), 10, mixed(theme().card, theme().accent, underMouse() ? 0.1 : 0),
                isLit ? theme().accent : theme().border, isLit ? 2 : 1);
    const QFont heading = scaledFont(font(), 1.35, true);
    const int headingHeight = QFontMetrics(heading).height() + 4;
    const int wordsHeight = headingHeight + 2 * fontMetrics().lineSpacing();
    const QRect words(14, height() - wordsHeight - 12, width() - 28, wordsHeight);
    const QRect frame(8, 8, width() - 16, words.top() - 16);

    painter.setPen(theme().muted);
    painter.drawText(words.adjusted(0, headingHeight, 0, 0), Qt::TextWordWrap, m_detail);
    painter.setFont(scaledFont(font(), 1.1, true));
    painter.setPen(theme().warning);
    const QRect line(words.topLeft(), QSize(words.width(), headingHeight));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, m_badge);
    painter.setFont(heading);
    painter.setPen(theme().text);
    painter.drawText(line, Qt::AlignVCenter, text());

    if (m_scene && !frame.isEmpty()) {
        QPainterPath outline;
        outline.addRoundedRect(frame, 6, 6);
        painter.setClipPath(outline);
        painter.drawImage(frame.topLeft(), pictureOf(*m_scene, frame.size() * devicePixelRatio()));
    }
}

} // namespace lc::race
