#pragma once

#include <QElapsedTimer>
#include <QList>
#include <QScopeGuard>

#include <ctime>
#include <sys/resource.h>

namespace lc::bench {

/// Times of one kind of work, in milliseconds. On a busy machine, only the thread's own time says much.
class Stopwatch {
public:
    template <typename Work>
    auto time(Work work) {
        QElapsedTimer wall;
        wall.start();
        const double before = threadMilliseconds();
        const auto note = qScopeGuard([&] {
            m_cpu.append(threadMilliseconds() - before);
            m_wall.append(static_cast<double>(wall.nsecsElapsed()) / 1e6);
        });
        return work();
    }

    double cpu(int percentile = 100) const { return percentileOf(m_cpu, percentile); }
    double wall(int percentile = 100) const { return percentileOf(m_wall, percentile); }

private:
    static double threadMilliseconds() {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
    }

    static double percentileOf(QList<double> times, int percentile) {
        std::sort(times.begin(), times.end());
        return times.value((times.size() * percentile + 99) / 100 - 1);
    }

    QList<double> m_cpu;
    QList<double> m_wall;
};

/// The most memory that this process has held so far.
inline int peakMebibytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef Q_OS_MACOS
    usage.ru_maxrss /= 1024;
#endif
    return static_cast<int>(usage.ru_maxrss / 1024);
}

} // namespace lc::bench
