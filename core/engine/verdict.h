#pragma once

namespace lc {

/// Whether a level can be won.
enum class Verdict { Unknown, Winnable, Unwinnable };

} // namespace lc
