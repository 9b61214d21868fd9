#include "ui/sharing/replay_animation.h"

#include "core/files/saving.h"
#include "core/games/games.h"
#include "ui/art/sprites.h"
#include "ui/sharing/gif_writer.h"

#include <QPainter>

namespace lc {

ReplayAnimation::ReplayAnimation(std::unique_ptr<GameScene> scene, const Level& level, const Replay& replay,
                                 QString path, QObject* parent)
    : QObject(parent), m_scene(std::move(scene)), m_path(std::move(path)),
      m_writer(std::make_shared<GifWriter>(frameSize)), m_ticksPerSecond(gameOf(level).traits.ticksPerSecond) {
    const int end = gameOf(level).rules->play(level, replay).valueOr({}).tick;
    const int first =
        replay.inputs.isEmpty() ? 0 : std::max(0, std::min(replay.inputs.first().tick, end) - m_ticksPerSecond / 2);
    m_ticksPerFrame =
        std::max({1, m_ticksPerSecond / framesPerSecond, 1 + (end - first - 1) / (longestSeconds * framesPerSecond)});
    // A second more, for the end's effects.
    m_framesLeft = 1 + (end - first + m_ticksPerSecond) / m_ticksPerFrame;
    m_scene->setViewSize(frameSize, 1);
    m_scene->watch(replay);
    m_scene->seek(first);
    drawNext();
}

QImage ReplayAnimation::drawFrame() {
    const ThemeScope theme(m_scene->theme());
    m_scene->frame(1, static_cast<qreal>(m_ticksPerFrame) / m_ticksPerSecond);
    QImage frame(frameSize, QImage::Format_RGB32);
    frame.fill(art_colours::ink);
    QPainter painter(&frame);
    m_scene->render(&painter, frame.rect(), frame.rect());
    painter.end();
    for (int tick = 0; tick < m_ticksPerFrame; ++tick)
        m_scene->tick();
    return frame;
}

void ReplayAnimation::drawNext() {
    constexpr int framesAtOnce = 4;
    QList<QImage> frames;
    for (; m_framesLeft > 0 && frames.size() < framesAtOnce; --m_framesLeft)
        frames.append(drawFrame());
    const bool isLast = m_framesLeft == 0;
    const int delay = 100 / std::min(framesPerSecond, m_ticksPerSecond);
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
