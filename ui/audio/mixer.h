#pragma once

#include "ui/audio/chiptune/chiptune.h"

#include <QList>

#include <map>
#include <vector>

namespace lc {

/// The tune and the volumes that are wanted.
struct MixerSettings {
    Tune tune = Tune::None;
    int musicPercent = 100;
    int effectsPercent = 100;
    bool muted = false;

    bool wantsMusic() const { return !muted && musicPercent > 0 && tune != Tune::None; }
    bool wantsEffects() const { return !muted && effectsPercent > 0; }
};

/// Adds one tune and a few effects into mono samples. It knows no device. Every change is a short fade, never a click.
class Mixer {
public:
    static constexpr int fadeMs = 20;
    static constexpr std::size_t maxEffects = 8;

    /// Renders every sound and tune now, so that mixing never has to wait for one.
    explicit Mixer(int sampleRate);

    int sampleRate() const { return m_sampleRate; }
    void apply(const MixerSettings& settings) { m_settings = settings; }
    /// Left out if it would not be heard, if `maxEffects` are sounding, or if it has only just been started.
    void play(Sound sound);
    void dropEffects() { m_effects.clear(); }

    /// False when mixing would give nothing but silence.
    bool isSounding() const { return m_settings.wantsMusic() || m_musicGain > 0 || !m_effects.empty(); }
    QList<qint16> mix(qsizetype count);

private:
    struct Effect {
        const Samples* samples = nullptr;
        qsizetype position = 0;
    };

    int effectsTarget() const;
    int faded(int gain, int target) const;
    int nextOfMusic();
    int nextOfEffects();

    int m_sampleRate;
    int m_fadeStep;
    std::map<Sound, Samples> m_sounds;
    MixerSettings m_settings;

    /// Lags behind the settings while it fades out.
    Tune m_tune = Tune::None;
    Samples m_music;
    qsizetype m_musicPosition = 0;
    int m_musicGain = 0;

    std::vector<Effect> m_effects;
    int m_effectsGain = 0;
};

} // namespace lc
