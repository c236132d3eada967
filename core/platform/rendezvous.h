#pragma once

#include "core/platform/file_lock.h"
#include "core/platform/home.h"

#include <QLocalServer>
#include <QLocalSocket>

#include <memory>

namespace kedge {

/// A part that only one process plays in each home.
enum class Role { Engine, Window };

Result<std::optional<FileLock>> tryLockRole(const Home& home, Role role);

/// Holds a role, and a socket on which the user's other processes reach its holder.
class RoleServer : public QObject {
    Q_OBJECT

public:
    /// Null if someone else holds the role.
    static Result<std::unique_ptr<RoleServer>> claim(const Home& home, Role role);
    ~RoleServer() override;

    void broadcast(const QByteArray& line);

Q_SIGNALS:
    void received(const QByteArray& line);
    void clientArrived();
    void clientLeft();

private:
    explicit RoleServer(FileLock lock);
    void acceptClients();

    FileLock lock_; // Declared first, so that it outlives the socket.
    QLocalServer server_;
};

/// A connection to whoever holds a role.
class RoleClient : public QObject {
    Q_OBJECT

public:
    RoleClient(Home home, Role role);
    ~RoleClient() override;

    /// Connects if need be, and says whether the holder is there.
    bool reach();
    bool send(const QByteArray& line);

Q_SIGNALS:
    void received(const QByteArray& line);
    void lost();

private:
    Home home_;
    Role role_;
    QLocalSocket socket_;
};

} // namespace kedge
