#include "core/engine/plain_value.h"

#include <cmath>
#include <limits>

namespace lc {

PlainValue PlainValue::ofNumber(double number) {
    constexpr double largest = 1e12;
    if (std::isnan(number) || std::abs(number) > largest)
        return {.kind = Decimal, .thousandths = std::numeric_limits<std::int64_t>::max()};
    return {.kind = number == std::floor(number) ? Integer : Decimal, .thousandths = std::llround(number * 1000)};
}

const PlainValue& PlainValue::operator[](std::string_view name) const {
    static const PlainValue missing;
    for (const PlainValue& member : items) {
        if (member.key == name)
            return member;
    }
    return missing;
}

} // namespace lc
