#include "ui/audio/chiptune/track.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace lc::chiptune {
namespace {

/// Waves and envelopes are fractions of this.
constexpr qint64 unit = 1 << 15;
/// One period, as a phase.
constexpr qint64 fullTurn = qint64{1} << 32;
constexpr int attackMs = 3;
/// The cut-off of a low-pass filter, so that no wave sounds harsh.
constexpr qint64 brightnessHertz = 3200;
constexpr int vibratoDelayMs = 180;
constexpr int vibratoPeriodMs = 180;
/// Vibrato bends the frequency by one part in this many.
constexpr qint64 vibratoParts = 160;

qint64 millihertzOf(int pitch) {
    constexpr std::array<qint64, 12> tenthOctave{16744036, 17739688, 18794545, 19912127, 21096164, 22350607,
                                                 23679643, 25087708, 26579501, 28160000, 29834481, 31608531};
    return tenthOctave.at(pitch % 12) >> (11 - pitch / 12);
}

/// Starts at zero and rises.
qint64 triangleAt(quint32 phase) {
    const qint64 shifted = static_cast<quint32>(phase + fullTurn / 4);
    return unit - std::abs(shifted - fullTurn / 2) * 4 * unit / fullTurn;
}

/// Rounds off a rising edge at phase 0 (a polynomial band-limited step). Bare edges alias into out-of-tune whistles.
qint64 edgeCorrection(quint32 phase, qint64 step) {
    const qint64 distance = std::min<qint64>(phase, fullTurn - phase);
    if (distance >= step)
        return 0;
    const qint64 nearness = unit - distance * unit / step;
    return (phase < fullTurn / 2 ? -1 : 1) * nearness * nearness / unit;
}

/// Centred on zero whatever its width, so that a note does not thump.
qint64 pulseAt(quint32 phase, qint64 step, quint32 width) {
    const qint64 mean = 2 * unit * width / fullTurn - unit;
    return (phase < width ? unit : -unit) - mean + edgeCorrection(phase, step) - edgeCorrection(phase - width, step);
}

class Oscillator {
public:
    explicit Oscillator(Wave wave) : m_wave(wave) {}

    qint64 next(qint64 step) {
        const quint32 phase = m_phase;
        m_phase = static_cast<quint32>(phase + step);
        switch (m_wave) {
        case Wave::Square:
            return pulseAt(phase, step, quint32{1} << 31);
        case Wave::Pulse:
            return pulseAt(phase, step, quint32{1} << 30);
        case Wave::Triangle:
            return triangleAt(phase);
        case Wave::Noise:
            if (phase + step >= fullTurn)
                m_noise = m_noise * 1664525U + 1013904223U;
            return qint64{m_noise >> 16} - unit;
        }
        return 0;
    }

private:
    Wave m_wave;
    quint32 m_phase = 0;
    quint32 m_noise = 0x80001234U;
};

} // namespace

Track::Track(int sampleRate, int loopMs) : m_sampleRate(sampleRate), m_loops(true), m_sum(samplesIn(loopMs)) {}

void Track::add(const Instrument& instrument, const Note& note) {
    const qint64 start = samplesIn(note.startMs);
    const qint64 attack = samplesIn(attackMs);
    const qint64 decay = samplesIn(instrument.decayMs);
    const qint64 release = samplesIn(instrument.releaseMs);
    const qint64 length = samplesIn(note.lengthMs) + release;
    const qint64 sustain = unit * instrument.sustainPercent / 100;
    const qint64 vibratoStart = instrument.vibrato ? samplesIn(vibratoDelayMs) : length;
    const qint64 vibratoStep = fullTurn / samplesIn(vibratoPeriodMs);
    const qint64 firstStep = millihertzOf(note.pitch) * fullTurn / 1000 / m_sampleRate;
    const qint64 lastStep = millihertzOf(note.pitch + note.slide) * fullTurn / 1000 / m_sampleRate;
    const qint64 smoothing = unit * 6 * brightnessHertz / (6 * brightnessHertz + m_sampleRate);
    if (!m_loops && m_sum.size() < start + length)
        m_sum.resize(start + length);

    int* const sum = m_sum.data();
    const qint64 size = m_sum.size();
    Oscillator oscillator(instrument.wave);
    qint64 wave = 0;
    for (qint64 at = 0; at < length; ++at) {
        qint64 step = firstStep;
        if (note.slide != 0)
            step += (lastStep - firstStep) * at / length;
        if (at > vibratoStart)
            step += step * triangleAt(static_cast<quint32>((at - vibratoStart) * vibratoStep)) / unit / vibratoParts;
        wave += (oscillator.next(step) - wave) * smoothing / unit;

        qint64 level = sustain;
        if (at < decay) {
            const qint64 left = unit - at * unit / decay;
            level += (unit - sustain) * left * left / unit / unit;
        }
        if (at < attack)
            level = level * at / attack;
        if (length - 1 - at < release)
            level = level * (length - 1 - at) / release;
        sum[(start + at) % size] += static_cast<int>(wave * level * instrument.loudness / unit / unit);
    }
}

QList<qint16> Track::samples() const {
    QList<qint16> result(m_sum.size());
    std::transform(m_sum.begin(), m_sum.end(), result.begin(),
                   [](int sum) { return static_cast<qint16>(std::clamp(sum, -32768, 32767)); });
    return result;
}

} // namespace lc::chiptune
