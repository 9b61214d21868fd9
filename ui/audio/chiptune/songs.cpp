#include "ui/audio/chiptune/songs.h"

namespace lc::chiptune {
namespace {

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

/// A jig in G.
constexpr Song forestSong{
    .eighthMs = 190,
    .lead = {.wave = Wave::Triangle,
             .loudness = 3400,
             .sustainPercent = 55,
             .decayMs = 220,
             .releaseMs = 70,
             .vibrato = true},
    .bass = "1-.5-.",
    .harp = ".35.58",
    .drums = "k.hs.h",
    .fill = "k.hsss",
    .bars = {{
        {"G2", "D5 - G5 B5 A5 G5"},
        {"C3", "E5 - G5 E5 - C5"},
        {"G2", "D5 B4 D5 G5 - B4"},
        {"D3", "A4 - - F#5 E5 D5"},
        {"G2", "D5 - G5 B5 A5 G5"},
        {"C3", "E5 G5 C6 B5 - A5"},
        {"D3", "F#5 A5 F#5 D5 E5 F#5"},
        {"G2", "G5 - - - . B4"},
        {"E2m", "E5 - B4 E5 F#5 G5"},
        {"B2m", "F#5 - D5 B4 - D5"},
        {"C3", "C5 E5 G5 A5 G5 E5"},
        {"G2", "D5 - - B4 - D5"},
        {"A2m", "C5 - E5 A5 - G5"},
        {"E2m", "G5 F#5 E5 B5 - G5"},
        {"C3", "A5 G5 E5 C5 D5 E5"},
        {"D3", "F#5 - D5 A4 B4 C5"},
    }},
};

/// Slow bells in A minor.
constexpr Song frostSong{
    .eighthMs = 270,
    .lead = {.wave = Wave::Square, .loudness = 1700, .sustainPercent = 12, .decayMs = 620, .releaseMs = 260},
    .bass = "1---5---",
    .harp = "8.5.3.5.",
    .drums = "k...h...",
    .fill = "k...h.hh",
    .bars = {{
        {"A2m", "E6 - - B5 C6 - A5 -"},
        {"F2", "C6 - - A5 F5 - - ."},
        {"C3", "G5 - C6 - E6 - D6 C6"},
        {"E2m", "B5 - - - G5 - - ."},
        {"A2m", "E6 - - B5 C6 - A5 -"},
        {"D3m", "F6 - - E6 D6 - A5 -"},
        {"E2", "B5 - G#5 - E5 - B5 -"},
        {"A2m", "A5 - - - - - . ."},
        {"F2", "A5 - C6 - F6 - E6 -"},
        {"G2", "D6 - - B5 G5 - - ."},
        {"E2m", "G5 - B5 - E6 - D6 -"},
        {"A2m", "C6 - - A5 E5 - - ."},
        {"D3m", "F5 - A5 - D6 - C6 -"},
        {"C3", "E6 - - C6 G5 - E5 -"},
        {"F2", "A5 - - C6 - - F5 -"},
        {"E2", "G#5 - - - B5 - D6 -"},
    }},
};

/// A driving tune in D minor.
constexpr Song emberSong{
    .eighthMs = 170,
    .lead =
        {.wave = Wave::Pulse, .loudness = 2000, .sustainPercent = 55, .decayMs = 200, .releaseMs = 50, .vibrato = true},
    .bass = "11.11.51",
    .harp = "..5...8.",
    .drums = "k.skk.sh",
    .fill = "ksskssss",
    .bars = {{
        {"D2m", "D5 - . D5 F5 - E5 D5"},
        {"D2m", "A4 - - . A4 C5 D5 E5"},
        {"Bb2", "F5 - . F5 D5 - Bb4 D5"},
        {"A2", "C#5 - - - A4 - . ."},
        {"D2m", "D5 - . D5 F5 - G5 A5"},
        {"G2m", "Bb5 - A5 G5 - D5 G5 -"},
        {"A2", "A5 - E5 - C#5 - E5 -"},
        {"D2m", "D5 - - - . . F5 G5"},
        {"F2", "A5 - - F5 C5 - F5 A5"},
        {"C3", "G5 - - E5 C5 - E5 G5"},
        {"Bb2", "F5 - D5 F5 Bb5 - A5 G5"},
        {"A2", "A5 - - - E5 - . ."},
        {"G2m", "G5 . G5 Bb5 - A5 G5 -"},
        {"D2m", "F5 . F5 A5 - G5 F5 -"},
        {"Bb2", "D5 - F5 - G5 - F5 D5"},
        {"A2", "E5 - C#5 - A4 - C#5 E5"},
    }},
};

/// A bouncing polka in F.
constexpr Song candySong{
    .eighthMs = 180,
    .lead = {.wave = Wave::Square, .loudness = 1800, .sustainPercent = 25, .decayMs = 150, .releaseMs = 50},
    .bass = "1.5.1.5.",
    .harp = ".3.3.8.3",
    .drums = "khshkhsh",
    .fill = "khshkkss",
    .bars = {{
        {"F2", "C6 A5 . F5 A5 . C6 ."},
        {"Bb2", "D6 Bb5 . F5 Bb5 - . ."},
        {"C3", "E5 G5 C6 . Bb5 . G5 ."},
        {"F2", "A5 - F5 . C5 - . ."},
        {"F2", "C6 A5 . F5 A5 . C6 ."},
        {"G2m", "D6 . Bb5 . G5 A5 Bb5 ."},
        {"C3", "C6 . G5 . E5 F5 G5 ."},
        {"F2", "F5 - - . F5 G5 A5 ."},
        {"D3m", "D5 F5 A5 . A5 . F5 ."},
        {"A2m", "E5 A5 C6 . C6 . A5 ."},
        {"Bb2", "D6 - C6 Bb5 . F5 Bb5 ."},
        {"F2", "A5 - - . C6 . A5 ."},
        {"G2m", "G5 Bb5 . G5 D5 . G5 ."},
        {"D3m", "F5 A5 . F5 D5 . F5 ."},
        {"G2", "G5 . B5 . D6 . B5 ."},
        {"C3", "C6 - G5 . E5 G5 Bb5 ."},
    }},
};

} // namespace

const Song& songOf(Tune tune) {
    constexpr std::array songs{&menuSong, &playSong, &forestSong, &frostSong, &emberSong, &candySong};
    return *songs[static_cast<std::size_t>(tune) - 1];
}

} // namespace lc::chiptune
