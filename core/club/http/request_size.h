#pragma once

#include "core/club/http/message.h"
#include "core/club/limits.h"

#include <optional>

namespace lc::club {

/// Where a request ends, which is all that must be known of it before CivetWeb gets it.
struct RequestSize {
    qsizetype head = 0;
    qsizetype body = 0;
    bool expectsContinue = false;
    /// Set if the request is not to be read any further.
    std::optional<Response> refused;
};

/// From the first bytes of a request. Nothing until they hold its whole head, or too much for one.
std::optional<RequestSize> requestSizeOf(const QByteArray& bytes, const Limits& limits);

} // namespace lc::club
