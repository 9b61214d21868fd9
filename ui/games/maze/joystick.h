#pragma once

#include <QWidget>

#include <optional>

namespace lc::race {

/// A stick for mouse and touch that lies over another widget. It rests in a corner, and moves to a press elsewhere.
class Joystick : public QWidget {
    Q_OBJECT

public:
    /// How far the knob goes, in points.
    static constexpr int reach = 40;

    explicit Joystick(QWidget* covered);

    QPointF restingPlace() const;
    /// Of length 1 at most.
    QPointF push() const;
    void releaseInput();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// While it is held.
    std::optional<QPointF> m_base;
    QPointF m_knob;
};

} // namespace lc::race
