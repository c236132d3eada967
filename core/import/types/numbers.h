#pragma once

#include "core/job/import_spec.h"

#include <string>
#include <string_view>

namespace kedge::importing {

/// Strict takes only what loses nothing and guesses nothing. Lenient is for a type that the user chose: it
/// also takes leading zeros, rounds long decimals, and reads years of two digits and dates such as 20270301.
enum class Strictness { Strict, Lenient };

struct Number {
    std::int64_t whole = 0;
    double real = 0;
    /// 12, but not 12.0.
    bool isWrittenWhole = false;
    /// Which of the two above hold it exactly.
    bool isWhole = false;
    bool isReal = false;

    bool operator==(const Number&) const = default;
};

/// Takes thousands separators and exponents. Nothing for what is no number, or too long to hold.
std::optional<Number> readNumber(std::string_view text, DecimalMark mark, Strictness strictness);

/// The shortest text that reads back as the same decimal: 980.0, not 980.
std::string decimalText(double number);

} // namespace kedge::importing
