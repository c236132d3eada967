#include "core/import/types/numbers.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace kedge::importing {
namespace {

/// A double holds every whole number up to this.
constexpr std::uint64_t largestExactWhole = std::uint64_t{1} << 53;
/// A double holds every decimal of so many digits.
constexpr int safeDigits = 15;
constexpr std::array<double, safeDigits + 1> powersOfTen{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                         1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
/// With a plus sign, a longer whole number is a telephone's.
constexpr int mostDigitsAfterPlus = 6;

class NumberScanner {
public:
    explicit NumberScanner(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {}

    bool isAtEnd() const { return at_ == end_; }
    const char* position() const { return at_; }
    std::string_view rest() const { return {at_, end_}; }

    bool take(char byte)
    {
        const bool isThere = at_ != end_ && *at_ == byte;
        at_ += isThere ? 1 : 0;
        return isThere;
    }

    bool take(std::string_view bytes)
    {
        const bool isThere = rest().starts_with(bytes);
        at_ += isThere ? bytes.size() : 0;
        return isThere;
    }

    /// Adds digits to `value`, and says how many there were.
    int takeDigits(std::uint64_t& value)
    {
        const char* const start = at_;
        for (; at_ != end_ && static_cast<unsigned char>(*at_ - '0') < 10; ++at_)
            value = value * 10 + (*at_ - '0');
        return static_cast<int>(at_ - start);
    }

    /// The groups after the first, and how many digits they have. Negative if they are uneven.
    int takeGroups(std::uint64_t& value, DecimalMark mark)
    {
        const std::array<std::string_view, 7> separators{
            mark == DecimalMark::Point ? "," : ".", " ", "\u00A0", "\u202F", "\u2009", "'", "’"};
        const auto separator =
            std::ranges::find_if(separators, [&](std::string_view each) { return rest().starts_with(each); });
        int digits = 0;
        int last = 3;
        while (separator != separators.end() && take(*separator)) {
            // In India, all groups but the last have two: 12,34,567.
            const bool mayFollow = digits == 0 || last == 3 || *separator == ",";
            const int size = takeDigits(value);
            if (!mayFollow || size < 2 || size > 3 || (digits > 0 && last == 3 && size == 2))
                return -1;
            digits += last = size;
        }
        return last == 3 ? digits : -1;
    }

private:
    const char* at_;
    const char* end_;
};

std::string significantDigits(std::string_view text)
{
    std::string digits;
    std::ranges::copy_if(text.substr(0, text.find_first_of("eE")), std::back_inserter(digits),
                         [](char each) { return each >= '0' && each <= '9'; });
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits.erase(0, digits.find_first_not_of('0'));
}

/// Such as 192.168.100.200, given as its digits.
bool isNetworkAddress(std::string_view text, std::uint64_t digits)
{
    constexpr std::uint64_t largestPart = 255;
    if (std::ranges::count(text, '.') != 3)
        return false;
    while (digits > 0 && digits % 1000 <= largestPart)
        digits /= 1000;
    return digits == 0;
}

/// For many digits or an exponent. `text` is a number without a sign.
std::optional<double> readLongDecimal(std::string_view text, char mark, Strictness strictness)
{
    std::string plain;
    for (const char each : text) {
        if (each == mark || std::string_view("0123456789eE+-").find(each) != std::string_view::npos)
            plain += each == mark ? '.' : each;
    }
    double number = 0;
    if (std::from_chars(plain.data(), plain.data() + plain.size(), number).ec != std::errc())
        return std::nullopt;

    const std::string digits = significantDigits(plain);
    if (digits.empty() || strictness == Strictness::Lenient)
        return number;
    std::array<char, 32> back{};
    const int precision = static_cast<int>(std::min<std::size_t>(digits.size(), 17)) - 1;
    const char* end = std::to_chars(back.data(), back.data() + back.size(), number,
                                    std::chars_format::scientific, precision)
                          .ptr;
    return significantDigits({back.data(), end}) == digits ? std::optional(number) : std::nullopt;
}

Number decimalNumber(double real)
{
    const bool isWhole = std::abs(real) < static_cast<double>(largestExactWhole) &&
                         static_cast<double>(static_cast<std::int64_t>(real)) == real;
    return {isWhole ? static_cast<std::int64_t>(real) : 0, real, false, isWhole, true};
}

} // namespace

std::optional<Number> readNumber(std::string_view text, DecimalMark mark, Strictness strictness)
{
    const bool isStrict = strictness == Strictness::Strict;
    const char markByte = mark == DecimalMark::Point ? '.' : ',';
    NumberScanner scanner(text);
    const bool isNegative = scanner.take('-') || (text.starts_with('\xE2') && scanner.take("−"));
    const bool hasPlus = !isNegative && scanner.take('+');
    const std::string_view unsignedText = scanner.rest();

    std::uint64_t value = 0;
    int digits = scanner.takeDigits(value);
    const bool hasLeadingZero = digits > 0 && unsignedText.front() == '0';
    if (hasLeadingZero && digits > 1 && isStrict)
        return std::nullopt;
    if (!scanner.isAtEnd() && *scanner.position() != markByte && digits >= 1 && digits <= 3 &&
        !hasLeadingZero) {
        const int more = scanner.takeGroups(value, mark);
        if (more < 0 || (isStrict && scanner.isAtEnd() && isNetworkAddress(text, value)))
            return std::nullopt;
        digits += more;
    }

    if (scanner.isAtEnd()) {
        if (digits == 0 || digits > 19 || value > std::uint64_t{INT64_MAX} + (isNegative ? 1 : 0) ||
            (hasPlus && digits > mostDigitsAfterPlus && isStrict))
            return std::nullopt;
        const auto whole = static_cast<std::int64_t>(isNegative ? 0 - value : value);
        return Number{whole, static_cast<double>(whole), true, true,
                      static_cast<std::uint64_t>(static_cast<double>(value)) == value || !isStrict};
    }

    const bool hasMark = scanner.take(markByte);
    const int decimals = scanner.takeDigits(value);
    if (hasMark ? decimals == 0 : digits == 0)
        return std::nullopt;
    std::optional<double> real;
    if (scanner.isAtEnd() && digits + decimals <= safeDigits) {
        // Both are exact, so the quotient is the nearest double.
        real = static_cast<double>(value) / powersOfTen[decimals];
    } else {
        // 12E5 is more likely a code than a number, unlike 1.2E5 and 12E+5.
        if (scanner.take('e') || scanner.take('E')) {
            const bool hasSign = scanner.take('+') || scanner.take('-');
            if (scanner.takeDigits(value) == 0 || (!hasMark && !hasSign && isStrict))
                return std::nullopt;
        }
        real = scanner.isAtEnd() ? readLongDecimal(unsignedText, markByte, strictness) : std::nullopt;
    }
    return real ? std::optional(decimalNumber(isNegative ? -*real : *real)) : std::nullopt;
}

std::string decimalText(double number)
{
    std::array<char, 48> buffer{};
    const bool isOrdinary = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e15);
    std::string text(buffer.data(),
                     std::to_chars(buffer.data(), buffer.data() + buffer.size(), number,
                                   isOrdinary ? std::chars_format::fixed : std::chars_format::scientific)
                         .ptr);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

} // namespace kedge::importing
