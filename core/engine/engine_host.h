#pragma once

#include "core/desktop/login_manager.h"
#include "core/engine/engine.h"
#include "core/platform/rendezvous.h"
#include "core/platform/system_clocks.h"
#include "core/time/zone_watcher.h"

#include <QThreadPool>

namespace kedge {

/// The engine of a home, wired to the real world: its lock and socket, the system's events, and its chores.
class EngineHost : public QObject {
    Q_OBJECT

public:
    /// Null if another engine has the home.
    static Result<std::unique_ptr<EngineHost>> start(const Home& home, const Clock& clock);

    void shutDown() { engine_.shutDown(); }

Q_SIGNALS:
    /// Empty once it is over.
    void troubleChanged(const QString& trouble);
    void stopped();

private:
    EngineHost(Home home, const Clock& clock, std::unique_ptr<RoleServer> server, Store store);

    void announceTrouble();
    void followClock();
    void prepareEnvironment();
    void doChoresIfDue();

    Home home_;
    const Clock& clock_;
    std::unique_ptr<RoleServer> server_;
    Store store_;
    Engine engine_;
    ClockStepWatcher clockSteps_;
    ZoneWatcher zones_;
    LoginManager loginManager_;

    /// Both in time awake since boot.
    std::chrono::milliseconds clockSteadySince_;
    std::chrono::milliseconds nextChores_{};
    QString choreTrouble_;
    QString announcedTrouble_;
    QThreadPool background_;
};

} // namespace kedge
