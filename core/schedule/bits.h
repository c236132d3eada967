#pragma once

#include <bit>
#include <cstdint>
#include <vector>

// Sets of small numbers, as cron's fields hold them.
namespace kedge {

constexpr std::uint64_t bit(unsigned number)
{
    return std::uint64_t{1} << number;
}

constexpr bool hasBit(std::uint64_t set, unsigned number)
{
    return (set & bit(number)) != 0;
}

constexpr std::uint64_t bitsFrom(std::uint64_t set, unsigned lowest)
{
    return set >> lowest << lowest;
}

constexpr unsigned lowestBit(std::uint64_t set)
{
    return static_cast<unsigned>(std::countr_zero(set));
}

inline std::vector<unsigned> setBits(std::uint64_t set)
{
    std::vector<unsigned> numbers;
    for (; set != 0; set &= set - 1)
        numbers.push_back(lowestBit(set));
    return numbers;
}

} // namespace kedge
