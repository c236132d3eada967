#pragma once

#include "core/import/importer.h"
#include "tests/support/suite.h"

#include <QMap>
#include <QTemporaryDir>

namespace kedge::test {

/// A folder with sources in it, and imports into the table t of out.sqlite unless they say otherwise.
struct ImportScene {
    QString path(const QString& name) const { return folder.filePath(name); }
    /// Dated long ago, each later than the one before, so that nothing waits for it to stop growing.
    QString put(const QString& name, const QByteArray& bytes);
    QString putZip(const QString& name, const QMap<QString, QByteArray>& members);

    /// `settings` is the inside of an "import" object, with ' for ".
    ImportSpec spec(const QString& source, const QString& settings = {}) const;
    ImportReport load(const QString& source, const QString& settings = {}) const;
    /// The rows after a load of these bytes, as rows() gives them, or else the refusal.
    QString outcomeOf(const QByteArray& bytes, const QString& settings = {}, const QString& name = "in.csv");

    /// "id=1 city='Oslo' price=2.0 / id=2 …", which shows how each value is stored.
    QString rows(const QString& query = "SELECT * FROM t") const;
    /// Everything in out.sqlite, bookkeeping included.
    QString everything() const;

    QTemporaryDir folder;
    importing::ImportContext context{wall("2027-03-01T06:00"), folder.path(), path("memory.json")};
    int filesPut = 0;
};

QString flagsOf(const ImportReport& report);

/// A workbook of one sheet. Styles 1 to 4 are a date, a time, a duration and a five-digit code.
QMap<QString, QByteArray> workbookOf(const QByteArray& sheetData, const QByteArray& afterData = {},
                                     const QByteArray& sharedStrings = {});

} // namespace kedge::test
