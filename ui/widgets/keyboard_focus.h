#pragma once

#include <QWidget>

namespace lc {

/// For a window's `focusNextPrevChild`: goes through its controls as they are laid out. Qt goes by when they were made,
/// and takes a page with a focus proxy for a stop, which skips whatever lies before that proxy.
bool tabInLayoutOrder(QWidget& window, bool forwards);

/// Outlines a list, a table or a board while it has a focus that Tab gave it. Their selection alone looks the same with
/// and without, and they may be empty.
class FocusRing : public QWidget {
    Q_OBJECT

public:
    explicit FocusRing(QWidget* view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lc
