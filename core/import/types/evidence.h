#pragma once

#include "core/import/types/conversion.h"

namespace kedge::importing {

/// A value, and where it stands.
struct Witness {
    QString file;
    std::int64_t line = 0;
    QString value;
    /// Of two witnesses in a column, the one that came later has the higher.
    std::int64_t order = 0;
};

/// What a column's values have ruled out so far, each with the first value that did.
class ColumnEvidence {
public:
    /// Decimal marks and date orders each come in two conventions, numbered as their enums are.
    using ByConvention = std::array<std::optional<Witness>, 2>;

    explicit ColumnEvidence(Strictness strictness) : strictness_(strictness) {}

    void add(const Cell& cell, const QString& file, std::int64_t line);

    bool hasValues = false;
    bool hasNullWords = false;

    ByConvention notNumber;
    ByConvention notReal;
    ByConvention notWhole;
    std::array<bool, 2> isWrittenWhole{true, true};
    /// A number under both marks, but not the same one.
    std::optional<Witness> twofoldNumber;

    ByConvention notDate;
    std::optional<Witness> notMidnight;
    bool isWrittenWithTime = false;
    std::optional<Witness> twofoldDate;

    std::optional<Witness> notBoolean;
    std::optional<Witness> notBooleanOrDigit;

private:
    template <typename Note>
    void weighAsNumber(const Cell& cell, const Note& note);
    template <typename Note>
    void weighAsDate(std::string_view text, const Note& note);

    Strictness strictness_;
    std::int64_t values_ = 0;
};

} // namespace kedge::importing
