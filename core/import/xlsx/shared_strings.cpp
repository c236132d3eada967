#include "core/import/xlsx/shared_strings.h"

#include "core/import/refusal.h"
#include "core/import/xlsx/xml_parser.h"

#include <unistd.h>

namespace kedge::importing {
namespace {

using SpilledPlace = std::array<std::uint64_t, 2>;

class SharedStringsParser final : public XmlParser {
public:
    SharedStringsParser(std::unique_ptr<ByteStream> xml, const QString& name, SharedStrings& strings)
        : XmlParser(std::move(xml), name), strings_(strings)
    {
    }

private:
    void begin(std::string_view element, Attributes /*attributes*/) override
    {
        if (element == "t" && !isPhonetic_)
            collectInto(text_);
        else if (element == "rPh")
            isPhonetic_ = true;
    }

    void end(std::string_view element) override
    {
        if (element == "si") {
            unescapeCellText(text_);
            strings_.add(text_);
            text_.clear();
        } else if (element == "rPh") {
            isPhonetic_ = false;
        }
    }

    SharedStrings& strings_;
    std::string text_;
    /// A reading aid above Japanese text, and no part of it.
    bool isPhonetic_ = false;
};

[[noreturn]] void refuseSpill(const QTemporaryFile& file)
{
    refuse(
        Tr::tr("Cannot use a temporary file: %1. Free some space, or set TMPDIR.").arg(file.errorString()));
}

} // namespace

void SharedStrings::read(std::unique_ptr<ByteStream> xml, const QString& name)
{
    SharedStringsParser(std::move(xml), name, *this).parseAll();
}

void SharedStrings::add(std::string_view text)
{
    if (spilled_ == 0 && texts_.size() + text.size() + ends_.size() * sizeof(std::uint32_t) < mostInMemory_) {
        texts_.reserve(mostInMemory_); // Only what is filled takes memory, and growing would need it twice.
        ends_.push_back(static_cast<std::uint32_t>(texts_.append(text).size()));
        return;
    }
    const SpilledPlace place{static_cast<std::uint64_t>(spilledTexts_.pos()), text.size()};
    const auto append = [](QTemporaryFile& file, QByteArrayView bytes) {
        if ((!file.isOpen() && !file.open()) || file.write(bytes.data(), bytes.size()) != bytes.size())
            refuseSpill(file);
    };
    append(spilledTexts_, QByteArrayView(text));
    append(spilledPlaces_, {reinterpret_cast<const char*>(place.data()), sizeof place});
    ++spilled_;
}

std::optional<std::string_view> SharedStrings::find(std::size_t index)
{
    if (index < ends_.size()) {
        const std::size_t start = index == 0 ? 0 : ends_[index - 1];
        return std::string_view(texts_).substr(start, ends_[index] - start);
    }
    if (index - ends_.size() >= spilled_)
        return std::nullopt;
    SpilledPlace place{};
    readBack(spilledPlaces_, place.data(), sizeof place, (index - ends_.size()) * sizeof place);
    found_.resize(place[1]);
    readBack(spilledTexts_, found_.data(), found_.size(), place[0]);
    return found_;
}

void SharedStrings::readBack(QTemporaryFile& file, void* target, std::size_t size, std::uint64_t offset)
{
    if (!file.flush() ||
        ::pread(file.handle(), target, size, static_cast<off_t>(offset)) != static_cast<ssize_t>(size))
        refuseSpill(file);
}

} // namespace kedge::importing
