#include "ui/shell/away_banner.h"

#include "core/base/tr.h"

#include <QSettings>

namespace kedge {
namespace {

constexpr auto shortestAbsence = 30min;

} // namespace

AwayBanner::AwayBanner(Service& service, QSettings& state)
    : Banner("away"),
      service_(service),
      state_(state),
      showJob_(addButton("showJob", Tr::tr("Show"))),
      seen_(static_cast<RunId>(state.value("away/seen").toLongLong())),
      left_(std::chrono::seconds(state.value("away/left").toLongLong()))
{
    addCloseButton();
    connect(showJob_, &QPushButton::clicked, this, [this] { Q_EMIT jobChosen(troubledJob_); });
    connect(this, &Banner::dismissed, this, &AwayBanner::markAllSeen);
    // The computer may have slept with the window in front, and then only missed slots tell of it.
    connect(&service, &Service::jobsChanged, this, [this] {
        if (isUserHere_)
            look(!isHidden());
    });
}

void AwayBanner::userArrived()
{
    if (std::exchange(isUserHere_, true))
        return;
    look(std::chrono::abs(service_.clock().instant() - left_) >= shortestAbsence);
}

void AwayBanner::userLeft()
{
    if (!std::exchange(isUserHere_, false))
        return;
    markAllSeen();
    left_ = service_.clock().instant();
    state_.setValue("away/left", qint64{left_.time_since_epoch().count()});
    state_.setValue("away/seen", static_cast<qint64>(seen_));
}

void AwayBanner::look(bool wasAway)
{
    const Digest digest = service_.digestAfter(seen_).value_or(Digest());
    if (digest.text.isEmpty() || (!wasAway && !digest.hasMissedSlots))
        return markAllSeen();
    troubledJob_ = digest.troubledJob.value_or(JobId{});
    showJob_->setVisible(digest.troubledJob.has_value());
    present(digest.troubledJob ? Tone::Warning : Tone::Good, Tr::tr("While you were away"), digest.text);
}

void AwayBanner::markAllSeen()
{
    seen_ = service_.settledUpTo().value_or(seen_);
}

} // namespace kedge
