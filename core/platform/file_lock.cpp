#include "core/platform/file_lock.h"

#include "core/base/tr.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>

namespace kedge {

Result<std::optional<FileLock>> FileLock::tryAcquire(const QString& path)
{
    Descriptor file(::open(QFile::encodeName(path), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (file.isOpen() && ::flock(file.number(), LOCK_EX | LOCK_NB) == 0)
        return FileLock(std::move(file));
    const int cause = errno;
    if (cause == EWOULDBLOCK)
        return std::nullopt;
    return fail(
        Tr::tr("Cannot lock %1: %2. Check that you may write there.").arg(path, qt_error_string(cause)));
}

QByteArray FileLock::note() const
{
    QByteArray bytes(256, '\0');
    return bytes.left(std::max<ssize_t>(::pread(file_.number(), bytes.data(), bytes.size(), 0), 0));
}

void FileLock::setNote(const QByteArray& note)
{
    [[maybe_unused]] const bool isKept =
        ::ftruncate(file_.number(), 0) == 0 && ::pwrite(file_.number(), note.data(), note.size(), 0) >= 0;
}

FileLock::~FileLock()
{
    // Closing is not enough: a child between fork and exec shares the lock.
    if (file_.isOpen())
        ::flock(file_.number(), LOCK_UN);
}

} // namespace kedge
