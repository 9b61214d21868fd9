#pragma once

#include "ui/audio/chiptune/track.h"

namespace lc::chiptune {

/// A chord is its root in the bass, followed by "m" if it is minor. The melody has a word for each eighth note: a
/// pitch, "-" to hold it or "." to rest.
struct Bar {
    std::string_view chord;
    std::string_view melody;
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

/// Of any tune but Tune::None.
const Song& songOf(Tune tune);

} // namespace lc::chiptune
