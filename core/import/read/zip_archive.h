#pragma once

#include "core/import/read/byte_stream.h"

#include <QStringList>

struct zip;

namespace kedge::importing {

class ZipArchive {
public:
    /// `name` is what messages call it.
    ZipArchive(const QString& path, QString name);

    /// Files only.
    QStringList members() const;
    bool has(const QString& member) const;
    std::unique_ptr<ByteStream> open(const QString& member) const;

private:
    QString name_;
    std::shared_ptr<zip> archive_;
};

} // namespace kedge::importing
