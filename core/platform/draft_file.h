#pragma once

#include "core/base/result.h"
#include "core/platform/descriptor.h"

#include <memory>

namespace kedge {

/// A file that is written beside its target and then takes its place in one step. Unlike QSaveFile it has a
/// path for other libraries to write to, and what a killed process left is cleared away by the next.
class DraftFile {
public:
    static Result<std::unique_ptr<DraftFile>> beside(const QString& target);
    ~DraftFile();

    const QString& path() const { return path_; }
    /// With links followed.
    const QString& target() const { return target_; }
    Result<> append(QByteArrayView bytes);
    /// Has the disk begin on what is written so far, so that the final sync has little left to do.
    void startWritingOut() const;

    /// Both are durable. The second gives false if the target has come to exist meanwhile.
    Result<> replaceTarget();
    Result<bool> createTarget();

private:
    DraftFile(QString target, QString path, Descriptor file);
    tl::unexpected<Error> failure() const;
    void syncFolder() const;

    QString target_;
    QString path_;
    Descriptor file_;
};

/// Whether another process has the file open for writing, as far as the system will tell.
bool isOpenForWriting(const QString& path);

} // namespace kedge
