#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lc {

/// A JSON value as the rules read it. Qt or a JavaScript host has parsed it, and numbers are whole thousandths.
struct PlainValue {
    enum Kind : std::uint8_t { Null, Flag, Integer, Decimal, Text, List, Object };

    Kind kind = Null;
    /// Of a number; 0 or 1 for a flag.
    std::int64_t thousandths = 0;
    /// UTF-8.
    std::string text;
    /// Its name, if it is a member of an object.
    std::string key;
    /// The items of a list, or the members of an object.
    std::vector<PlainValue> items;

    /// For hosts. It rounds to thousandths, and gives a number too large for them as one that no range admits.
    static PlainValue ofNumber(double number);

    /// Null where there is no such member.
    const PlainValue& operator[](std::string_view name) const;
    bool has(std::string_view name) const { return !(*this)[name].isNull(); }

    bool isNull() const { return kind == Null; }
    bool isNumberIn(std::int64_t least, std::int64_t most) const {
        return (kind == Integer || kind == Decimal) && thousandths >= least * 1000 && thousandths <= most * 1000;
    }
    bool isIntegerIn(std::int64_t least, std::int64_t most) const { return kind == Integer && isNumberIn(least, most); }
    std::int64_t integerOr(std::int64_t fallback) const { return kind == Integer ? thousandths / 1000 : fallback; }
    bool flagOr(bool fallback) const { return kind == Flag ? thousandths != 0 : fallback; }
};

} // namespace lc
