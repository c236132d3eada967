#include "ui/shell/start_up.h"

#include "core/base/tr.h"
#include "core/service/recovery.h"
#include "ui/look/controls.h"

#include <QGuiApplication>
#include <QMessageBox>

#include <cstdio>

namespace kedge {
namespace {

/// Whether the user took the offer.
bool explainAndOffer(const QString& why, const std::optional<Recovery>& recovery)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(why));
    // Nobody could answer a box that is on no screen.
    if (QGuiApplication::platformName() == "offscreen")
        return false;

    QMessageBox* box = messageBox(nullptr, Tr::tr("Kedge cannot start"),
                                  recovery ? why + "\n\n" + recovery->description() : why);
    bool isTaken = false;
    if (recovery)
        QObject::connect(box->addButton(Tr::tr("Restore the backup"), QMessageBox::AcceptRole),
                         &QPushButton::clicked, [&] { isTaken = true; });
    box->setDefaultButton(box->addButton(Tr::tr("Quit"), QMessageBox::RejectRole));
    box->exec();
    return isTaken;
}

} // namespace

void explainFailedStart(const QString& why)
{
    explainAndOffer(why, std::nullopt);
}

std::unique_ptr<Service> openServiceOrExplain(const Home& home, const Clock& clock)
{
    auto service = Service::open(home, clock);
    if (!service) {
        const auto recovery =
            service.error().kind == Error::Kind::Damaged ? Recovery::offer(home) : std::nullopt;
        if (!explainAndOffer(service.error().message, recovery))
            return nullptr;
        service = recovery->carryOut(clock.instant()).and_then([&](const QString&) {
            return Service::open(home, clock);
        });
    }
    if (service)
        return std::move(*service);
    explainFailedStart(service.error().message);
    return nullptr;
}

} // namespace kedge
