#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace lc {

/// Turns the time that passes into ticks and frames. A late frame catches up on its ticks.
class Ticker : public QObject {
    Q_OBJECT

public:
    explicit Ticker(QObject* parent = nullptr);

    void setRate(qreal ticksPerSecond) { m_rate = ticksPerSecond; }
    void start();
    void stop();
    bool isRunning() const { return m_frames.isActive(); }
    /// One frame, that many seconds after the last.
    void pass(qreal seconds);

signals:
    void ticked();
    /// `fraction` is how far the next tick has come.
    void frameDue(qreal fraction, qreal seconds);

private:
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    qreal m_rate = 1;
    qreal m_pendingTicks = 0;
};

} // namespace lc
