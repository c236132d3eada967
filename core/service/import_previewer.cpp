#include "core/service/import_previewer.h"

#include "core/base/tr.h"
#include "core/engine/command_execution.h"
#include "core/service/service.h"

#include <QJsonDocument>

namespace kedge {

ImportPreviewer::ImportPreviewer(const Service& service) : service_(service) {}

ImportPreviewer::~ImportPreviewer()
{
    cancel();
    for (QProcess* each : findChildren<QProcess*>())
        each->waitForFinished(1000);
}

void ImportPreviewer::cancel()
{
    if (QProcess* old = std::exchange(process_, nullptr)) {
        old->disconnect(this);
        old->kill();
    }
}

void ImportPreviewer::request(const Job& job, Subject subject, Instant slot)
{
    cancel();
    auto* process = new QProcess(this);
    process_ = process;
    const auto answer = [this, process] {
        ImportPreview preview =
            importPreviewFrom(QJsonDocument::fromJson(process->readAllStandardOutput()).object());
        if (!preview.refusal && (process->exitCode() != 0 || process->error() != QProcess::UnknownError)) {
            const QString said = QString::fromUtf8(process->readAllStandardError()).trimmed();
            preview.refusal = {said.isEmpty()
                                   ? Tr::tr("%1 failed: %2.").arg(process->program(), process->errorString())
                                   : said,
                               {}};
        }
        Q_EMIT ready(preview);
    };
    connect(process, &QProcess::finished, this, answer);
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    connect(process, &QProcess::errorOccurred, this, [answer](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            answer();
    });

    process->setWorkingDirectory(expandPath(job.task.directory));
    process->start(importerProgram(), {subject == Subject::Source ? "--preview" : "--show-destination",
                                       "--json", "--spec", "-", "--slot", toRfc3339(slot, job.zone),
                                       "--memory", importMemoryIn(logFolderOf(service_.home(), job.id))});
    process->write(QJsonDocument(toJson(job.task.import.value_or(ImportSpec()))).toJson());
    process->closeWriteChannel();
}

} // namespace kedge
