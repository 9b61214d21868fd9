#include "ui/home/difficulty_tab.h"

#include "ui/widgets/flat_style.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace lc {

DifficultyTab::DifficultyTab(Difficulty difficulty, QWidget* parent)
    : QAbstractButton(parent), m_difficulty(difficulty) {
    setText(difficultyTitle(difficulty));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void DifficultyTab::setProgress(int cleared, int levels) {
    m_share = levels > 0 ? 1.0 * cleared / levels : 0;
    setAccessibleDescription(tr("%L1 of %L2 cleared").arg(cleared).arg(levels));
    update();
}

QSize DifficultyTab::sizeHint() const {
    return {200, fontMetrics().height() * 2 + 30};
}

void DifficultyTab::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = theme().colourOf(m_difficulty);
    QPainter painter(this);
    const qreal tint = isChecked() ? 0.16 : underMouse() ? 0.07 : 0;
    drawRounded(painter, rect(), 10, mixed(theme().card, colour, tint),
                hasFocus()    ? theme().text
                : isChecked() ? colour
                              : theme().border,
                isChecked() || hasFocus() ? 2 : 1);

    const QRect words = rect().adjusted(16, 8, -16, -22);
    painter.setPen(theme().muted);
    painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, accessibleDescription());
    painter.setFont(scaledFont(font(), 1.35, true));
    painter.setPen(colour);
    painter.drawText(words, Qt::AlignLeft | Qt::AlignVCenter, text());

    QRectF bar(words.left(), height() - 19, words.width(), 6);
    drawRounded(painter, bar, 3, mixed(theme().border, colour, 0.15));
    bar.setWidth(bar.width() * m_share);
    if (m_share > 0)
        drawRounded(painter, bar, 3, colour);
}

} // namespace lc
