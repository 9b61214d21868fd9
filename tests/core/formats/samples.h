#pragma once

#include "core/engine/random.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "tests/support/suite.h"

namespace lc::test {

/// The level of tests/data/typed/clean.json.
Level cornerLevel();
/// Fewer than that many pieces of what readers and writers may trip over.
QString awkwardText(Random& random, int pieces);
/// Any tiles of those rules at any small size, with awkward text and unknown keys.
Level randomLevel(Random& random, int rules = 1);
/// Empty if the format cannot be written without artwork.
QByteArray written(const Level& level, Format format);
/// Of its levels, with commas between them.
QString namesOf(const ReadContents& reading);
/// A share code around any body, with a right length and checksum.
QByteArray codeAround(const QByteArray& body, bool isDeflated);

} // namespace lc::test

/// Fails the test unless the text holds the part.

/// Fails the test unless the reading is just this level.
#define LC_VERIFY_READS(expression, level)                                                                             \
    do {                                                                                                               \
        const lc::Result<lc::ReadContents> checkedReading = (expression);                                              \
        LC_VERIFY_OK(checkedReading);                                                                                  \
        QCOMPARE(checkedReading->levels.size(), 1);                                                                    \
        QCOMPARE(lc::levelJson(checkedReading->levels[0]), lc::levelJson(level));                                      \
    } while (false)
