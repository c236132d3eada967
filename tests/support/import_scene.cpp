#include "tests/support/import_scene.h"

#include "core/import/types/numbers.h"
#include "core/job/json_reader.h"

#include <QDateTime>
#include <QFile>

#include <sqlite3.h>
#include <zip.h>

namespace kedge::test {

QString ImportScene::put(const QString& name, const QByteArray& bytes)
{
    writeFile(path(name), bytes);
    QFile file(path(name));
    file.open(QIODevice::ReadOnly);
    file.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000 + ++filesPut), QFile::FileModificationTime);
    return path(name);
}

QString ImportScene::putZip(const QString& name, const QMap<QString, QByteArray>& members)
{
    zip_t* archive = ::zip_open(qPrintable(path(name)), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [member, bytes] : members.asKeyValueRange())
        ::zip_file_add(archive, member.toUtf8(), ::zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
                       0);
    ::zip_close(archive);
    return put(name, contentsOf(path(name)));
}

ImportSpec ImportScene::spec(const QString& source, const QString& settings) const
{
    const ImportSpec usual{.source = source, .destination = "out.sqlite", .table = "t"};
    return must(patched(usual, must(parseJsonObject('{' + settings.toUtf8().replace('\'', '"') + '}'))));
}

ImportReport ImportScene::load(const QString& source, const QString& settings) const
{
    return importing::runImport(spec(source, settings), context);
}

QString ImportScene::outcomeOf(const QByteArray& bytes, const QString& settings, const QString& name)
{
    const ImportReport report = load(put(name, bytes), settings);
    return report.refusal ? report.refusal->message : rows();
}

QString ImportScene::rows(const QString& query) const
{
    sqlite3* database = nullptr;
    sqlite3_stmt* statement = nullptr;
    ::sqlite3_open(qPrintable(path("out.sqlite")), &database);
    ::sqlite3_prepare_v2(database, query.toUtf8(), -1, &statement, nullptr);
    QStringList lines;
    int status = SQLITE_ERROR;
    while (statement && (status = ::sqlite3_step(statement)) == SQLITE_ROW) {
        QStringList cells;
        for (int column = 0; column < ::sqlite3_column_count(statement); ++column) {
            const int type = ::sqlite3_column_type(statement, column);
            const QString text =
                type == SQLITE_FLOAT
                    ? QString::fromStdString(
                          importing::decimalText(::sqlite3_column_double(statement, column)))
                    : QString(reinterpret_cast<const char*>(::sqlite3_column_text(statement, column)));
            cells << ::sqlite3_column_name(statement, column) + (type == SQLITE_NULL   ? "=NULL"
                                                                 : type == SQLITE_TEXT ? "='" + text + u'\''
                                                                                       : u'=' + text);
        }
        lines << cells.join(u' ');
    }
    if (status != SQLITE_DONE)
        lines << ::sqlite3_errmsg(database);
    ::sqlite3_finalize(statement);
    ::sqlite3_close(database);
    return lines.join(" / ");
}

QString ImportScene::everything() const
{
    QString all;
    for (const char* table :
         {"sqlite_schema", "t", "_kedge_tables", "_kedge_files", "pragma_integrity_check"})
        all += rows(QString("SELECT * FROM ") + table) + u'\n';
    return all;
}

QString flagsOf(const ImportReport& report)
{
    QStringList codes;
    for (const ImportFlag& flag : report.flags)
        codes << keyword(flag.kind);
    return report.refusal ? report.refusal->message : codes.join(u' ');
}

QMap<QString, QByteArray> workbookOf(const QByteArray& sheetData, const QByteArray& afterData,
                                     const QByteArray& sharedStrings)
{
    return {
        {"xl/workbook.xml",
         R"(<workbook xmlns:r="r"><sheets><sheet name="Data" r:id="a"/></sheets></workbook>)"},
        {"xl/_rels/workbook.xml.rels",
         R"(<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/one.xml"/>
                <Relationship Id="b" Type="x/styles" Target="styles.xml"/>
                <Relationship Id="c" Type="x/sharedStrings" Target="texts.xml"/></Relationships>)"},
        {"xl/styles.xml", R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-409]d\-mmm\-yy;@"/>
                <numFmt numFmtId="165" formatCode="00000"/><numFmt numFmtId="166" formatCode="0.0&quot; days&quot;;[Red]0"/></numFmts>
                <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
                <cellXfs><xf numFmtId="166"/><xf numFmtId="164"/><xf numFmtId="20"/><xf numFmtId="46"/><xf numFmtId="165"/></cellXfs></styleSheet>)"},
        {"xl/texts.xml", "<sst>" + sharedStrings + "</sst>"},
        {"xl/one.xml", R"(<worksheet><dimension ref="A1"/><sheetData>)" + sheetData + "</sheetData>" +
                           afterData + "</worksheet>"}};
}

} // namespace kedge::test
