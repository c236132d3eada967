#include "core/import/read/byte_stream.h"

#include "core/import/refusal.h"

#include <QFile>
#include <QStringConverter>

#include <simdjson.h>

#include <iconv.h>
#include <zlib.h>

namespace kedge::importing {
namespace {

/// zlib passes a file that is not gzip through as it is.
class FileStream final : public ByteStream {
public:
    FileStream(const QString& path, QString name)
        : name_(std::move(name)),
          size_(std::max<qint64>(QFile(path).size(), 1)),
          file_(::gzopen(QFile::encodeName(path), "rbe"), ::gzclose)
    {
        if (!file_)
            refuseFile(name_, Tr::tr("it cannot be read: %1.").arg(qt_error_string(errno)));
        ::gzbuffer(file_.get(), 32 << 10);
    }

    std::size_t read(std::span<char> buffer) override
    {
        const std::size_t taken = ::gzfread(buffer.data(), 1, buffer.size(), file_.get());
        int error = Z_OK;
        ::gzerror(file_.get(), &error);
        if (error == Z_ERRNO)
            refuseFile(name_, Tr::tr("it cannot be read: %1.").arg(qt_error_string(errno)));
        if (error != Z_OK)
            refuseFile(name_, Tr::tr("it is damaged or cut short. Fetch it again."));
        requireSaneUnpacking(::gztell(file_.get()), ::gzoffset(file_.get()), name_);
        return taken;
    }

    double fraction() const override
    {
        return static_cast<double>(::gzoffset(file_.get())) / static_cast<double>(size_);
    }

private:
    QString name_;
    qint64 size_;
    std::unique_ptr<gzFile_s, int (*)(gzFile)> file_;
};

/// iconv, since Qt's decoder says neither where a bad byte is nor that the last character is cut off.
class DecodingStream final : public ByteStream {
public:
    DecodingStream(std::unique_ptr<ByteStream> bytes, QString encoding) : bytes_(std::move(bytes))
    {
        std::string head(4, '\0');
        head.resize(bytes_->read(head));
        if (const auto marked = QStringConverter::encodingForData(head))
            encoding = QStringConverter::nameForEncoding(*marked);
        if (encoding.isEmpty() || encoding.compare("UTF-8", Qt::CaseInsensitive) == 0) {
            ready_ = head;
        } else {
            iconv_t opened = ::iconv_open("UTF-8", encoding.toUtf8());
            if (reinterpret_cast<std::intptr_t>(opened) == -1 || encoding.contains(u'/'))
                refuse(
                    Tr::tr(
                        "There is no encoding %1. Use a name such as windows-1252, iso-8859-2 or utf-16le.")
                        .arg(quoted(encoding)));
            converter_.reset(opened);
            undecoded_ = head;
            decodeMore();
        }
        if (ready_.starts_with("\xEF\xBB\xBF"))
            ready_.erase(0, 3);
    }

    std::size_t read(std::span<char> buffer) override
    {
        while (converter_ && ready_.size() < buffer.size())
            decodeMore();
        const std::size_t taken = ready_.copy(buffer.data(), buffer.size());
        ready_.erase(0, taken);
        return taken + (hasEnded_ ? 0 : bytes_->read(buffer.subspan(taken)));
    }

    double fraction() const override { return bytes_->fraction(); }

private:
    void decodeMore()
    {
        constexpr std::size_t bytesAtATime = 64 << 10;
        const std::size_t carried = undecoded_.size();
        undecoded_.resize(carried + bytesAtATime);
        undecoded_.resize(carried + bytes_->read(std::span(undecoded_).subspan(carried)));
        const bool isLast = undecoded_.size() < carried + bytesAtATime;

        // No encoding makes more than twelve bytes of UTF-8 from one.
        std::string text(undecoded_.size() * 12 + 16, '\0');
        char* in = undecoded_.data();
        char* out = text.data();
        std::size_t inLeft = undecoded_.size();
        std::size_t outLeft = text.size();
        const bool isInvalid =
            ::iconv(converter_.get(), &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) &&
            (errno != EINVAL || isLast);
        if (isLast)
            ::iconv(converter_.get(), nullptr, nullptr, &out, &outLeft);
        ready_.append(text.data(), out);
        undecoded_.erase(0, undecoded_.size() - inLeft);
        if (isInvalid)
            ready_ += '\xFF';
        if (isInvalid || isLast) {
            hasEnded_ = true;
            converter_.reset();
        }
    }

    std::unique_ptr<ByteStream> bytes_;
    std::unique_ptr<void, int (*)(iconv_t)> converter_{nullptr, ::iconv_close};
    std::string undecoded_;
    std::string ready_;
    bool hasEnded_ = false;
};

bool isText(std::string_view text)
{
    return simdjson::validate_utf8(text.data(), text.size()) && text.find('\0') == std::string_view::npos;
}

} // namespace

std::unique_ptr<ByteStream> openFile(const QString& path, const QString& name)
{
    return std::make_unique<FileStream>(path, name);
}

std::unique_ptr<ByteStream> decoded(std::unique_ptr<ByteStream> bytes, const QString& encoding)
{
    return std::make_unique<DecodingStream>(std::move(bytes), encoding.trimmed());
}

void requireUtf8(std::string_view text, const QString& name, std::int64_t firstLine)
{
    if (isText(text))
        return;
    for (std::int64_t line = firstLine;; ++line) {
        const std::string_view one = text.substr(0, text.find_first_of("\r\n"));
        if (one.find('\0') != std::string_view::npos) {
            refuseLine(
                name, line,
                Tr::tr(
                    "it holds a NUL byte, so it is not text in this encoding. If it is UTF-16, set encoding to utf-16le."),
                {{"UTF-16", {{"encoding", "utf-16le"}}}});
        }
        if (!isText(one)) {
            refuseLine(
                name, line,
                Tr::tr("%1 has bytes that do not decode. Set encoding to the file’s, such as windows-1252.")
                    .arg(quoted(toQString(one))),
                {{Tr::tr("Western (windows-1252)"), {{"encoding", "windows-1252"}}},
                 {Tr::tr("Central European (windows-1250)"), {{"encoding", "windows-1250"}}}});
        }
        text.remove_prefix(one.size() + (text.substr(one.size()).starts_with("\r\n") ? 2 : 1));
    }
}

void requireSaneUnpacking(std::uint64_t unpacked, std::uint64_t packed, const QString& name)
{
    constexpr std::uint64_t alwaysAllowed = 256 << 20;
    constexpr std::uint64_t largestRatio = 300;
    if (unpacked > alwaysAllowed && unpacked / largestRatio > packed)
        refuseFile(
            name,
            Tr::tr("it unpacks to over %1 times its size, the limit. Unpack it yourself if you trust it.")
                .arg(largestRatio));
}

} // namespace kedge::importing
