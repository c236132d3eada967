#include "core/import/read/zip_archive.h"

#include "core/import/refusal.h"

#include <QFile>

#include <zip.h>

namespace kedge::importing {
namespace {

[[noreturn]] void refuseArchive(const QString& name, const char* finding)
{
    refuseFile(
        name,
        Tr::tr("it cannot be unpacked (%1). Fetch it again, or save it without a password.").arg(finding));
}

class MemberStream final : public ByteStream {
public:
    MemberStream(std::shared_ptr<zip> archive, const QString& member, QString name)
        : archive_(std::move(archive)), name_(std::move(name))
    {
        if (::zip_stat(archive_.get(), member.toUtf8(), ZIP_FL_NOCASE, &facts_) == 0)
            file_.reset(::zip_fopen_index(archive_.get(), facts_.index, 0));
        if (!file_)
            refuseArchive(name_, ::zip_strerror(archive_.get()));
        requireSaneUnpacking(facts_.size, facts_.comp_size, name_);
    }

    std::size_t read(std::span<char> buffer) override
    {
        // It is the read that finds the end that checks the checksum.
        std::size_t filled = 0;
        for (zip_int64_t taken = 1; taken > 0 && filled < buffer.size(); filled += taken) {
            taken = ::zip_fread(file_.get(), buffer.data() + filled, buffer.size() - filled);
            if (taken < 0)
                refuseArchive(name_, ::zip_file_strerror(file_.get()));
        }
        unpacked_ += filled;
        requireSaneUnpacking(unpacked_, facts_.comp_size, name_);
        return filled;
    }

    double fraction() const override
    {
        return static_cast<double>(unpacked_) / static_cast<double>(std::max<zip_uint64_t>(facts_.size, 1));
    }

private:
    std::shared_ptr<zip> archive_;
    QString name_;
    zip_stat_t facts_{};
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file_{nullptr, ::zip_fclose};
    std::uint64_t unpacked_ = 0;
};

} // namespace

ZipArchive::ZipArchive(const QString& path, QString name) : name_(std::move(name))
{
    zip* opened = ::zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr);
    if (!opened)
        refuseFile(name_, Tr::tr("it is damaged or cut short. Fetch it again."));
    archive_.reset(opened, ::zip_discard);
}

QStringList ZipArchive::members() const
{
    QStringList names;
    for (zip_int64_t index = 0; index < ::zip_get_num_entries(archive_.get(), 0); ++index) {
        if (const QString member = ::zip_get_name(archive_.get(), index, 0); !member.endsWith(u'/'))
            names << member;
    }
    return names;
}

bool ZipArchive::has(const QString& member) const
{
    return ::zip_name_locate(archive_.get(), member.toUtf8(), ZIP_FL_NOCASE) >= 0;
}

std::unique_ptr<ByteStream> ZipArchive::open(const QString& member) const
{
    return std::make_unique<MemberStream>(archive_, member, name_);
}

} // namespace kedge::importing
