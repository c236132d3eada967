#include "app/importer/output.h"

#include "app/terminal/terminal.h"
#include "core/base/tr.h"

#include <QFile>

#include <unistd.h>

namespace kedge::importing {
namespace {

using namespace std::chrono_literals;
using namespace terminal;

constexpr auto progressInterval = 100ms;
constexpr int barWidth = 24;
constexpr std::size_t rowsInTerminal = 20;
constexpr qsizetype longestCellInTerminal = 40;

/// A file's text must not steer the terminal.
QString harmless(QString text)
{
    for (QChar& each : text) {
        if (each.category() == QChar::Other_Control)
            each = each.unicode() < u' ' ? QChar(0x2400 + each.unicode()) : QChar::ReplacementCharacter;
    }
    return text;
}

void sayFindings(const std::vector<ImportFlag>& flags, const std::optional<Refusal>& refusal)
{
    for (const ImportFlag& flag : flags)
        say((flag.isWarning() ? Tr::tr("Warning: %1") : Tr::tr("Note: %1")).arg(harmless(flag.message)));
    if (refusal)
        say(harmless(refusal->message));
}

} // namespace

ProgressDisplay::ProgressDisplay(QString reportFile)
    : reportFile_(std::move(reportFile)),
      isOnTerminal_(::isatty(STDERR_FILENO) != 0),
      nextUpdate_(progressInterval)
{
}

void ProgressDisplay::show(const ImportProgress& progress)
{
    if (!nextUpdate_.hasExpired())
        return;
    nextUpdate_.setRemainingTime(progressInterval);
    keep(toJson(progress));
    if (!isOnTerminal_)
        return;
    const int filled = std::clamp(qRound(progress.fraction * barWidth), 0, barWidth);
    const QString line = QString(filled, u'█') + QString(barWidth - filled, u'░') +
                         QString(" %1%  ").arg(filled * 100 / barWidth, 3) +
                         Tr::tr("%L1 rows").arg(progress.rows) + "  " + harmless(progress.activity).left(32);
    passOn("\r\033[K" + line.toUtf8(), true);
    isBarShown_ = true;
}

void ProgressDisplay::clear()
{
    if (std::exchange(isBarShown_, false))
        passOn("\r\033[K", true);
}

void ProgressDisplay::finish(const ImportReport& report)
{
    clear();
    keep(toJson(report));
}

void ProgressDisplay::keep(const QJsonObject& json) const
{
    // Replaced in one step, so that a reader never sees half. QSaveFile would also sync it, ten times a
    // second.
    QFile draft(reportFile_ + ".new");
    if (!reportFile_.isEmpty() && draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
        draft.write(QJsonDocument(json).toJson()) > 0)
        std::rename(QFile::encodeName(draft.fileName()), QFile::encodeName(reportFile_));
}

void printReport(const ImportReport& report, bool asJson)
{
    if (asJson)
        print(QJsonDocument(toJson(report)));
    else if (!report.refusal)
        print(report.counts() + u'.');
    sayFindings(asJson ? std::vector<ImportFlag>() : report.flags, report.refusal);
}

void printPreview(const ImportPreview& preview, bool asJson)
{
    if (asJson) {
        print(QJsonDocument(toJson(preview)));
        return sayFindings({}, preview.refusal);
    }
    std::vector<QStringList> rows(2 + std::min(preview.rows.size(), rowsInTerminal));
    for (qsizetype index = 0; const ImportPreview::Column& column : preview.columns) {
        for (std::size_t row = 0; row < rows.size() && !column.isLeftOut; ++row) {
            const QString text = row == 0   ? column.name
                                 : row == 1 ? (column.type ? keyword(*column.type) : "-")
                                            : preview.rows[row - 2][index];
            rows[row] << (text.isNull() ? "NULL"
                                        : harmless(text.size() > longestCellInTerminal
                                                       ? text.first(longestCellInTerminal) + u'…'
                                                       : text));
        }
        ++index;
    }
    if (!preview.columns.empty()) {
        printTable(rows);
        say(Tr::tr("Rows in all: %L1").arg(preview.totalRows));
    }
    sayFindings(preview.flags, preview.refusal);
}

} // namespace kedge::importing
