#include "ui/tray/tray_presence.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QGuiApplication>

#include <xcb/xcb.h>

namespace kedge {
namespace {

constexpr const char* statusNotifierService = "org.kde.StatusNotifierWatcher";

xcb_connection_t* xConnection()
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 ? x11->connection() : nullptr;
}

template <typename Reply>
auto owned(Reply* reply)
{
    return std::unique_ptr<Reply, void (*)(void*)>(reply, std::free);
}

} // namespace

TrayPresence::TrayPresence() : statusNotifier_(statusNotifierService, QDBusConnection::sessionBus())
{
    connect(&statusNotifier_, &QDBusServiceWatcher::serviceOwnerChanged, this, &TrayPresence::changed);
    if (xcb_connection_t* x = xConnection()) {
        constexpr std::string_view name = "_NET_SYSTEM_TRAY_S0";
        if (const auto reply =
                owned(xcb_intern_atom_reply(x, xcb_intern_atom(x, 0, name.size(), name.data()), nullptr)))
            selection_ = reply->atom;
        qGuiApp->installNativeEventFilter(this);
    }
}

bool TrayPresence::exists() const
{
    const QDBusConnectionInterface* bus = QDBusConnection::sessionBus().interface();
    if (bus && bus->isServiceRegistered(statusNotifierService))
        return true;
    xcb_connection_t* x = xConnection();
    if (!x)
        return false;
    const auto reply =
        owned(xcb_get_selection_owner_reply(x, xcb_get_selection_owner(x, selection_), nullptr));
    return reply && reply->owner != XCB_NONE;
}

bool TrayPresence::nativeEventFilter(const QByteArray& type, void* message, qintptr* /*result*/)
{
    // A new tray tells the root window, with its selection as the second word. The top bit marks a sent
    // event.
    const auto* event = static_cast<const xcb_client_message_event_t*>(message);
    if (type == "xcb_generic_event_t" && (event->response_type & 0x7F) == XCB_CLIENT_MESSAGE &&
        event->data.data32[1] == selection_)
        QMetaObject::invokeMethod(this, &TrayPresence::changed, Qt::QueuedConnection);
    return false;
}

} // namespace kedge
