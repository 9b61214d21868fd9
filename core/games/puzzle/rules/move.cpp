#include "core/games/puzzle/rules/move.h"

#include <array>

namespace lc::puzzle {
namespace {

constexpr std::string_view moveLetters = "UDLRV";
constexpr std::array stepOffsets{Point(0, -1), Point(0, 1), Point(-1, 0), Point(1, 0)};

} // namespace

std::optional<Move> Move::fromInput(const UncheckedInput& input) {
    const std::size_t kind = input.action.size() == 1 ? moveLetters.find(input.action) : std::string_view::npos;
    if (kind == std::string_view::npos || input.target.has_value() != (kind == VentJump))
        return std::nullopt;
    return Move{static_cast<Kind>(kind), input.target.value_or(Point())};
}

Move Move::between(Point from, Point to) {
    for (size_t kind = 0; kind < stepOffsets.size(); ++kind) {
        if (from + stepOffsets[kind] == to)
            return {static_cast<Kind>(kind)};
    }
    return {VentJump, to};
}

char Move::letter() const {
    return moveLetters[kind];
}

Point Move::destination(Point from) const {
    return kind == VentJump ? target : from + stepOffsets[kind];
}

} // namespace lc::puzzle
