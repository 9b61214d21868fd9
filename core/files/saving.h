#pragma once

#include "core/engine/budget.h"
#include "core/level/result.h"

#include <functional>

/// Every file that LevelCrafter writes is written here. The file is replaced whole and is on the disk when the call
/// succeeds. After a failure, which names its cause, or a cancellation, the old file is as it was and nothing new lies
/// beside it. A link is followed, and a pipe or a device is written to. Safe to call from any thread.
namespace lc {

Status saveBytes(const QString& path, const QByteArray& bytes, const Cancellation& cancellation = {});

/// Adds bytes to the end of the file that is being saved.
using AppendBytes = std::function<Status(QByteArrayView bytes)>;
/// For contents that come in pieces. An error from `writeContents` leaves the old file, and is passed on.
Status saveStream(const QString& path, const std::function<Status(const AppendBytes&)>& writeContents,
                  const Cancellation& cancellation = {});

/// Unlike QFile::copy, this replaces `to`, and does not pass on a read-only source's permissions.
Status saveCopy(const QString& from, const QString& to, const Cancellation& cancellation = {});

/// The error that these give, for a failure on the way to them.
Error cannotWrite(const QString& path, const QString& cause);

} // namespace lc
