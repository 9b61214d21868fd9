#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/level/result.h"

#include <QByteArray>

namespace lc::formats {

enum class Framing { Raw, ZlibOrGzip };

/// Raw deflate, as small as zlib can make it.
QByteArray deflated(const QByteArray& bytes);
/// Stops as soon as the allowance is used up.
Result<QByteArray> inflated(const QByteArray& bytes, Framing framing, ReadBudget& budget);
quint32 checksum(QByteArrayView bytes);

} // namespace lc::formats
