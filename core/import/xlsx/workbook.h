#pragma once

#include "core/import/read/row_reader.h"
#include "core/import/read/zip_archive.h"
#include "core/import/xlsx/sheet_reader.h"

namespace kedge::importing {

class Workbook {
public:
    static bool isOne(const ZipArchive& archive);

    Workbook(ZipArchive archive, QString name);

    /// Charts and hidden sheets too.
    QStringList sheetNames() const;
    /// Without a name, the one visible sheet that is filled. The reader needs this workbook for as long as it
    /// reads.
    std::unique_ptr<RowReader> read(const QString& sheet);

private:
    struct Sheet {
        QString name;
        /// Empty for a chart.
        QString member;
        bool isHidden = false;
    };

    void prepare(const QString& sheet);
    QString chooseMember(const QString& sheet);

    ZipArchive archive_;
    QString name_;
    std::vector<Sheet> sheets_;
    QString stylesMember_;
    QString stringsMember_;
    SheetContext context_;
    /// Set once a sheet has been chosen, so that reading it again costs only the reading.
    std::optional<QString> member_;
};

} // namespace kedge::importing
