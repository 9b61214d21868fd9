#include "core/formats/text/platformer_detection.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/text/plan_finder.h"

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
