#pragma once

#include <QWidget>

namespace lc {

/// A bold outline on the control that a gamepad is at, to be seen from across a room. The control owns it.
class PadFocusFrame : public QWidget {
    Q_OBJECT

public:
    explicit PadFocusFrame(QWidget* control);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lc
