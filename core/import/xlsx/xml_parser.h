#pragma once

#include "core/import/read/byte_stream.h"

#include <exception>
#include <string_view>

struct XML_ParserStruct;

namespace kedge::importing {

/// Walks through XML with expat, a piece at a time. Names come without their namespace prefix.
class XmlParser {
public:
    class Attributes {
    public:
        explicit Attributes(const char** pairs) : pairs_(pairs) {}
        /// Empty if there is none.
        std::string_view operator[](std::string_view name) const;

    private:
        const char** pairs_;
    };

    XmlParser(std::unique_ptr<ByteStream> bytes, QString name);
    virtual ~XmlParser();
    Q_DISABLE_COPY_MOVE(XmlParser)

    /// False once there is no more.
    bool parseMore();
    void parseAll();

protected:
    virtual void begin(std::string_view element, Attributes attributes) = 0;
    virtual void end(std::string_view /*element*/) {}
    /// Until the element ends, its text is added to `target`.
    void collectInto(std::string& target) { collected_ = &target; }

    const QString& fileName() const { return name_; }
    const ByteStream& bytes() const { return *bytes_; }
    [[noreturn]] void refuseAsDamaged(const QString& finding) const;

private:
    template <typename Work>
    static void guarded(void* self, const Work& work);

    std::unique_ptr<ByteStream> bytes_;
    QString name_;
    XML_ParserStruct* parser_;
    std::string* collected_ = nullptr;
    /// An exception must not pass through expat, which is C.
    std::exception_ptr failure_;
    std::size_t bytesSinceTag_ = 0;
    int depth_ = 0;
    bool isDone_ = false;
};

/// Undoes the _x000D_ by which a workbook writes characters that XML cannot hold.
void unescapeCellText(std::string& text);

} // namespace kedge::importing
