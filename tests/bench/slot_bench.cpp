#include "core/schedule/timing.h"
#include "tests/bench/measuring.h"

#include <date/tz.h>

#include <random>

namespace kedge::test {
namespace {

/// The cost of a next slot in calls of date/tz's get_info, both at the same instants, scattered over ten
/// years.
void measureNextSlot(const Timing& timing, benchmark::UserCounters& counters)
{
    std::mt19937 random(1);
    std::vector<Instant> instants(20'000);
    std::ranges::generate(instants, [&, from = at("2027-01-01T00:00:00Z")] {
        return from + 1s * static_cast<std::int64_t>(random() % 283'824'000);
    });
    // In order, get_info's binary search is at its quickest, which makes the measure the strictest.
    std::ranges::sort(instants);

    const Zone ours = zone("America/New_York");
    const date::time_zone* theirs = date::locate_zone("America/New_York");
    const auto nanosecondsEach = [&](const auto& ask) {
        return 1e6 * millisecondsFor([&] {
                   for (const Instant each : instants)
                       benchmark::DoNotOptimize(ask(each));
               }) /
               static_cast<double>(instants.size());
    };
    std::vector<double> slot;
    std::vector<double> lookUp;
    for (int round = 0; round < 51; ++round) {
        slot.push_back(nanosecondsEach([&](Instant after) { return nextSlot(timing, ours, after); }));
        lookUp.push_back(nanosecondsEach([&](Instant instant) { return theirs->get_info(instant); }));
    }
    counters["ns"] = median(slot);
    counters["get_info_ns"] = median(lookUp);
    counters["get_info_calls"] = median(slot) / median(lookUp);
}

const bool hasSlotBenchmarks = [] {
    for (const char* expression :
         {"*/5 * * * *", "30 2 * * *", "0 6 * * 1", "0 9 1,15 * *", "15 9-17 * * 1-5", "0 0 29 2 *"})
        measure(std::string("nextSlot/") + expression,
                [=](auto& counters) { measureNextSlot(must(Cron::parse(expression)), counters); });
    for (const char* frequency : keywords<Frequency>) {
        for (const char* anchor : {"2026-12-31T10:23:00Z", "1971-01-31T10:23:00Z"}) {
            measure(std::string("nextSlot/") + frequency + " since " + std::string(anchor, 4),
                    [=](auto& counters) {
                        measureNextSlot(Recurrence::savedAt(at(anchor), zone("America/New_York"),
                                                            must(parseKeyword<Frequency>(frequency)), 1),
                                        counters);
                    });
        }
    }
    return true;
}();

} // namespace
} // namespace kedge::test
