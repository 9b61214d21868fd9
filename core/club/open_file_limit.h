#pragma once

namespace lc::club {

/// Each connection takes a file descriptor, and many systems give a process 1,024 or fewer unless it asks. Gives how
/// many of `wanted` it may have.
int raiseOpenFileLimit(int wanted);

} // namespace lc::club
