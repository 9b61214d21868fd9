#include "ui/editor/panel_scroller.h"

#include <QStyle>

namespace lc {

PanelScroller::PanelScroller(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PanelScroller::resizeEvent(QResizeEvent* event) {
    widget()->setFixedWidth(std::max(0, width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent)));
    QScrollArea::resizeEvent(event);
}

} // namespace lc
