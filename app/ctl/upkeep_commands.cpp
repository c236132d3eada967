#include "app/ctl/commands.h"
#include "app/terminal/terminal.h"
#include "core/base/tr.h"
#include "core/service/engine_keeper.h"
#include "core/service/recovery.h"
#include "core/time/time_notation.h"

namespace kedge::ctl {

Ending config(Service& service, const Arguments& arguments)
{
    const auto settings = service.settings();
    if (!settings)
        return fail(settings.error());
    if (!arguments.name) {
        std::vector<QStringList> rows;
        for (const QString& name : allKeywords<Setting>())
            rows.push_back({name, settings->text(*fromKeyword<Setting>(name))});
        printTable(rows);
        return Exit::Done;
    }

    const auto setting = parseKeyword<Setting>(*arguments.name);
    if (!setting)
        return fail(setting.error());
    if (arguments.value) {
        return service.changeSettings({{*setting, *arguments.value}}).map([&] {
            if (*setting == Setting::Timezone)
                say(Tr::tr("This is the default for new jobs. Existing jobs stay where they are."));
            return Exit::Done;
        });
    }
    if (const QString value = settings->text(*setting); !value.isEmpty()) {
        print(value);
        return Exit::Done;
    }
    return service.defaultZones().map([](const DefaultZones& zones) {
        say(Tr::tr("Not set. New jobs get %1, %2.")
                .arg(zones.choose().zone.name(), describe(zones.choose().source)));
        return Exit::Done;
    });
}

Ending serve(const Home& home, const Clock& clock, const Arguments& /*arguments*/)
{
    return serveInForeground(home, clock, say).map([] { return Exit::Done; });
}

Ending restore(const Home& home, const Clock& clock, const Arguments& arguments)
{
    const auto recovery = Recovery::offer(home);
    if (!recovery)
        return fail(Tr::tr("There is no sound backup in %1.").arg(home.backupFolder()));
    if (!arguments.yes) {
        say(Tr::tr("Nothing was changed. %1 Add --yes to go ahead.").arg(recovery->description()));
        return Exit::NeedsYes;
    }
    return recovery->carryOut(clock.instant()).map([](const QString& report) {
        say(report);
        return Exit::Done;
    });
}

} // namespace kedge::ctl
