#pragma once

#include "ui/audio/mixer.h"

#include <QAudioDevice>
#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

#include <memory>

class QAudioSink;
class QMediaDevices;

namespace lc {

/// Mono samples as the bytes of the format, the same in its first two channels and silent in any others.
QByteArray encodeSamples(const QList<qint16>& samples, const QAudioFormat& format);

/// Feeds the mixer to the default device, and holds that open only while something sounds. Its calls may block.
class AudioOutput : public QObject {
    Q_OBJECT

public:
    void play(Sound sound);
    void setTune(Tune tune);
    void setVolumes(int musicPercent, int effectsPercent);
    void setMuted(bool muted);
    /// Closes the device, and never opens it again.
    void shutDown();

private:
    void applySettings();
    bool open();
    void close();
    void feed();
    void followDefaultDevice();

    MixerSettings m_settings;
    std::unique_ptr<Mixer> m_mixer;
    QMediaDevices* m_devices = nullptr;
    QAudioDevice m_device;
    QAudioSink* m_sink = nullptr;
    /// The sink owns it, and deletes it when the device fails.
    QPointer<QIODevice> m_stream;
    QTimer m_feedTimer{this};
    QElapsedTimer m_sinceSound;
    QElapsedTimer m_sinceWrite;
    QElapsedTimer m_sinceDeviceCheck;
    bool m_isShutDown = false;
};

} // namespace lc
