#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>

namespace lc {

/// The same type as qint64.
using StepCount = long long;

/// Fixed, so that every machine gives a level the same validity and the same par.
constexpr StepCount validationSteps = 40'000'000;
constexpr StepCount parSteps = 12'000'000;
/// For a first par that is shown at once, while the search with `parSteps` goes on.
constexpr StepCount firstParSteps = 400'000;

/// Lets one thread tell work on another to stop. Copies share one flag.
class Cancellation {
public:
    void cancel() { *m_flag = true; }
    bool isCancelled() const { return *m_flag; }

private:
    std::shared_ptr<std::atomic<bool>> m_flag = std::make_shared<std::atomic<bool>>(false);
};

/// How much a search may do. Steps are the same on every machine; a deadline is for when a person names a time.
class Budget {
public:
    /// More than any search takes, yet small enough to do arithmetic on.
    static constexpr StepCount endlessSteps = StepCount{1} << 50;

    static Budget ofSteps(StepCount steps, Cancellation cancellation = {}) {
        return {steps, never, std::move(cancellation)};
    }
    /// Ends a twentieth early, since stopping and giving back memory take time too.
    static Budget ofMilliseconds(long long milliseconds, Cancellation cancellation = {}) {
        const std::chrono::milliseconds time(std::min(milliseconds - milliseconds / 20, longestMilliseconds));
        return {endlessSteps, now() + time, std::move(cancellation)};
    }

    /// False once the budget is used up, and from then on.
    bool spend(StepCount steps = 1) {
        m_spent += steps;
        if (m_spent >= m_nextLook) {
            m_nextLook = m_spent + stepsBetweenLooks;
            m_stopped = m_stopped || m_cancellation.isCancelled() || (m_deadline != never && now() >= m_deadline);
        }
        return !isUsedUp();
    }
    bool isUsedUp() const { return m_stopped || m_spent > m_steps; }
    StepCount stepsSpent() const { return m_spent; }
    StepCount stepsLeft() const { return isUsedUp() ? 0 : m_steps - m_spent; }

    /// Runs `work` on at most `steps` of this budget, and pays for what it used.
    template <typename Work>
    void lend(StepCount steps, Work work) {
        Budget part(std::min(steps, stepsLeft()), m_deadline, m_cancellation);
        work(part);
        spend(part.stepsSpent());
    }

    /// The same with three quarters of the steps and of the time, so that some is left to check what `work` finds.
    template <typename Work>
    void lendMost(Work work) {
        const Deadline sooner = m_deadline == never ? never : m_deadline - (m_deadline - now()) / 4;
        Budget part(stepsLeft() - stepsLeft() / 4, sooner, m_cancellation);
        work(part);
        spend(part.stepsSpent());
    }

private:
    using Deadline = std::chrono::steady_clock::time_point;

    static constexpr Deadline never = Deadline::max();
    /// Decades, and yet it can be added to the time.
    static constexpr long long longestMilliseconds = 1LL << 40;
    static constexpr StepCount stepsBetweenLooks = 8192;

    static Deadline now() {
#ifdef __wasm__
        // The modules import nothing, so they have no clock and count only steps.
        return {};
#else
        return std::chrono::steady_clock::now();
#endif
    }

    Budget(StepCount steps, Deadline deadline, Cancellation cancellation)
        : m_steps(std::min(steps, endlessSteps)), m_deadline(deadline), m_cancellation(std::move(cancellation)) {}

    StepCount m_steps;
    StepCount m_spent = 0;
    StepCount m_nextLook = 0;
    bool m_stopped = false;
    Deadline m_deadline;
    Cancellation m_cancellation;
};

} // namespace lc
