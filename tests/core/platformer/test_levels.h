#pragma once

#include "tests/core/formats/samples.h"
#include "tests/support/platformer_levels.h"

namespace lc::test {

/// The one level of a plan or an object level. Anything else ends the program with the reader's message.
Level levelOfText(const QByteArray& text);
QStringList builtInPlatformers();

} // namespace lc::test
