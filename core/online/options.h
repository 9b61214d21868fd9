#pragma once

#include "core/online/keyring.h"

#include <chrono>

namespace lc::online {

struct Options {
    /// By default, the system's.
    std::shared_ptr<Keyring> keyring;
    /// For a whole call, from asking to the last byte of the answer.
    std::chrono::milliseconds timeout = std::chrono::seconds(30);
    /// The outbox waits this long after a failure, and twice as long after each that follows.
    std::chrono::milliseconds firstBackoff = std::chrono::seconds(2);
    std::chrono::milliseconds longestBackoff = std::chrono::minutes(5);
    /// A sign-in that Auth's rate limit turns away is sent again after about this long, which frees one more turn.
    std::chrono::milliseconds signInPause = std::chrono::seconds(10);
    int signInTries = 90;
};

} // namespace lc::online
