#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/level/result.h"

#include <QByteArray>

namespace lc::formats {

enum class DeflateWrapper { Raw, ZlibOrGzip };

/// Raw deflate, as small as zlib can make it.
QByteArray deflated(const QByteArray& bytes);
/// The same in the frame of gzip, with no name or time.
QByteArray gzipped(const QByteArray& bytes);
/// qUncompress reads neither raw deflate nor gzip, and has no bound. This stops as soon as the budget is used up.
Result<QByteArray> inflated(const QByteArray& bytes, DeflateWrapper framing, ReadBudget& budget);
quint32 checksum(QByteArrayView bytes);

} // namespace lc::formats
