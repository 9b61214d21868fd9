#include "core/formats/platformer_signs.h"

#include "core/formats/plan_finder.h"
#include "core/formats/wording.h"

namespace lc::formats {

bool holdsTextPlan(QStringView text) {
    return !findPlans(text).isEmpty();
}

bool isObjectLevel(const Fields& fields) {
    return !fields.has("grid") && (fields.has("playerStart") || fields.has("platforms") ||
                                   fields.has("movingPlatforms") || fields.has("completionTrigger"));
}

Error platformerLevel() {
    return {
        FormatText::tr("This looks like a platformer level, and only level JSON can stand here. Convert it first.")};
}

} // namespace lc::formats
