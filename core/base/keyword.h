#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <array>
#include <optional>

namespace kedge {

/// Specialised beside an enum, in its order: the words that stand for it in files, flags and the store.
template <typename Enum>
inline constexpr std::array<const char*, 0> keywords{};

template <typename Enum>
QString keyword(Enum value)
{
    return QString::fromLatin1(keywords<Enum>.at(static_cast<std::size_t>(value)));
}

template <typename Enum>
std::optional<Enum> fromKeyword(QStringView word)
{
    for (std::size_t index = 0; index < keywords<Enum>.size(); ++index) {
        if (word.compare(QLatin1StringView(keywords<Enum>[index]), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

template <typename Enum>
QStringList allKeywords()
{
    return {keywords<Enum>.begin(), keywords<Enum>.end()};
}

template <typename Enum>
Result<Enum> parseKeyword(const QString& word)
{
    if (const auto value = fromKeyword<Enum>(word.trimmed()))
        return *value;
    return badInput(notOneOf(word, allKeywords<Enum>()));
}

} // namespace kedge
