#pragma once

#include "core/library/pending_results.h"

/// The file of a result that waits for the library. Private to the library.
namespace lc {

QByteArray pendingResultJson(const PendingResult& result);
/// Nothing if the file is damaged or from a later version.
std::optional<PendingResult> pendingResultFromJson(const QByteArray& json);

} // namespace lc
