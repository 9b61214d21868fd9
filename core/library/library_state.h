#pragma once

#include "core/library/account_links.h"
#include "core/library/endless_times.h"
#include "core/library/link_index.h"

namespace lc {

/// What screens need from the library without waiting.
struct LibraryState {
    bool isOpen = false;
    bool isInMemory = false;
    /// Its id is 0 until the library is open.
    Profile profile;
    QString profileUuid;
    std::optional<AccountLink> accountLink;
    EndlessProgress endlessProgress;
    LinkIndex links;
};

} // namespace lc
