#pragma once

#include <QString>

#include <cstdio>

namespace lc::bench {

/// One line: what was measured, its figures, and a value beside the most that it may be.
inline bool report(const QString& measure, const QString& figures, double value, double most) {
    std::printf("%s  %-46s %-34s %7.2f of at most %g\n", value <= most ? "MET   " : "MISSED", qPrintable(measure),
                qPrintable(figures), value, most);
    std::fflush(stdout);
    return value <= most;
}

} // namespace lc::bench
