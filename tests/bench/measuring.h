#pragma once

#include "tests/support/programs.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <vector>

namespace kedge::test {

inline double millisecondsFor(const auto& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

inline double medianMilliseconds(int times, const auto& work)
{
    std::vector<double> taken(times);
    std::ranges::generate(taken, [&] { return millisecondsFor(work); });
    return median(taken);
}

/// Registers a measurement that runs once and reports through its counters.
inline benchmark::internal::Benchmark* measure(const std::string& name,
                                               const std::function<void(benchmark::UserCounters&)>& work)
{
    const auto once = [work](benchmark::State& state) {
        for ([[maybe_unused]] const auto each : state)
            work(state.counters);
    };
    return benchmark::RegisterBenchmark(name.c_str(), once)->Iterations(1)->Unit(benchmark::kSecond);
}

/// Jobs of every kind of schedule, in several zones. None is due in January 2027.
inline QStringList manyJobs(int count)
{
    const std::array zones{"America/New_York", "Europe/Stockholm", "Asia/Tokyo", "UTC", "Australia/Sydney"};
    const std::array schedules{
        "{'cron': '%1 6 * 3-11 1-5'}", "{'frequency': 'daily', 'start': '2027-06-01T07:%1'}",
        "{'cron': '%1 9-17 L 6 *'}, {'frequency': 'monthly', 'start': '2027-05-31T03:00', 'load': 'full'}"};
    QStringList jobs;
    for (int number = 0; number < count; ++number) {
        jobs
            << QString(
                   "'name': 'Feed %1', 'command': 'echo loading feed %1', 'timezone': '%2', 'schedules': [%3]")
                   .arg(QString::number(number), zones[number % zones.size()],
                        QString(schedules[number % schedules.size()]).arg(10 + number % 50));
    }
    return jobs;
}

} // namespace kedge::test
