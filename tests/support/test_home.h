#pragma once

#include "core/service/service.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <atomic>

namespace kedge::test {

/// A clock that moves only when told to. An engine's thread may read it.
class TestClock final : public Clock {
public:
    explicit TestClock(Moment start) : now_(start) {}

    Moment now() const override { return now_; }
    Uptime uptime() const override { return {awake_, asleep_}; }

    void passTo(Moment moment) { awake_ = awake_.load() + (moment - now_.exchange(moment)); }
    void sleepTo(Moment moment) { asleep_ = asleep_.load() + (moment - now_.exchange(moment)); }
    void setTo(Moment moment) { now_ = moment; }

private:
    std::atomic<Moment> now_;
    std::atomic<std::chrono::milliseconds> awake_{};
    std::atomic<std::chrono::milliseconds> asleep_{};
};

/// A home of its own, with a service on it.
struct TestHome {
    explicit TestHome(const QString& start = "2027-01-04T10:23:00Z");

    /// Each job is the inside of its object in a job file, with ' for ". It runs `true`, in UTC, unless it
    /// says otherwise.
    Plan review(const QStringList& jobs) const;
    JobId apply(const QString& job) const;
    Job job(JobId id) const;
    /// Oldest first.
    std::vector<Run> history(JobId id) const;
    /// The same, an entry to a line, as "missed asleep 11:00 x3" or "succeeded catch-up 13:00". Times are in
    /// UTC.
    QStringList story(JobId id) const;
    QByteArray output(const Run& run) const;

    QTemporaryDir folder;
    Home home = Home::in(folder.filePath("home"));
    TestClock clock;
    std::unique_ptr<Service> service;
};

/// A job file of such jobs.
QByteArray jobFileOf(const QStringList& jobs);

} // namespace kedge::test
