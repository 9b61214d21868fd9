#include "ui/audio/chiptune/chiptune.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>

namespace lc {
namespace {

constexpr int pageSampleRate = 11025;
/// Eight bits hiss unless they are all used, so sounds are stored louder and the page's player.js turns them down.
constexpr int pageMusicBoost = 3;
constexpr int pageEffectBoost = 2;

QString base64Wav(const QList<qint16>& samples, int boost) {
    // RIFF chunks have even sizes.
    const auto size = static_cast<quint32>(samples.size() / 2 * 2);
    QByteArray wav;
    QDataStream out(&wav, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << quint32{36 + size};
    out.writeRawData("WAVEfmt ", 8);
    // The chunk's size, PCM, one channel, frames and bytes a second, bytes a frame, bits a sample.
    out << quint32{16} << quint16{1} << quint16{1} << quint32{pageSampleRate} << quint32{pageSampleRate} << quint16{1}
        << quint16{8};
    out.writeRawData("data", 4);
    out << size;
    for (const qint16 sample : samples.first(size))
        out << static_cast<quint8>(std::clamp(128 + ((sample * boost + 128) >> 8), 0, 255));
    return QString::fromLatin1(wav.toBase64());
}

} // namespace

QJsonObject soundsForPage() {
    const auto effect = [](Sound sound) { return base64Wav(render(sound, pageSampleRate), pageEffectBoost); };
    return {
        {"step", effect(Sound::Step)},
        {"bump", effect(Sound::Bump)},
        {"coin", effect(Sound::Coin)},
        {"vent", effect(Sound::Teleport)},
        {"explosion", effect(Sound::Explosion)},
        {"win", effect(Sound::Win)},
        {"countdown", effect(Sound::Countdown)},
        {"go", effect(Sound::Go)},
        {"music", base64Wav(render(Tune::Play, pageSampleRate), pageMusicBoost)},
    };
}

} // namespace lc
