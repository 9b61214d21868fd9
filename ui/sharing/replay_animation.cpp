#include "ui/sharing/replay_animation.h"

#include "core/files/saving.h"
#include "core/games/games.h"
#include "ui/art/sprites.h"
#include "ui/sharing/gif_writer.h"

#include <QPainter>

namespace lc {

AnimatedRun animatedRunOf(const std::shared_ptr<GameScene>& scene, const Level& level, const Replay& replay) {
    const int ticksPerSecond = gameOf(level).traits.ticksPerSecond;
    const int end = gameOf(level).rules->play(level, replay).valueOr({}).tick;
    const int first =
        replay.inputs.isEmpty() ? 0 : std::max(0, std::min(replay.inputs.first().tick, end) - ticksPerSecond / 2);
    {
        const ThemeScope theme(scene->theme());
        scene->setViewSize(AnimatedRun::frameSize, 1);
        scene->watch(replay);
        scene->seek(first);
    }
    const auto nextFrame = [scene, ticksPerSecond](int ticks) {
        const ThemeScope theme(scene->theme());
        scene->frame(1, static_cast<qreal>(ticks) / ticksPerSecond);
        QImage frame(AnimatedRun::frameSize, QImage::Format_RGB32);
        frame.fill(art_colours::ink);
        QPainter painter(&frame);
        scene->render(&painter, frame.rect(), frame.rect());
        painter.end();
        for (int tick = 0; tick < ticks; ++tick)
            scene->tick();
        return frame;
    };
    return {end - first, ticksPerSecond, nextFrame};
}

ReplayAnimation::ReplayAnimation(AnimatedRun run, QString path, QObject* parent)
    : QObject(parent), m_run(std::move(run)), m_path(std::move(path)),
      m_writer(std::make_shared<GifWriter>(AnimatedRun::frameSize)),
      m_ticksPerFrame(std::max(
          {1, m_run.ticksPerSecond / framesPerSecond, 1 + (m_run.ticks - 1) / (longestSeconds * framesPerSecond)})),
      // A second more, for the end's effects, and never less than reaches the end.
      m_framesLeft(2 + (m_run.ticks + m_run.ticksPerSecond) / m_ticksPerFrame) {
    drawNext();
}

void ReplayAnimation::drawNext() {
    constexpr int framesAtOnce = 4;
    QList<QImage> frames;
    for (; m_framesLeft > 0 && frames.size() < framesAtOnce; --m_framesLeft)
        frames.append(m_run.nextFrame(m_ticksPerFrame));
    const bool isLast = m_framesLeft == 0;
    // In hundredths of a second. A game of few ticks a second is first shown faster, and only then loses frames.
    const int trueDelay = qRound(100.0 * m_ticksPerFrame / m_run.ticksPerSecond);
    const int fittingDelay = 100 * longestSeconds * m_ticksPerFrame / std::max(1, m_run.ticks);
    const int delay = std::min(trueDelay, fittingDelay);
    m_encoding.start(
        [frames, isLast, delay, writer = m_writer, path = m_path](const Cancellation& stop) -> Status {
            for (const QImage& frame : frames)
                writer->add(frame, isLast && &frame == &frames.last() ? 100 : delay);
            if (!isLast)
                return {};
            const Result<QByteArray> bytes = writer->finish();
            return bytes ? saveBytes(path, *bytes, stop) : bytes.error();
        },
        [this, isLast](const Status& saved) {
            if (isLast)
                emit finished(saved);
            else
                drawNext();
        });
}

} // namespace lc
