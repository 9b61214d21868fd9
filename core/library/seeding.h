#pragma once

#include "core/library/database.h"

namespace lc {

/// Gives a library its first profile and this version's built-in levels. Writes only if something is missing or old.
Status seedLibrary(Database& database);

/// A hash of the built-in levels that a library has. resources/levels/digest.txt has that of this version's, so that a
/// start need not read their files to see that nothing is to do.
QByteArray builtInDigest(Transaction& sql);

} // namespace lc
