#pragma once

#include "core/library/database.h"

namespace lc {

/// Moves the endless records that the first release kept in settings.ini into the library. They leave that file only
/// once they are stored. Private to the library.
Status importEndlessRecords(Database& database, const QString& settingsPath);

} // namespace lc
