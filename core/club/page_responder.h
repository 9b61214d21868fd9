#pragma once

#include "core/race/http_responder.h"

namespace lc::club {

/// Answers a GET of any path with one page. It is for a race server's own port, so that one address, also behind a
/// proxy, serves the page and the race.
race::HttpResponder pageResponder(const QByteArray& html);

} // namespace lc::club
