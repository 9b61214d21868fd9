#include "ui/art/reduced_motion.h"

#include <atomic>

namespace lc {
namespace {

std::atomic<bool>& reducedMotion() {
    static std::atomic<bool> reduced = false;
    return reduced;
}

} // namespace

bool isMotionReduced() {
    return reducedMotion();
}

void setMotionReduced(bool reduced) {
    reducedMotion() = reduced;
}

} // namespace lc
