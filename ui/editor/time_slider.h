#pragma once

#include "ui/editor/canvas.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QSlider;

namespace lc {

/// The moment at which the editor shows the level: a slider, and a preview that lets it run. The preview pauses
/// whenever the canvas's animation does.
class TimeSlider : public QWidget {
    Q_OBJECT

public:
    TimeSlider(const LevelModel& model, Canvas& canvas, QWidget* parent = nullptr);

    QAction* preview() const { return m_preview; }
    int tick() const;
    /// Of the solver's run; 0 for none.
    void setRunLength(int ticks);

signals:
    void moved();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followPreview();
    void advance();
    void showClock();

    const LevelModel& m_model;
    Canvas& m_canvas;
    QAction* m_preview;
    QSlider* m_slider;
    QLabel* m_clock;
    QTimer m_frames{this};
    QElapsedTimer m_sinceFrame;
    qreal m_pendingTicks = 0;
};

} // namespace lc
