#include "core/time/zone_choice.h"

#include "core/base/tr.h"

namespace kedge {

ChosenZone DefaultZones::choose() const
{
    if (account)
        return {*account, ZoneSource::Account};
    if (system)
        return {*system, ZoneSource::System};
    return {};
}

QString describe(ZoneSource source)
{
    switch (source) {
    case ZoneSource::Job: return Tr::tr("the job’s own zone");
    case ZoneSource::Project: return Tr::tr("the project’s zone");
    case ZoneSource::Account: return Tr::tr("your account’s zone");
    case ZoneSource::System: return Tr::tr("this computer’s zone");
    case ZoneSource::Utc: break;
    }
    return Tr::tr("the default, as no zone is set");
}

} // namespace kedge
