#include "core/import/read/json_splitter.h"

#include "core/import/refusal.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace kedge::importing {
namespace {

constexpr std::size_t jsonBytesAtATime = 256 << 10;
constexpr std::string_view jsonSpace = " \t\r\n";

} // namespace

std::optional<std::size_t> lengthOfJsonValue(std::string_view text)
{
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        switch (text[at]) {
        case '"':
            for (++at; at < text.size() && text[at] != '"';)
                at += text[at] == '\\' ? 2 : 1;
            if (at < text.size() && depth == 0)
                return at + 1;
            break;
        case '{':
        case '[': ++depth; break;
        case '}':
        case ']':
            if (depth <= 1)
                return at + depth;
            --depth;
            break;
        case ',':
        case '\n':
            if (depth == 0)
                return at;
            break;
        default: break;
        }
    }
    return std::nullopt;
}

JsonSplitter::JsonSplitter(std::unique_ptr<ByteStream> text, QString name, JsonLayout layout,
                           const QString& records)
    : text_(std::move(text)), name_(std::move(name))
{
    if (!records.isEmpty())
        enterRecords(records);
    else if (layout == JsonLayout::Any && peek() == '{')
        refuseUnnamedRecords();
    isInList_ = take('[');
}

bool JsonSplitter::refill()
{
    if (rest().size() > longestRow)
        refuseLongRow(name_, line_);
    buffer_.erase(0, at_);
    size_ -= std::exchange(at_, 0);
    const std::size_t wanted = std::max(jsonBytesAtATime, std::min(size_, longestRow + 1 - size_));
    buffer_.resize(size_ + wanted + padding);
    const std::size_t taken = text_->read(std::span(buffer_).subspan(size_, wanted));
    size_ += taken;
    return taken > 0;
}

char JsonSplitter::peek()
{
    for (; at_ < size_ || refill(); ++at_) {
        const char byte = buffer_[at_];
        if (byte == '\0')
            requireUtf8(rest(), name_, line_);
        if (jsonSpace.find(byte) == std::string_view::npos)
            return byte;
        line_ += byte == '\n' ? 1 : 0;
    }
    return 0;
}

bool JsonSplitter::take(char wanted)
{
    const bool isThere = peek() == wanted;
    at_ += isThere ? 1 : 0;
    return isThere;
}

void JsonSplitter::expect(char wanted)
{
    if (!take(wanted)) {
        refuseLine(
            name_, line_,
            peek() == 0
                ? Tr::tr("the JSON stops short. The file may be cut off.")
                : Tr::tr("this is not valid JSON: %1 is missing.").arg(quoted(QChar::fromLatin1(wanted))));
    }
}

std::string_view JsonSplitter::takeValue()
{
    peek();
    auto length = lengthOfJsonValue(rest());
    for (; !length; length = lengthOfJsonValue(rest())) {
        if (!refill()) {
            requireUtf8(rest(), name_, line_);
            refuseLine(name_, line_, Tr::tr("the JSON stops short. The file may be cut off."));
        }
    }
    if (*length > longestRow)
        refuseLongRow(name_, line_);
    const std::string_view value = rest().substr(0, *length);
    requireUtf8(value, name_, line_);
    at_ += *length;
    line_ += std::ranges::count(value, '\n');
    return value;
}

QString JsonSplitter::takeKey()
{
    if (peek() != '"')
        expect('"');
    const QString key =
        QJsonDocument::fromJson('[' + QByteArrayView(takeValue()).toByteArray() + ']')[0].toString();
    expect(':');
    return key;
}

void JsonSplitter::enterRecords(const QString& records)
{
    const auto refuseRecords = [&] {
        refuseFile(name_,
                   Tr::tr("it has no list under %1. Set records to the key that holds the rows.")
                       .arg(quoted(records)),
                   {{Tr::tr("Look again"), {{"records", QJsonValue()}}}});
    };
    for (const QString& wanted : records.split(u'.')) {
        if (!take('{') || take('}'))
            refuseRecords();
        ++enclosingObjects_;
        while (takeKey() != wanted) {
            takeValue();
            if (!take(','))
                refuseRecords();
        }
    }
    if (peek() != '[')
        refuseRecords();
}

void JsonSplitter::refuseUnnamedRecords()
{
    // An object that others follow is a row. A lone one may be a row too, or only the envelope of its lists.
    auto length = lengthOfJsonValue(rest());
    while (!length && rest().size() < longestRow / 4 && refill())
        length = lengthOfJsonValue(rest());
    if (length && rest().find_first_not_of(jsonSpace, *length) != std::string_view::npos)
        return;

    QStringList lists;
    QStringList path;
    std::string_view text = rest();
    for (QString key; !text.empty() && path.size() < deepestJson;) {
        const auto token = text.front() == '"' || text.front() == '[' ? lengthOfJsonValue(text) : 1;
        if (text.front() == '"')
            key = toQString(text.substr(1, token.value_or(2) - 2));
        else if (text.front() == '{')
            path << key;
        else if (text.front() == '}' && !path.isEmpty())
            path.removeLast();
        else if (const auto inside = text.find_first_not_of(jsonSpace, 1);
                 text.front() == '[' && inside < text.size() && text[inside] == '{')
            lists << (path.mid(1) << key).join(u'.');
        text.remove_prefix(token.value_or(text.size()));
    }
    if (!lists.isEmpty())
        refuseChoice(name_, Tr::tr("it is one object that holds a list of rows."), "records", lists);
}

void JsonSplitter::leaveList()
{
    isInList_ = false;
    for (; enclosingObjects_ > 0; --enclosingObjects_) {
        while (take(',')) {
            takeKey();
            takeValue();
        }
        expect('}');
    }
    if (peek() != 0)
        refuseLine(name_, line_, Tr::tr("this is not valid JSON: more follows the end of its list."));
}

std::optional<std::string_view> JsonSplitter::next()
{
    if (isInList_ && take(']'))
        leaveList();
    else if (isInList_ && !isFirst_)
        expect(',');
    if (!isInList_ && peek() == 0)
        return std::nullopt;
    isFirst_ = false;
    if (peek() != '{' && peek() != 0)
        refuseLine(name_, line_, Tr::tr("each row must be a JSON object, in { and }."));
    recordLine_ = line_;
    return takeValue();
}

} // namespace kedge::importing
