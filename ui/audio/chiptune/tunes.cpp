#include "ui/audio/chiptune/chiptune.h"
#include "ui/audio/chiptune/songs.h"

#include <algorithm>

namespace lc {
namespace {

using namespace chiptune;

constexpr Instrument bassVoice{
    .wave = Wave::Triangle, .loudness = 3800, .sustainPercent = 65, .decayMs = 300, .releaseMs = 40};
constexpr Instrument harpVoice{
    .wave = Wave::Square, .loudness = 650, .sustainPercent = 10, .decayMs = 240, .releaseMs = 60};
/// Notes end this much early, so that repeated ones are heard apart.
constexpr int noteGapMs = 35;

void addMelody(Track& track, const Song& song, const Bar& bar, int startMs) {
    Instrument echo = song.lead;
    echo.loudness /= 6;
    std::vector<std::string_view> words;
    for (std::size_t start = 0; start < bar.melody.size(); start += words.back().size() + 1)
        words.push_back(
            std::string_view(&bar.melody[start], std::min(bar.melody.find(' ', start), bar.melody.size()) - start));
    for (int at = 0; at < std::ssize(words); ++at) {
        if (words[at] == "-" || words[at] == ".")
            continue;
        int eighths = 1;
        while (at + eighths < std::ssize(words) && words[at + eighths] == "-")
            ++eighths;
        Note note{startMs + at * song.eighthMs, eighths * song.eighthMs - noteGapMs, pitchOf(words[at])};
        track.add(song.lead, note);
        note.startMs += song.eighthMs;
        track.add(echo, note);
    }
}

int chordPitch(std::string_view chord, char degree) {
    const bool minor = chord.ends_with('m');
    const int root = pitchOf({chord.data(), chord.size() - (minor ? 1 : 0)});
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

Samples render(Tune tune, int sampleRate) {
    if (tune == Tune::None)
        return {};
    const Song& song = songOf(tune);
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
