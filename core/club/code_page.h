#pragma once

#include "core/club/http/message.h"

namespace lc::club {

/// All that someone without the room's code gets: a field for it. It is in the host's language.
Response codePage(bool wasWrong);
/// The same after too many wrong codes, or a refusal in JSON if the request is not a browser's visit.
Response tooManyGuesses(const Request& request, int seconds);

} // namespace lc::club
