#pragma once

#include "core/formats/parsing/fields.h"

/// Tells plans and object levels from broken levels of other kinds.
namespace lc::formats {

bool holdsTextPlan(QStringView text);
bool isObjectLevel(const Fields& fields);
/// For a plan or an object level in a place that takes only level JSON.
Error platformerLevel();

} // namespace lc::formats
