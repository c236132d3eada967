#include "core/job/import_checks.h"

#include "core/base/tr.h"
#include "core/job/placeholders.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace kedge {
namespace {

QString pathProblem(const QString& path, const QString& ifEmpty)
{
    if (path.trimmed().isEmpty())
        return ifEmpty;
    if (path.contains("://"))
        return Tr::tr("%1 is an address. Give the path of a file on this computer.").arg(quoted(path));
    if (path.contains(QChar::Null))
        return Tr::tr("A path cannot hold a NUL character. Remove it.");
    const auto filled = fillPlaceholders(path, {});
    return filled ? QString() : filled.error().message;
}

QString tableProblem(const ImportSpec& spec)
{
    static const QRegularExpression sheetName(R"(^(?!')[^\[\]:*?/\\]{1,31}(?<!')$)");
    const QString name = spec.tableName();
    if (spec.destinationKind() == DestinationKind::Xlsx && !sheetName.match(name).hasMatch())
        return Tr::tr(
            "A sheet’s name has at most 31 characters, and none of [ ] : * ? / or a backslash. Choose another.");
    const bool isReserved =
        name.startsWith("sqlite_", Qt::CaseInsensitive) || name.startsWith("_kedge_", Qt::CaseInsensitive);
    if (spec.destinationKind() == DestinationKind::Sqlite && (isReserved || name.contains(QChar::Null)))
        return Tr::tr("A table cannot be named %1. Set table to another name.").arg(quoted(name));
    return {};
}

} // namespace

std::vector<Problem> validate(const ImportSpec& spec)
{
    QString destination = pathProblem(spec.destination, Tr::tr("Say where the rows go."));
    if (destination.isEmpty() && !spec.destinationKind())
        destination =
            Tr::tr("End the destination’s name with .sqlite, .db, .csv, .xlsx or .jsonl, to say what it is.");
    std::vector<Problem> problems{
        {Field::Source, pathProblem(spec.source, Tr::tr("Choose the file to import."))},
        {Field::Destination, destination},
        {Field::Table, tableProblem(spec)},
        {Field::Load, loadProblem(spec, spec.load)}};
    std::erase_if(problems, [](const Problem& each) { return each.message.isEmpty(); });
    return problems;
}

QString loadProblem(const ImportSpec& spec, LoadStrategy load)
{
    if (load != LoadStrategy::Full &&
        spec.destinationKind().value_or(DestinationKind::Sqlite) != DestinationKind::Sqlite)
        return Tr::tr("A file can only be written in full. To append or merge, load into SQLite.");
    if (load == LoadStrategy::Merge && spec.key.isEmpty())
        return Tr::tr(
            "A merge needs a key: the columns that tell one row from another. Set key, or click a heading in the preview.");
    return {};
}

QString destinationText(const ImportSpec& spec)
{
    const QString file = QFileInfo(spec.destination).fileName();
    if (spec.destinationKind() != DestinationKind::Sqlite)
        return file;
    return Tr::tr("the table %1 in %2").arg(quoted(spec.tableName()), file);
}

QString effectOf(const ImportSpec& spec, LoadStrategy load)
{
    const QString destination = destinationText(spec);
    const QString file = QFileInfo(spec.source).fileName();
    QStringList key = spec.key;
    std::ranges::transform(key, key.begin(), quoted);
    switch (load) {
    case LoadStrategy::Append:
        return Tr::tr("adds to %1 the rows of %2 that it has not loaded before").arg(destination, file);
    case LoadStrategy::Merge:
        return Tr::tr("adds and updates rows of %1 from %2, matching them by %3")
            .arg(destination, file, joinWithAnd(key));
    case LoadStrategy::Full: break;
    }
    const QString source = !spec.hasPattern() || !spec.files ? file
                           : spec.files == FileChoice::All   ? Tr::tr("all files like %1").arg(file)
                                                             : Tr::tr("the newest file like %1").arg(file);
    return Tr::tr("replaces all rows of %1 with those of %2").arg(destination, source);
}

} // namespace kedge
