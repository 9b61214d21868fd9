#pragma once

#include "core/engine/rules_limits.h"

#include <QtGlobal>

/// What the program accepts, beside the limits of the rules. docs/formats.md lists the same numbers.
namespace lc::limits {

constexpr qint64 maxFileBytes = qint64{32} * 1024 * 1024;
constexpr int maxNameLength = 120;
constexpr int maxPlayerNameLength = 24;
constexpr int maxDescriptionLength = 2000;
constexpr qint64 maxPicturePixels = 64'000'000;

} // namespace lc::limits
