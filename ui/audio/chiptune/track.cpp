#include "ui/audio/chiptune/track.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace lc::chiptune {
namespace {

/// Waves and envelopes are fractions of this.
constexpr std::int64_t unit = 1 << 15;
/// One period, as a phase.
constexpr std::int64_t fullTurn = std::int64_t{1} << 32;
constexpr int attackMs = 3;
/// The cut-off of a low-pass filter, so that no wave sounds harsh.
constexpr std::int64_t brightnessHertz = 3200;
constexpr int vibratoDelayMs = 180;
constexpr int vibratoPeriodMs = 180;
/// Vibrato bends the frequency by one part in this many.
constexpr std::int64_t vibratoParts = 160;

std::int64_t millihertzOf(int pitch) {
    constexpr std::array<std::int64_t, 12> tenthOctave{16744036, 17739688, 18794545, 19912127, 21096164, 22350607,
                                                       23679643, 25087708, 26579501, 28160000, 29834481, 31608531};
    return tenthOctave.at(pitch % 12) >> (11 - pitch / 12);
}

/// Starts at zero and rises.
std::int64_t triangleAt(std::uint32_t phase) {
    const std::int64_t shifted = static_cast<std::uint32_t>(phase + fullTurn / 4);
    return unit - std::abs(shifted - fullTurn / 2) * 4 * unit / fullTurn;
}

/// Rounds off a rising edge at phase 0 (a polynomial band-limited step). Bare edges alias into out-of-tune whistles.
std::int64_t edgeCorrection(std::uint32_t phase, std::int64_t step) {
    const std::int64_t distance = std::min<std::int64_t>(phase, fullTurn - phase);
    if (distance >= step)
        return 0;
    const std::int64_t nearness = unit - distance * unit / step;
    return (phase < fullTurn / 2 ? -1 : 1) * nearness * nearness / unit;
}

/// Centred on zero whatever its width, so that a note does not thump.
std::int64_t pulseAt(std::uint32_t phase, std::int64_t step, std::uint32_t width) {
    const std::int64_t mean = 2 * unit * width / fullTurn - unit;
    return (phase < width ? unit : -unit) - mean + edgeCorrection(phase, step) - edgeCorrection(phase - width, step);
}

class Oscillator {
public:
    explicit Oscillator(Wave wave) : m_wave(wave) {}

    std::int64_t next(std::int64_t step) {
        const std::uint32_t phase = m_phase;
        m_phase = static_cast<std::uint32_t>(phase + step);
        switch (m_wave) {
        case Wave::Square:
            return pulseAt(phase, step, std::uint32_t{1} << 31);
        case Wave::Pulse:
            return pulseAt(phase, step, std::uint32_t{1} << 30);
        case Wave::Triangle:
            return triangleAt(phase);
        case Wave::Noise:
            if (phase + step >= fullTurn)
                m_noise = m_noise * 1664525U + 1013904223U;
            return std::int64_t{m_noise >> 16} - unit;
        }
        return 0;
    }

private:
    Wave m_wave;
    std::uint32_t m_phase = 0;
    std::uint32_t m_noise = 0x80001234U;
};

} // namespace

Track::Track(int sampleRate, int loopMs) : m_sampleRate(sampleRate), m_loops(true), m_sum(samplesIn(loopMs)) {}

void Track::add(const Instrument& instrument, const Note& note) {
    const std::int64_t start = samplesIn(note.startMs);
    const std::int64_t attack = samplesIn(attackMs);
    const std::int64_t decay = samplesIn(instrument.decayMs);
    const std::int64_t release = samplesIn(instrument.releaseMs);
    const std::int64_t length = samplesIn(note.lengthMs) + release;
    const std::int64_t sustain = unit * instrument.sustainPercent / 100;
    const std::int64_t vibratoStart = instrument.vibrato ? samplesIn(vibratoDelayMs) : length;
    const std::int64_t vibratoStep = fullTurn / samplesIn(vibratoPeriodMs);
    const std::int64_t firstStep = millihertzOf(note.pitch) * fullTurn / 1000 / m_sampleRate;
    const std::int64_t lastStep = millihertzOf(note.pitch + note.slide) * fullTurn / 1000 / m_sampleRate;
    const std::int64_t smoothing = unit * 6 * brightnessHertz / (6 * brightnessHertz + m_sampleRate);
    if (!m_loops && std::ssize(m_sum) < start + length)
        m_sum.resize(start + length);

    int* const sum = m_sum.data();
    const std::int64_t size = std::ssize(m_sum);
    Oscillator oscillator(instrument.wave);
    std::int64_t wave = 0;
    for (std::int64_t at = 0; at < length; ++at) {
        std::int64_t step = firstStep;
        if (note.slide != 0)
            step += (lastStep - firstStep) * at / length;
        if (at > vibratoStart)
            step +=
                step * triangleAt(static_cast<std::uint32_t>((at - vibratoStart) * vibratoStep)) / unit / vibratoParts;
        wave += (oscillator.next(step) - wave) * smoothing / unit;

        std::int64_t level = sustain;
        if (at < decay) {
            const std::int64_t left = unit - at * unit / decay;
            level += (unit - sustain) * left * left / unit / unit;
        }
        if (at < attack)
            level = level * at / attack;
        if (length - 1 - at < release)
            level = level * (length - 1 - at) / release;
        sum[(start + at) % size] += static_cast<int>(wave * level * instrument.loudness / unit / unit);
    }
}

Samples Track::samples() const {
    Samples result(m_sum.size());
    std::transform(m_sum.begin(), m_sum.end(), result.begin(),
                   [](int sum) { return static_cast<std::int16_t>(std::clamp(sum, -32768, 32767)); });
    return result;
}

} // namespace lc::chiptune
