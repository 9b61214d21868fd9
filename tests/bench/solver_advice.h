#pragma once

namespace lc::bench {

/// Prints how long advice takes, and returns whether its goals are met.
bool benchAdvice();

} // namespace lc::bench
