#include "ui/audio/chiptune/chiptune.h"
#include "ui/audio/chiptune/track.h"

#include <QByteArray>

namespace lc {
namespace {

using namespace chiptune;

/// A chord is its root in the bass, followed by "m" if it is minor. The melody has a word for each eighth note: a
/// pitch, "-" to hold it or "." to rest.
struct Bar {
    std::string_view chord;
    const char* melody;
};

/// The patterns repeat in every bar, with a character for each eighth note. Bass and harp play the chord's 1, 3, 5 or
/// 8, hold with "-" and rest with "."; the drums are kick, snare and hat.
struct Song {
    int eighthMs = 0;
    Instrument lead;
    std::string_view bass;
    std::string_view harp;
    std::string_view drums;
    /// The drums of every eighth bar.
    std::string_view fill;
    std::array<Bar, 16> bars;
};

/// A slow waltz in F.
constexpr Song menuSong{
    .eighthMs = 280,
    .lead = {.wave = Wave::Square,
             .loudness = 1700,
             .sustainPercent = 40,
             .decayMs = 500,
             .releaseMs = 110,
             .vibrato = true},
    .bass = "1---5-",
    .harp = ".58353",
    .drums = "k.h.h.",
    .fill = "k.h.hh",
    .bars = {{
        {"F2", "A4 - C5 - F5 -"},
        {"A2m", "E5 - - D5 C5 -"},
        {"Bb2", "D5 - F5 - Bb4 -"},
        {"C3", "C5 - - - G4 -"},
        {"F2", "A4 - C5 - F5 -"},
        {"D3m", "A5 - - G5 F5 -"},
        {"G2m", "G5 - D5 - F5 -"},
        {"C3", "E5 - - - C5 -"},
        {"Bb2", "D5 - - F5 Bb5 -"},
        {"C3", "G5 - - F5 E5 -"},
        {"A2m", "C5 - - E5 A5 -"},
        {"D3m", "F5 - - E5 D5 -"},
        {"G2m", "Bb4 - D5 - G5 F5"},
        {"C3", "E5 - C5 - D5 E5"},
        {"F2", "F5 - - - - -"},
        {"C3", ". . C5 - Bb4 G4"},
    }},
};

/// A lively tune in C, the key of the effects that sound over it.
constexpr Song playSong{
    .eighthMs = 200,
    .lead =
        {.wave = Wave::Pulse, .loudness = 1900, .sustainPercent = 45, .decayMs = 260, .releaseMs = 60, .vibrato = true},
    .bass = "1-.15-85",
    .harp = ".3.5.8.5",
    .drums = "k.hks.h.",
    .fill = "k.hks.ss",
    .bars = {{
        {"C3", "E5 . G5 E5 - C5 D5 E5"},
        {"A2m", "A4 - - C5 - E5 D5 C5"},
        {"F2", "A4 . C5 A4 - F5 E5 C5"},
        {"G2", "D5 - - - . G4 C5 D5"},
        {"C3", "E5 . G5 E5 - C5 D5 E5"},
        {"A2m", "A5 - - G5 - E5 D5 C5"},
        {"G2", "D5 . F5 E5 - D5 B4 G4"},
        {"C3", "C5 - - - . . G4 ."},
        {"F2", "A4 - C5 F5 - - E5 F5"},
        {"G2", "G5 - D5 B4 - - C5 D5"},
        {"E2m", "E5 - B4 G4 - - A4 B4"},
        {"A2m", "C5 - E5 A5 - - G5 E5"},
        {"D3m", "F5 - - E5 - D5 A4 -"},
        {"E3m", "G5 - - F5 - E5 B4 -"},
        {"F2", "A5 - - G5 - F5 E5 C5"},
        {"G2", "D5 - - B4 G4 . C5 D5"},
    }},
};

constexpr Instrument bassVoice{
    .wave = Wave::Triangle, .loudness = 3800, .sustainPercent = 65, .decayMs = 300, .releaseMs = 40};
constexpr Instrument harpVoice{
    .wave = Wave::Square, .loudness = 650, .sustainPercent = 10, .decayMs = 240, .releaseMs = 60};
/// Notes end this much early, so that repeated ones are heard apart.
constexpr int noteGapMs = 35;

void addMelody(Track& track, const Song& song, const Bar& bar, int startMs) {
    Instrument echo = song.lead;
    echo.loudness /= 6;
    const QByteArrayList words = QByteArray(bar.melody).split(' ');
    for (int at = 0; at < words.size(); ++at) {
        if (words[at] == "-" || words[at] == ".")
            continue;
        int eighths = 1;
        while (words.value(at + eighths) == "-")
            ++eighths;
        Note note{startMs + at * song.eighthMs, eighths * song.eighthMs - noteGapMs, pitchOf(words[at].constData())};
        track.add(song.lead, note);
        note.startMs += song.eighthMs;
        track.add(echo, note);
    }
}

int chordPitch(std::string_view chord, char degree) {
    const bool minor = chord.ends_with('m');
    const int root = pitchOf(chord.substr(0, chord.size() - (minor ? 1 : 0)));
    switch (degree) {
    case '3':
        return root + (minor ? 3 : 4);
    case '5':
        return root + 7;
    case '8':
        return root + 12;
    default:
        return root;
    }
}

void addAccompaniment(Track& track, const Song& song, const Bar& bar, int startMs) {
    const auto addPattern = [&](const Instrument& instrument, std::string_view pattern, int semitonesUp) {
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            if (pattern[at] == '-' || pattern[at] == '.')
                continue;
            const std::size_t end = std::min(pattern.find_first_not_of('-', at + 1), pattern.size());
            track.add(instrument, {startMs + static_cast<int>(at) * song.eighthMs,
                                   static_cast<int>(end - at) * song.eighthMs - noteGapMs,
                                   chordPitch(bar.chord, pattern[at]) + semitonesUp});
        }
    };
    addPattern(bassVoice, song.bass, 0);
    addPattern(harpVoice, song.harp, 12);
}

void addDrums(Track& track, std::string_view pattern, int eighthMs, int startMs) {
    for (const char drum : pattern) {
        if (drum == 'k') {
            track.add({.wave = Wave::Triangle, .loudness = 2800, .decayMs = 110}, {startMs, 80, pitchOf("C3"), -18});
            track.add({.wave = Wave::Noise, .loudness = 600, .decayMs = 40}, {startMs, 30, pitchOf("C6")});
        } else if (drum == 's') {
            track.add({.wave = Wave::Noise, .loudness = 1900, .decayMs = 130}, {startMs, 110, pitchOf("C8")});
        } else if (drum == 'h') {
            track.add({.wave = Wave::Noise, .loudness = 800, .decayMs = 40}, {startMs, 30, pitchOf("C9")});
        }
        startMs += eighthMs;
    }
}

} // namespace

QList<qint16> render(Tune tune, int sampleRate) {
    if (tune == Tune::None)
        return {};
    const Song& song = tune == Tune::Menu ? menuSong : playSong;
    const int barMs = song.eighthMs * static_cast<int>(song.drums.size());
    Track track(sampleRate, barMs * static_cast<int>(song.bars.size()));
    int index = 0;
    for (const Bar& bar : song.bars) {
        addMelody(track, song, bar, index * barMs);
        addAccompaniment(track, song, bar, index * barMs);
        addDrums(track, index % 8 == 7 ? song.fill : song.drums, song.eighthMs, index * barMs);
        ++index;
    }
    return track.samples();
}

} // namespace lc
