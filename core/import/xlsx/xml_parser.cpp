#include "core/import/xlsx/xml_parser.h"

#include "core/import/refusal.h"

#include <QRegularExpression>

#include <expat.h>

namespace kedge::importing {
namespace {

constexpr int xmlBytesAtATime = 64 << 10;
constexpr int deepestXml = 100;

/// Names are a letter or two, so a loop beats the library's calls.
std::string_view localName(const char* name)
{
    const char* start = name;
    for (; *name != 0; ++name) {
        if (*name == ':')
            start = name + 1;
    }
    return {start, name};
}

} // namespace

std::string_view XmlParser::Attributes::operator[](std::string_view name) const
{
    for (const char** pair = pairs_; *pair; pair += 2) {
        if (localName(pair[0]) == name)
            return pair[1];
    }
    return {};
}

template <typename Work>
void XmlParser::guarded(void* self, const Work& work)
{
    auto& parser = *static_cast<XmlParser*>(self);
    try {
        if (!parser.failure_)
            work(parser);
    } catch (...) {
        parser.failure_ = std::current_exception();
        ::XML_StopParser(parser.parser_, XML_FALSE);
    }
}

XmlParser::XmlParser(std::unique_ptr<ByteStream> bytes, QString name)
    : bytes_(std::move(bytes)), name_(std::move(name)), parser_(::XML_ParserCreate(nullptr))
{
    ::XML_SetUserData(parser_, this);
    ::XML_SetStartElementHandler(parser_, [](void* self, const char* element, const char** pairs) {
        guarded(self, [&](XmlParser& parser) {
            parser.bytesSinceTag_ = 0;
            if (++parser.depth_ > deepestXml)
                parser.refuseAsDamaged(Tr::tr("it is nested too deeply"));
            parser.begin(localName(element), Attributes(pairs));
        });
    });
    ::XML_SetEndElementHandler(parser_, [](void* self, const char* element) {
        guarded(self, [&](XmlParser& parser) {
            --parser.depth_;
            parser.collected_ = nullptr;
            parser.end(localName(element));
        });
    });
    ::XML_SetCharacterDataHandler(parser_, [](void* self, const char* text, int size) {
        guarded(self, [&](XmlParser& parser) {
            if (parser.collected_ && parser.collected_->append(text, size).size() > longestRow)
                parser.refuseAsDamaged(
                    Tr::tr("a cell is longer than %1 MiB, the limit").arg(longestRow >> 20));
        });
    });
    // No workbook has one, and entities could make a small file huge.
    ::XML_SetStartDoctypeDeclHandler(parser_, [](void* self, const char*, const char*, const char*, int) {
        guarded(self, [](XmlParser& parser) { parser.refuseAsDamaged("DOCTYPE"); });
    });
}

XmlParser::~XmlParser()
{
    ::XML_ParserFree(parser_);
}

bool XmlParser::parseMore()
{
    if (isDone_)
        return false;
    auto* buffer = static_cast<char*>(::XML_GetBuffer(parser_, xmlBytesAtATime));
    if (!buffer || bytesSinceTag_ > 2 * longestRow)
        refuseAsDamaged(Tr::tr("a cell is longer than %1 MiB, the limit").arg(longestRow >> 20));
    const auto size = static_cast<int>(bytes_->read({buffer, xmlBytesAtATime}));
    bytesSinceTag_ += size;
    isDone_ = size < xmlBytesAtATime;
    const bool isSound = ::XML_ParseBuffer(parser_, size, isDone_ ? XML_TRUE : XML_FALSE) == XML_STATUS_OK;
    if (failure_)
        std::rethrow_exception(failure_);
    if (!isSound)
        refuseAsDamaged(::XML_ErrorString(::XML_GetErrorCode(parser_)));
    return true;
}

void XmlParser::parseAll()
{
    while (parseMore()) {
    }
}

void XmlParser::refuseAsDamaged(const QString& finding) const
{
    refuseFile(
        name_,
        Tr::tr("the workbook cannot be read (%1). Open it in a spreadsheet and save it again.").arg(finding));
}

void unescapeCellText(std::string& text)
{
    if (text.find("_x") == std::string::npos)
        return;
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    const QString escaped = toQString(text);
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(escaped)) {
        plain += escaped.sliced(copied, match.capturedStart() - copied) +
                 QChar(match.capturedView(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    text = (plain + escaped.sliced(copied)).toStdString();
}

} // namespace kedge::importing
