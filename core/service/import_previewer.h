#pragma once

#include "core/job/import_report.h"
#include "core/job/job.h"

#include <QPointer>
#include <QProcess>

namespace kedge {

class Service;

/// Has the importer preview a job's import. That is another process, so no file can hold up or bring down the
/// caller.
class ImportPreviewer : public QObject {
    Q_OBJECT

public:
    enum class Subject { Source, Destination };

    explicit ImportPreviewer(const Service& service);
    ~ImportPreviewer() override;

    /// It takes the place of any that is under way. Placeholders are filled from `slot`.
    void request(const Job& job, Subject subject, Instant slot);
    void cancel();

Q_SIGNALS:
    void ready(const kedge::ImportPreview& preview);

private:
    const Service& service_;
    QPointer<QProcess> process_;
};

} // namespace kedge
