#pragma once

#include <QWidget>

namespace lc {

/// The dark panel behind the logo and the games' buttons.
class HomeHeader : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lc
