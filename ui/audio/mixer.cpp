#include "ui/audio/mixer.h"

#include <algorithm>

namespace lc {
namespace {

constexpr int fullGain = 1 << 16;
/// Copies of a sound that start closer together than this would only add up to one loud one.
constexpr int retriggerMs = 25;

/// Squared, because that is closer to how loudness is heard.
int gainOf(int percent) {
    const int clamped = std::clamp(percent, 0, 100);
    return fullGain * clamped * clamped / 10'000;
}

int amplified(int sample, int gain) {
    return static_cast<int>(qint64{sample} * gain / fullGain);
}

} // namespace

Mixer::Mixer(int sampleRate) : m_sampleRate(sampleRate), m_fadeStep(fullGain / (sampleRate * fadeMs / 1000) + 1) {
    for (const Sound sound : allSounds)
        m_sounds[sound] = render(sound, sampleRate);
}

void Mixer::play(Sound sound) {
    const Samples* samples = &m_sounds.at(sound);
    const bool justStarted = std::any_of(m_effects.begin(), m_effects.end(), [&](const Effect& effect) {
        return effect.samples == samples && effect.position < m_sampleRate * retriggerMs / 1000;
    });
    if (!m_settings.wantsEffects() || justStarted || m_effects.size() == maxEffects)
        return;
    if (m_effects.empty())
        m_effectsGain = effectsTarget();
    m_effects.push_back({samples});
}

QList<qint16> Mixer::mix(qsizetype count) {
    QList<qint16> samples(count);
    for (qint16& sample : samples)
        sample = static_cast<qint16>(std::clamp(nextOfMusic() + nextOfEffects(), -32768, 32767));
    return samples;
}

int Mixer::effectsTarget() const {
    return m_settings.wantsEffects() ? gainOf(m_settings.effectsPercent) : 0;
}

int Mixer::faded(int gain, int target) const {
    return std::clamp(target, gain - m_fadeStep, gain + m_fadeStep);
}

int Mixer::nextOfMusic() {
    if (m_tune != m_settings.tune && m_musicGain == 0) {
        m_tune = m_settings.tune;
        // Between two tunes there is silence, so the time that this takes is not heard.
        m_music = render(m_tune, m_sampleRate);
        m_musicPosition = 0;
    }
    const bool wanted = m_tune == m_settings.tune && m_settings.wantsMusic();
    m_musicGain = faded(m_musicGain, wanted ? gainOf(m_settings.musicPercent) : 0);
    if (m_musicGain == 0)
        return 0;
    const int sample = m_music.at(m_musicPosition);
    m_musicPosition = (m_musicPosition + 1) % std::ssize(m_music);
    return amplified(sample, m_musicGain);
}

int Mixer::nextOfEffects() {
    m_effectsGain = faded(m_effectsGain, effectsTarget());
    int sum = 0;
    for (Effect& effect : m_effects)
        sum += effect.samples->at(effect.position++);
    std::erase_if(m_effects, [&](const Effect& effect) {
        return m_effectsGain == 0 || effect.position == std::ssize(*effect.samples);
    });
    return amplified(sum, m_effectsGain);
}

} // namespace lc
