#include "ui/audio/audio_player.h"

#include "ui/audio/audio_output.h"

#include <QThread>

#include <atomic>

namespace lc {
namespace {

/// Exit waits no longer than this for a sound server that does not answer.
constexpr int shutDownMs = 500;

std::atomic<QtMessageHandler> nextMessageHandler = nullptr;

/// Qt reports a missing sound server as a warning with no category to turn off, though to us it is no fault.
void dropSoundServerWarnings(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    const QtMessageHandler next = nextMessageHandler;
    if (next && !message.contains(u"PulseAudioService:"))
        next(type, context, message);
}

void filterWarningsOnce() {
    if (!nextMessageHandler)
        nextMessageHandler = qInstallMessageHandler(dropSoundServerWarnings);
}

} // namespace

AudioPlayer::AudioPlayer(QObject* parent) : QObject(parent), m_thread(new QThread), m_output(new AudioOutput) {
    filterWarningsOnce();
    m_output->moveToThread(m_thread);
    connect(m_thread, &QThread::finished, m_output, &QObject::deleteLater);
    m_thread->setObjectName("Audio");
    m_thread->start(QThread::HighPriority);
}

AudioPlayer::~AudioPlayer() {
    QMetaObject::invokeMethod(m_output, [output = m_output] {
        output->shutDown();
        output->thread()->quit();
    });
    // Deleting a thread that still runs would abort the program, so one that is stuck is left to the system.
    if (m_thread->wait(shutDownMs))
        delete m_thread;
}

void AudioPlayer::play(Sound sound) {
    QMetaObject::invokeMethod(m_output, [output = m_output, sound] { output->play(sound); });
}

void AudioPlayer::setTune(Tune tune) {
    QMetaObject::invokeMethod(m_output, [output = m_output, tune] { output->setTune(tune); });
}

void AudioPlayer::setVolumes(int musicPercent, int effectsPercent) {
    QMetaObject::invokeMethod(m_output, [output = m_output, musicPercent, effectsPercent] {
        output->setVolumes(musicPercent, effectsPercent);
    });
}

void AudioPlayer::setMuted(bool muted) {
    QMetaObject::invokeMethod(m_output, [output = m_output, muted] { output->setMuted(muted); });
}

} // namespace lc
