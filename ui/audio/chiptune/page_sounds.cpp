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

QString effectWav(Sound sound) {
    return base64Wav(render(sound, pageSampleRate), pageEffectBoost);
}

} // namespace

QJsonObject soundsForPage() {
    return {
        {"step", effectWav(Sound::Step)},
        {"bump", effectWav(Sound::Bump)},
        {"coin", effectWav(Sound::Coin)},
        {"vent", effectWav(Sound::Teleport)},
        {"explosion", effectWav(Sound::Explosion)},
        {"win", effectWav(Sound::Win)},
        {"countdown", effectWav(Sound::Countdown)},
        {"go", effectWav(Sound::Go)},
        {"undo", effectWav(Sound::Undo)},
        {"redo", effectWav(Sound::Redo)},
        {"music", base64Wav(render(Tune::Play, pageSampleRate), pageMusicBoost)},
    };
}

QJsonObject mechanicSoundsForPage() {
    return {
        {"push", effectWav(Sound::Push)},
        {"slide", effectWav(Sound::IceSlide)},
        {"belt", effectWav(Sound::BeltRide)},
        {"crateSlide", effectWav(Sound::CrateSlide)},
        {"crateFall", effectWav(Sound::CrateFall)},
        {"crateExplosion", effectWav(Sound::CrateExplosion)},
        {"target", effectWav(Sound::TargetFilled)},
        {"key", effectWav(Sound::Key)},
        {"door", effectWav(Sound::Door)},
        {"collapse", effectWav(Sound::Collapse)},
        {"switch", effectWav(Sound::Switch)},
        {"gatesOpen", effectWav(Sound::GatesOpen)},
        {"gatesClose", effectWav(Sound::GatesClose)},
        {"coinDoorsOpen", effectWav(Sound::CoinDoorsOpen)},
        {"exitOpen", effectWav(Sound::ExitOpen)},
        {"beam", effectWav(Sound::Beam)},
        {"fall", effectWav(Sound::Fall)},
        {"wake", effectWav(Sound::Wake)},
    };
}

} // namespace lc
