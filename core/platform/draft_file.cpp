#include "core/platform/draft_file.h"

#include "core/base/tr.h"
#include "core/platform/file_lock.h"

#include <QDir>
#include <QUuid>

#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace kedge {
namespace {

tl::unexpected<Error> cannotWrite(const QString& target, int cause)
{
    const bool isFull = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
    return fail(Tr::tr("Cannot write %1: %2. %3")
                    .arg(target, qt_error_string(cause),
                         isFull ? Tr::tr("Free some space.")
                                : Tr::tr("Check that its folder exists and that you may write there.")));
}

} // namespace

Result<std::unique_ptr<DraftFile>> DraftFile::beside(const QString& target)
{
    const QFileInfo given(target);
    const QFileInfo real(given.exists()      ? given.canonicalFilePath()
                         : given.isSymLink() ? given.symLinkTarget()
                                             : target);
    if (real.exists() && (!real.isFile() || !real.isWritable()))
        return cannotWrite(target, real.isDir() ? EISDIR : EACCES);

    const QString prefix = u'.' + real.fileName().left(50) + ".kedge-";
    for (const QFileInfo& other :
         real.dir().entryInfoList({".*.kedge-*"}, QDir::Files | QDir::Hidden, QDir::Unsorted)) {
        if (other.fileName().startsWith(prefix) &&
            FileLock::tryAcquire(other.filePath()).value_or(std::nullopt))
            QFile::remove(other.filePath());
    }

    const QString path = real.dir().filePath(prefix + QUuid::createUuid().toString(QUuid::Id128).first(12));
    const mode_t mode = real.exists() ? S_IRUSR | S_IWUSR : DEFFILEMODE;
    Descriptor file(::open(QFile::encodeName(path), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!file.isOpen())
        return cannotWrite(target, errno);
    ::flock(file.number(), LOCK_EX);
    if (struct stat old{}; ::stat(QFile::encodeName(real.filePath()), &old) == 0) {
        // Where the group cannot be kept, what it was allowed must not go to another.
        const bool keepsGroup = ::fchown(file.number(), -1, old.st_gid) == 0;
        ::fchmod(file.number(), old.st_mode & (keepsGroup ? ACCESSPERMS : S_IRWXU | S_IRWXO));
    }
    return std::unique_ptr<DraftFile>(new DraftFile(real.filePath(), path, std::move(file)));
}

DraftFile::DraftFile(QString target, QString path, Descriptor file)
    : target_(std::move(target)), path_(std::move(path)), file_(std::move(file))
{
}

DraftFile::~DraftFile()
{
    QFile::remove(path_);
}

tl::unexpected<Error> DraftFile::failure() const
{
    return cannotWrite(target_, errno);
}

Result<> DraftFile::append(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = ::write(file_.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return failure();
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
    return {};
}

void DraftFile::startWritingOut() const
{
    ::sync_file_range(file_.number(), 0, 0, SYNC_FILE_RANGE_WRITE);
}

Result<> DraftFile::replaceTarget()
{
    if (::fsync(file_.number()) != 0 || ::rename(QFile::encodeName(path_), QFile::encodeName(target_)) != 0)
        return failure();
    syncFolder();
    return {};
}

Result<bool> DraftFile::createTarget()
{
    if (::fsync(file_.number()) != 0)
        return failure();
    if (!QFile::rename(path_, target_))
        return QFileInfo::exists(target_) ? Result<bool>(false) : failure();
    syncFolder();
    return true;
}

void DraftFile::syncFolder() const
{
    ::fsync(Descriptor(::open(QFile::encodeName(QFileInfo(target_).path()), O_RDONLY | O_CLOEXEC)).number());
}

bool isOpenForWriting(const QString& path)
{
    // A read lease is refused just then. For the moment that we hold one, a writer's arrival would signal us.
    std::signal(SIGIO, SIG_IGN);
    const Descriptor file(::open(QFile::encodeName(path), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    return file.isOpen() && ::fcntl(file.number(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

} // namespace kedge
