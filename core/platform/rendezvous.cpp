#include "core/platform/rendezvous.h"

#include "core/base/tr.h"

#include <QFile>
#include <QStandardPaths>

namespace kedge {
namespace {

constexpr int connectTimeoutMs = 1000;

QString roleName(Role role)
{
    return role == Role::Engine ? "engine" : "window";
}

/// The runtime folder differs between a desktop session, ssh and cron, so the holder leaves a link to its
/// socket.
QString socketLink(const Home& home, Role role)
{
    return home.lockFile(roleName(role) + ".socket");
}

QString runtimeFolder()
{
    // Without the variable Qt would warn on every start, and the socket is private wherever it is.
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
        return QStandardPaths::writableLocation(QStandardPaths::TempLocation);
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
}

} // namespace

Result<std::optional<FileLock>> tryLockRole(const Home& home, Role role)
{
    return FileLock::tryAcquire(home.lockFile(roleName(role)));
}

Result<std::unique_ptr<RoleServer>> RoleServer::claim(const Home& home, Role role)
{
    auto lock = home.prepare().and_then([&] { return tryLockRole(home, role); });
    if (!lock)
        return fail(lock.error());
    if (!*lock)
        return nullptr;

    std::unique_ptr<RoleServer> holder(new RoleServer(std::move(**lock)));
    const QString socket = QString("%1/kedge-%2-%3").arg(runtimeFolder(), home.hash(), roleName(role));
    const auto cannotListen = [&](const QString& cause) {
        return fail(
            Tr::tr("Cannot listen on %1: %2. Check that XDG_RUNTIME_DIR names a short path of your own.")
                .arg(socket, cause));
    };
    QLocalServer::removeServer(socket);
    if (!holder->server_.listen(socket))
        return cannotListen(holder->server_.errorString());

    if (const QString link = socketLink(home, role); QFile::symLinkTarget(link) != socket) {
        QFile::remove(link);
        if (QFile target(socket); !target.link(link))
            return cannotListen(target.errorString());
    }
    return holder;
}

RoleServer::RoleServer(FileLock lock) : lock_(std::move(lock))
{
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&server_, &QLocalServer::newConnection, this, &RoleServer::acceptClients);
}

RoleServer::~RoleServer()
{
    // Closing the clients must not reach receivers that are themselves being destroyed.
    blockSignals(true);
}

void RoleServer::acceptClients()
{
    while (QLocalSocket* client = server_.nextPendingConnection()) {
        connect(client, &QLocalSocket::readyRead, this, [this, client] {
            while (client->canReadLine())
                Q_EMIT received(client->readLine().trimmed());
        });
        connect(client, &QLocalSocket::disconnected, this, &RoleServer::clientLeft);
        connect(client, &QLocalSocket::disconnected, client, &QObject::deleteLater);
        Q_EMIT clientArrived();
    }
}

void RoleServer::broadcast(const QByteArray& line)
{
    // A suspended client must not make the holder grow without end.
    constexpr qint64 longestBacklog = 65536;
    for (QLocalSocket* client : server_.findChildren<QLocalSocket*>()) {
        if (client->state() == QLocalSocket::ConnectedState && client->bytesToWrite() < longestBacklog)
            client->write(line + '\n');
    }
}

RoleClient::RoleClient(Home home, Role role) : home_(std::move(home)), role_(role)
{
    connect(&socket_, &QLocalSocket::readyRead, this, [this] {
        while (socket_.canReadLine())
            Q_EMIT received(socket_.readLine().trimmed());
    });
    connect(&socket_, &QLocalSocket::disconnected, this, &RoleClient::lost);
}

RoleClient::~RoleClient()
{
    socket_.disconnect(this);
}

bool RoleClient::reach()
{
    if (socket_.state() == QLocalSocket::ConnectedState)
        return true;
    const QString socket = QFile::symLinkTarget(socketLink(home_, role_));
    if (socket.isEmpty() || QFileInfo(socket).ownerId() != ::geteuid())
        return false;
    socket_.abort();
    socket_.connectToServer(socket);
    return socket_.waitForConnected(connectTimeoutMs);
}

bool RoleClient::send(const QByteArray& line)
{
    return reach() && socket_.write(line + '\n') > 0 && socket_.flush();
}

} // namespace kedge
