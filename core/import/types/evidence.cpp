#include "core/import/types/evidence.h"

#include "core/import/refusal.h"

namespace kedge::importing {

template <typename Note>
void ColumnEvidence::weighAsNumber(const Cell& cell, const Note& note)
{
    std::array<std::optional<Number>, 2> numbers;
    for (std::size_t mark = 0; mark < 2; ++mark) {
        if (notNumber[mark])
            continue;
        const bool readsAlike =
            numbers[0] && numbers[0]->isWrittenWhole && cell.text().find(',') == std::string_view::npos;
        const auto& number = numbers[mark] =
            readsAlike ? numbers[0] : readNumber(cell, static_cast<DecimalMark>(mark), strictness_);
        note(notNumber[mark], !number);
        note(notReal[mark], !number || !number->isReal);
        note(notWhole[mark], !number || !number->isWhole);
        isWrittenWhole[mark] = isWrittenWhole[mark] && number && number->isWrittenWhole;
    }
    note(twofoldNumber, numbers[0] && numbers[1] && numbers[0] != numbers[1]);
}

template <typename Note>
void ColumnEvidence::weighAsDate(std::string_view text, const Note& note)
{
    if ((notDate[0] && notDate[1]) || isIsoDate(text))
        return;
    std::array<std::optional<DateTime>, 2> times;
    for (std::size_t order = 0; order < 2; ++order) {
        if (notDate[order])
            continue;
        const auto& time = times[order] = readDate(text, static_cast<DateOrder>(order), strictness_);
        note(notDate[order], !time);
        note(notMidnight, time && !time->isMidnight());
        isWrittenWithTime = isWrittenWithTime || (time && time->isWrittenWithTime);
    }
    note(twofoldDate, times[0] && times[1] && times[0] != times[1]);
}

void ColumnEvidence::add(const Cell& cell, const QString& file, std::int64_t line)
{
    const std::string_view text = trimmed(cell.text());
    if (text.empty())
        return;
    if (text.size() <= 4 && (text.front() > '9' || text.front() == '#') && isNullWord(text)) {
        hasNullWords = true;
        return;
    }
    hasValues = true;
    ++values_;
    const auto note = [&](std::optional<Witness>& first, bool isOne) {
        if (isOne && !first) [[unlikely]]
            first = Witness{file, line, toQString(text.substr(0, 400)), values_};
    };
    weighAsNumber(Cell::of(text, cell.isNumber), note);
    weighAsDate(text, note);
    if (!notBooleanOrDigit && !readBoolean(text)) {
        note(notBoolean, true);
        note(notBooleanOrDigit, text != "0" && text != "1");
    }
}

} // namespace kedge::importing
