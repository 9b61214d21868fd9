#pragma once

#include "ui/audio/chiptune/chiptune.h"

#include <string_view>

namespace lc::chiptune {

enum class Wave { Square, Pulse, Triangle, Noise };

struct Instrument {
    Wave wave = Wave::Square;
    /// The peak, in sample units.
    int loudness = 0;
    /// A note falls to this share of its peak over `decayMs`.
    int sustainPercent = 0;
    int decayMs = 100;
    /// How long it rings on after its end.
    int releaseMs = 10;
    bool vibrato = false;
};

struct Note {
    int startMs = 0;
    int lengthMs = 0;
    /// A MIDI number: 69 is 440 Hz. Noise is brighter the higher it is.
    int pitch = 0;
    /// Semitones that the note glides by over its length.
    int slide = 0;
};

/// The MIDI number of a name such as "C4", "F#5" or "Bb3".
constexpr int pitchOf(std::string_view name) {
    const auto letter = static_cast<int>(std::string_view("C D EF G A B").find(name.front()));
    const int accidental = name[1] == '#' ? 1 : (name[1] == 'b' ? -1 : 0);
    return 12 * (name.back() - '0' + 1) + letter + accidental;
}

/// Notes added together. Each fades in and out, so that none clicks.
class Track {
public:
    /// A track that is as long as its notes.
    explicit Track(int sampleRate) : m_sampleRate(sampleRate) {}
    /// A loop: what rings past its end sounds at its start.
    Track(int sampleRate, int loopMs);

    void add(const Instrument& instrument, const Note& note);
    Samples samples() const;

private:
    std::int64_t samplesIn(int milliseconds) const { return std::int64_t{milliseconds} * m_sampleRate / 1000; }

    int m_sampleRate;
    bool m_loops = false;
    std::vector<int> m_sum;
};

} // namespace lc::chiptune
