#include "ui/play/frame/ticker.h"

namespace lc {
namespace {

constexpr int frameMs = 16;
/// A longer gap means that the computer slept.
constexpr qreal longestFrameSeconds = 3;

} // namespace

Ticker::Ticker(QObject* parent) : QObject(parent) {
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(frameMs);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        const qreal seconds = static_cast<qreal>(m_sinceFrame.nsecsElapsed()) / 1e9;
        m_sinceFrame.start();
        pass(seconds > longestFrameSeconds ? 0 : seconds);
    });
}

void Ticker::start() {
    m_sinceFrame.start();
    m_frames.start();
}

void Ticker::stop() {
    m_frames.stop();
}

void Ticker::pass(qreal seconds) {
    m_pendingTicks += seconds * m_rate;
    while (m_pendingTicks >= 1 && isRunning()) {
        m_pendingTicks -= 1;
        emit ticked();
    }
    if (!isRunning())
        m_pendingTicks = 0;
    emit frameDue(m_pendingTicks, seconds);
}

} // namespace lc
