#pragma once

#include "core/level/replay.h"
#include "core/level/result.h"
#include "ui/play/animated_run.h"
#include "ui/play/scene/game_scene.h"
#include "ui/widgets/async_task.h"

namespace lc {

class GifWriter;

/// From just before the first move. The replay must be legal on the scene's level.
AnimatedRun animatedRunOf(const std::shared_ptr<GameScene>& scene, const Level& level, const Replay& replay);

/// Saves a replay as an animated GIF. A scene can be drawn only on the window's thread, so that draws a few frames at a
/// time while another encodes them. Destroying it stops the work, and leaves any old file as it was.
class ReplayAnimation : public QObject {
    Q_OBJECT

public:
    static constexpr int framesPerSecond = 20;
    /// A longer run is shown faster.
    static constexpr int longestSeconds = 30;

    ReplayAnimation(AnimatedRun run, QString path, QObject* parent);

signals:
    void finished(const lc::Status& saved);

private:
    void drawNext();

    AnimatedRun m_run;
    QString m_path;
    std::shared_ptr<GifWriter> m_writer;
    int m_ticksPerFrame;
    int m_framesLeft;
    AsyncTask m_encoding;
};

} // namespace lc
