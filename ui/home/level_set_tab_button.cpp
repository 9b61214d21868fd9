#include "ui/home/level_set_tab_button.h"

#include "ui/widgets/flat_style.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace lc {

LevelSetTabButton::LevelSetTabButton(Difficulty difficulty, QWidget* parent)
    : QAbstractButton(parent), m_difficulty(difficulty) {
    setText(difficultyTitle(difficulty));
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
    return {200, fontMetrics().height() * 2 + 30};
}

void LevelSetTabButton::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = theme().colourOf(m_difficulty);
    QPainter painter(this);
    const qreal tint = isChecked() ? 0.16 : underMouse() ? 0.07 : 0;
    drawRounded(painter, rect(), 10, mixed(theme().card, colour, tint),
                hasFocus()    ? theme().text
                : isChecked() ? colour
                              : theme().border,
                isChecked() || hasFocus() ? 2 : 1);

    const QRect words = rect().adjusted(16, 8, -16, -22);
    const QFont titleFont = scaledFont(font(), 1.35, true);
    const QFontMetrics titleMetrics(titleFont);
    const auto roomBeside = [&](const QString& other) {
        return words.width() - fontMetrics().horizontalAdvance(other) - 8;
    };
    const QString progress = titleMetrics.horizontalAdvance(text()) <= roomBeside(accessibleDescription())
                                 ? accessibleDescription()
                                 : QString("%L1/%L2").arg(m_cleared).arg(m_levels);
    painter.setPen(theme().muted);
    painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, progress);
    painter.setFont(titleFont);
    painter.setPen(colour);
    painter.drawText(words, Qt::AlignLeft | Qt::AlignVCenter,
                     titleMetrics.elidedText(text(), Qt::ElideRight, roomBeside(progress)));

    QRectF bar(words.left(), height() - 19, words.width(), 6);
    drawRounded(painter, bar, 3, mixed(theme().border, colour, 0.15));
    if (m_cleared > 0) {
        bar.setWidth(bar.width() * m_cleared / m_levels);
        drawRounded(painter, bar, 3, colour);
    }
}

} // namespace lc
