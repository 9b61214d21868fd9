#pragma once

#include <cstdio>

namespace lc::bench {

constexpr double frameMs = 1000.0 / 60;

/// Prints whether a goal is met, and returns that.
inline bool goal(bool met, const char* text) {
    std::printf("%s  %s\n", met ? "MET   " : "MISSED", text);
    std::fflush(stdout);
    return met;
}

} // namespace lc::bench
