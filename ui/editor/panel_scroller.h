#pragma once

#include <QScrollArea>

namespace lc {

/// Scrolls a panel up and down. It always leaves room for its bar, so that no text wraps anew when the bar appears.
class PanelScroller : public QScrollArea {
public:
    explicit PanelScroller(QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace lc
