#pragma once

#include "core/service/job_status.h"
#include "ui/look/theme.h"

#include <QIcon>

namespace kedge {

/// One of resources/icons, in a colour, sharp at any size.
QIcon icon(const QString& name, const QColor& color);
QIcon icon(const QString& name, Tone tone = Tone::Muted);
QIcon applicationIcon();

/// How a status is shown beside its word.
struct Badge {
    QString icon;
    Tone tone = Tone::Muted;
};

Badge badgeOf(RunStatus status);
Badge badgeOf(JobState state);

} // namespace kedge
