#pragma once

#include <QImage>

#include <functional>

namespace lc {

/// A run of any game as pictures, which are asked for in order, on the window's thread.
struct AnimatedRun {
    static constexpr QSize frameSize{480, 320};

    int ticks = 0;
    int ticksPerSecond = 1;
    /// Draws the present moment, and then lets that many ticks pass. It goes on past the run's end.
    std::function<QImage(int ticks)> nextFrame;
};

} // namespace lc
