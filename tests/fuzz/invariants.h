#pragma once

#include "tests/fuzz/target.h"

namespace lc::fuzz {

/// Reads the bytes as Open does. A refusal must have a message. What is taken must be within the limits, come back the
/// same from every format that we write and read, and be safe to check, search and play.
FuzzResult tryReading(const QByteArray& bytes, const QString& folder = {});

} // namespace lc::fuzz
