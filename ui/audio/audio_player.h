#pragma once

#include "ui/audio/chiptune/chiptune.h"

#include <QObject>

class QThread;

namespace lc {

class AudioOutput;

/// Plays sounds and music on the default device. Every call returns at once, since the device has a thread of its
/// own, and with no device nothing happens. Starts with no tune, unmuted and at full volume.
class AudioPlayer : public QObject {
    Q_OBJECT

public:
    explicit AudioPlayer(QObject* parent = nullptr);
    ~AudioPlayer() override;

    void play(Sound sound);
    /// Asking for the tune that is playing does not restart it.
    void setTune(Tune tune);
    void setVolumes(int musicPercent, int effectsPercent);
    void setMuted(bool muted);

private:
    QThread* m_thread;
    /// Lives on that thread and is deleted when it ends.
    AudioOutput* m_output;
};

} // namespace lc
