#include "ui/widgets/scrolling_label.h"

#include "ui/widgets/labels.h"

#include <QScrollBar>
#include <QShortcut>

namespace lc {

ScrollingLabel::ScrollingLabel(QLabel* label, QSize largest) : m_label(label), m_largest(largest) {
    label->setWordWrap(true);
    setWidget(label);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    label->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    // The card's first button has the focus. These work only while the scroll bar shows.
    QScrollBar* bar = verticalScrollBar();
    new QShortcut(Qt::Key_PageUp, bar, bar, [bar] { bar->triggerAction(QScrollBar::SliderPageStepSub); });
    new QShortcut(Qt::Key_PageDown, bar, bar, [bar] { bar->triggerAction(QScrollBar::SliderPageStepAdd); });
    setText({});
}

void ScrollingLabel::setText(const QString& text) {
    m_label->setText(breakable(text));
    const int needed = m_label->heightForWidth(m_largest.width());
    const bool scrolls = needed > m_largest.height();
    // A card that is centred by its size hint would otherwise cut wrapped lines off.
    setFixedSize(m_largest.width(), std::clamp(needed, 0, m_largest.height()));
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFocusPolicy(scrolls ? Qt::TabFocus : Qt::NoFocus);
    setAccessibleName(text);
    verticalScrollBar()->setValue(0);
    setHidden(text.isEmpty());
}

} // namespace lc
