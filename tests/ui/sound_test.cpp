#include "tests/support/suite.h"

#include "ui/audio/audio_output.h"
#include "ui/audio/audio_player.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTest>
#include <QtEndian>

#include <algorithm>

namespace lc {
namespace {

constexpr int soundTestRate = 16000;
constexpr int samplesInFade = soundTestRate * Mixer::fadeMs / 1000;

int loudestSample(const QList<qint16>& samples) {
    int peak = 0;
    for (const qint16 sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

int steepestSampleStep(const QList<qint16>& samples) {
    int steepest = 0;
    for (qsizetype at = 1; at < samples.size(); ++at)
        steepest = std::max(steepest, std::abs(samples[at] - samples[at - 1]));
    return steepest;
}

template <typename Kind>
QList<qint16> rendered(Kind kind, int rate) {
    const Samples samples = render(kind, rate);
    return {samples.begin(), samples.end()};
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void effectsAreAudibleAndStartAndEndInSilence() {
        for (const int rate : {8000, 44100, 192000}) {
            for (const Sound sound : allSounds) {
                const QList<qint16> samples = rendered(sound, rate);
                QVERIFY(loudestSample(samples) > 2000);
                QVERIFY(loudestSample(samples) < 20000);
                QCOMPARE(samples.first(), 0);
                QCOMPARE(samples.last(), 0);
            }
        }
    }

    void noTwoEffectsSoundAlike() {
        QSet<QList<qint16>> different;
        for (const Sound sound : allSounds)
            different.insert(rendered(sound, soundTestRate));
        QCOMPARE(different.size(), std::ssize(allSounds));
    }

    void tunesLoopWithoutASeam() {
        QVERIFY(rendered(Tune::None, soundTestRate).isEmpty());
        int ringing = 0;
        for (const Tune tune : {Tune::Menu, Tune::Play, Tune::Forest, Tune::Frost, Tune::Ember, Tune::Candy}) {
            const QList<qint16> loop = rendered(tune, soundTestRate);
            QVERIFY(loop.size() >= 15 * soundTestRate && loop.size() <= 40 * soundTestRate);
            QVERIFY(loudestSample(loop) < 11000);
            // The last notes ring across the seam, which is no rougher than what leads up to it.
            const QList<qint16> ending = loop.last(soundTestRate / 100);
            ringing += loudestSample(ending) > 100 ? 1 : 0;
            QVERIFY(std::abs(loop.first() - loop.last()) <= steepestSampleStep(ending));
        }
        // A tune of short notes has died away by its end.
        QVERIFY(ringing >= 4);
    }

    void everyMachineGivesTheSameBytes() {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const Samples& samples : {render(*soundNamed("coin"), 11025), render(*soundNamed("explosion"), 11025),
                                       render(*tuneNamed("play"), 11025)}) {
            for (const qint16 sample : samples)
                hash.addData(QByteArray::number(sample));
        }
        QCOMPARE(hash.result().toHex().left(16), "7219fa4682c7230c");
    }

    void effectsAddToTheMusic() {
        Mixer mixer(soundTestRate);
        mixer.apply({.tune = Tune::Play});
        mixer.mix(samplesInFade);
        mixer.play(Sound::Coin);
        mixer.play(Sound::Bump);
        QList<qint16> expected = rendered(Tune::Play, soundTestRate).mid(samplesInFade, soundTestRate);
        for (const Sound sound : {Sound::Coin, Sound::Bump}) {
            const QList<qint16> effect = rendered(sound, soundTestRate);
            std::transform(effect.begin(), effect.end(), expected.begin(), expected.begin(), std::plus<qint16>());
        }
        QCOMPARE(mixer.mix(soundTestRate), expected);
    }

    void theMusicStartsOverAtItsEnd() {
        const QList<qint16> loop = rendered(Tune::Menu, soundTestRate);
        Mixer mixer(soundTestRate);
        mixer.apply({.tune = Tune::Menu});
        mixer.mix(loop.size() - 100);
        mixer.apply({.tune = Tune::Menu});
        QCOMPARE(mixer.mix(200), loop.last(100) + loop.first(100));
    }

    void aBurstOfOneEffectSoundsOnce() {
        const QList<qint16> paint = rendered(Sound::Paint, soundTestRate);
        Mixer mixer(soundTestRate);
        for (int cell = 0; cell < 100; ++cell)
            mixer.play(Sound::Paint);
        QCOMPARE(mixer.mix(paint.size()), paint);
        QVERIFY(!mixer.isSounding());
    }

    void eachVolumeScalesItsOwnPart() {
        const QList<qint16> coin = rendered(Sound::Coin, soundTestRate);
        Mixer mixer(soundTestRate);
        mixer.apply({.tune = Tune::Play, .musicPercent = 0, .effectsPercent = 50});
        mixer.play(Sound::Coin);
        QCOMPARE(loudestSample(mixer.mix(coin.size())), loudestSample(coin) / 4);
        QVERIFY(!mixer.isSounding());

        mixer.apply({.tune = Tune::Play, .musicPercent = 250, .effectsPercent = 0});
        mixer.mix(samplesInFade);
        mixer.play(Sound::Explosion);
        QCOMPARE(mixer.mix(1000), rendered(Tune::Play, soundTestRate).mid(samplesInFade, 1000));
    }

    void mutingFadesOutAndThenRests() {
        Mixer mixer(soundTestRate);
        mixer.apply({.tune = Tune::Play});
        mixer.play(Sound::Win);
        mixer.mix(1000);
        mixer.apply({.tune = Tune::Play, .muted = true});
        const QList<qint16> fade = mixer.mix(samplesInFade);
        QVERIFY(loudestSample(fade.first(50)) > 4 * loudestSample(fade.last(20)));
        mixer.play(Sound::Coin);
        QVERIFY(!mixer.isSounding());
        QCOMPARE(loudestSample(mixer.mix(1000)), 0);

        mixer.apply({.tune = Tune::Play});
        QVERIFY(loudestSample(mixer.mix(1000)) > 1000);
    }

    void aNewTuneStartsFromItsBeginning() {
        Mixer mixer(soundTestRate);
        mixer.apply({.tune = Tune::Menu});
        mixer.mix(5000);
        mixer.apply({.tune = Tune::Play});
        const QList<qint16> heard = mixer.mix(soundTestRate);
        const QList<qint16> opening = rendered(Tune::Play, soundTestRate).mid(samplesInFade, 1000);
        QVERIFY(std::search(heard.begin(), heard.end(), opening.begin(), opening.end()) != heard.end());
    }

    void samplesSuitAnyDeviceFormat() {
        for (const auto kind : {QAudioFormat::UInt8, QAudioFormat::Int16, QAudioFormat::Int32, QAudioFormat::Float}) {
            QAudioFormat format;
            format.setSampleFormat(kind);
            format.setChannelCount(3);
            const QByteArray bytes = encodeSamples({16384}, format);
            QCOMPARE(bytes.size(), format.bytesPerFrame());
            for (qsizetype channel = 0; channel < 3; ++channel) {
                const float value = format.normalizedSampleValue(bytes.constData() + channel * format.bytesPerSample());
                QVERIFY(std::abs(value - (channel < 2 ? 0.5F : 0.0F)) < 0.02F);
            }
        }
    }

    void theAudioPlayerNeedsNoDevice() {
        // An empty list of servers leaves PulseAudio nothing to connect to.
        qputenv("PULSE_SERVER", " ");
        QTest::failOnWarning(QRegularExpression(".*"));
        AudioPlayer player;
        player.setVolumes(1, 1);
        player.setTune(Tune::Menu);
        for (const Sound sound : allSounds)
            player.play(sound);
        player.setMuted(true);
        player.setMuted(false);
        player.setTune(Tune::None);
    }
};

LC_TEST_SUITE(SoundTest);

} // namespace lc

#include "sound_test.moc"
