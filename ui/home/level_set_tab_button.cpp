#include "ui/home/level_set_tab_button.h"

#include "ui/widgets/flat_style.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace lc {
namespace {

constexpr int smallTabMargin = 8;
constexpr int smallTabPicture = 32;

} // namespace

LevelSetTabButton::LevelSetTabButton(const QString& title, Difficulty hue, Size size, QWidget* parent)
    : QAbstractButton(parent), m_hue(hue), m_size(size) {
    setText(title);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void LevelSetTabButton::setProgress(int cleared, int levels) {
    m_cleared = cleared;
    m_levels = levels;
    setAccessibleDescription(tr("%L1 of %L2 cleared").arg(cleared).arg(levels));
    update();
}

QSize LevelSetTabButton::sizeHint() const {
    if (m_size == Size::Large)
        return {200, fontMetrics().height() * 2 + 30};
    const int title = QFontMetrics(scaledFont(font(), 1, true)).horizontalAdvance(text()) + 1;
    const int picture = icon().isNull() ? 0 : smallTabPicture + smallTabMargin;
    return {title + picture + 2 * smallTabMargin, std::max(smallTabPicture, fontMetrics().height() * 2) + 12};
}

QSize LevelSetTabButton::minimumSizeHint() const {
    return {90, sizeHint().height()};
}

QString LevelSetTabButton::shortProgress() const {
    return QString("%L1/%L2").arg(m_cleared).arg(m_levels);
}

void LevelSetTabButton::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = theme().colourOf(m_hue);
    QPainter painter(this);
    const qreal tint = isChecked() ? 0.16 : underMouse() ? 0.07 : 0;
    drawRounded(painter, rect(), 10, mixed(theme().card, colour, tint),
                hasFocus()    ? theme().text
                : isChecked() ? colour
                              : theme().border,
                isChecked() || hasFocus() ? 2 : 1);
    if (m_size == Size::Large)
        paintLarge(painter);
    else
        paintSmall(painter);
}

void LevelSetTabButton::paintLarge(QPainter& painter) const {
    const QRect words = rect().adjusted(16, 8, -16, -22);
    const QFont titleFont = scaledFont(font(), 1.35, true);
    const QFontMetrics titleMetrics(titleFont);
    const auto roomBeside = [&](const QString& other) {
        return words.width() - fontMetrics().horizontalAdvance(other) - 8;
    };
    const QString progress = titleMetrics.horizontalAdvance(text()) <= roomBeside(accessibleDescription())
                                 ? accessibleDescription()
                                 : shortProgress();
    painter.setPen(theme().muted);
    painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, progress);
    painter.setFont(titleFont);
    painter.setPen(theme().colourOf(m_hue));
    painter.drawText(words, Qt::AlignLeft | Qt::AlignVCenter,
                     titleMetrics.elidedText(text(), Qt::ElideRight, roomBeside(progress)));
    paintBar(painter, QRectF(words.left(), height() - 19, words.width(), 6));
}

void LevelSetTabButton::paintSmall(QPainter& painter) const {
    QRect words = rect().adjusted(smallTabMargin, 6, -smallTabMargin, -6);
    // The title needs the room more than the picture does.
    if (!icon().isNull() && width() >= sizeHint().width()) {
        icon().paint(&painter, words.left(), (height() - smallTabPicture) / 2, smallTabPicture, smallTabPicture);
        words.setLeft(words.left() + smallTabPicture + smallTabMargin);
    }
    const QRect lower = words.adjusted(0, words.height() / 2, 0, 0);
    painter.setFont(scaledFont(font(), 0.9));
    painter.setPen(theme().muted);
    painter.drawText(lower, Qt::AlignRight | Qt::AlignVCenter, shortProgress());
    const int barWidth = lower.width() - painter.fontMetrics().horizontalAdvance(shortProgress()) - 6;
    paintBar(painter, QRectF(lower.left(), lower.center().y() - 2, std::max(0, barWidth), 6));

    painter.setFont(scaledFont(font(), 1, true));
    painter.setPen(theme().colourOf(m_hue));
    painter.drawText(words.adjusted(0, 0, 0, -lower.height()), Qt::AlignLeft | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, words.width()));
}

void LevelSetTabButton::paintBar(QPainter& painter, QRectF bar) const {
    const QColor colour = theme().colourOf(m_hue);
    drawRounded(painter, bar, 3, mixed(theme().border, colour, 0.15));
    if (m_cleared > 0) {
        bar.setWidth(bar.width() * m_cleared / m_levels);
        drawRounded(painter, bar, 3, colour);
    }
}

} // namespace lc
