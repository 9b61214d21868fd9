#pragma once

#include "core/level/result.h"

#include <chrono>
#include <functional>

namespace lc {

/// What a call does when another program has the library locked.
struct LockPolicy {
    /// How long SQLite waits in one try.
    std::chrono::milliseconds timeout{0};
    /// Asked after each try that met the lock, with no transaction open. True tries again.
    std::function<bool(const Error& cause)> shouldRetry;
};

/// Whether a call failed because of the file rather than because of what was asked, so that it may work later.
enum class StorageFault { None, Locked, Other };

} // namespace lc
