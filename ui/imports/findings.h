#pragma once

#include "core/job/import_report.h"

#include <QWidget>

class QGridLayout;

namespace kedge {

class Banner;

/// What an import ran into: its refusal with a button for each remedy, and its flags.
class Findings : public QWidget {
    Q_OBJECT

public:
    Findings();

    void present(const std::optional<Refusal>& refusal, const std::vector<ImportFlag>& flags);

Q_SIGNALS:
    void remedyChosen(const QJsonObject& patch);

private:
    Banner* refusal_;
    Banner* flags_;
    QGridLayout* remedies_;
};

} // namespace kedge
