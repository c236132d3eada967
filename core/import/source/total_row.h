#pragma once

#include "core/import/block.h"

#include <array>
#include <optional>

namespace kedge::importing {

/// Tells whether a last row's numbers are the sums of their columns.
class TotalRow {
public:
    /// Its first filled text says "Total", or the like.
    static bool isLabelled(std::span<const Cell> row);

    explicit TotalRow(std::span<const Cell> last);

    void add(std::span<const Cell> row);
    bool addsUp() const;

private:
    /// The decimal mark is not known yet, so each is tried.
    struct Sum {
        std::optional<double> stated;
        long double found = 0;
        double tolerance = 0;
    };

    std::vector<std::pair<std::size_t, std::array<Sum, 2>>> sums_;
    std::int64_t rows_ = 0;
    /// Under a single row, "Total Energies" may well have the same number by chance.
    std::int64_t fewestRows_ = 2;
};

} // namespace kedge::importing
