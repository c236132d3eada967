#include "core/engine/engine_host.h"

#include "core/base/tr.h"
#include "core/engine/command_execution.h"
#include "core/engine/engine_messages.h"
#include "core/engine/housekeeping.h"
#include "core/platform/login_environment.h"
#include "core/platform/machine_state.h"

namespace kedge {
namespace {

/// A little under the engine's longest sleep, so that chores ride on its ticks and need no timer.
constexpr auto choreInterval = 50min;
/// A clock that is years ahead would have all history pruned, so it must first have stood for a while.
constexpr auto steadyEnoughToPrune = 45min;

} // namespace

Result<std::unique_ptr<EngineHost>> EngineHost::start(const Home& home, const Clock& clock)
{
    auto server = RoleServer::claim(home, Role::Engine);
    if (!server || !*server)
        return server.map([](const auto&) { return std::unique_ptr<EngineHost>(); });
    // Waiting for a locked store stops the reading of output, so give up soon and try again.
    return Store::open(home, {.patience = 2s, .holdsEngineLock = true}).map([&](Store store) {
        return std::unique_ptr<EngineHost>(new EngineHost(home, clock, std::move(*server), std::move(store)));
    });
}

EngineHost::EngineHost(Home home, const Clock& clock, std::unique_ptr<RoleServer> server, Store store)
    : home_(std::move(home)),
      clock_(clock),
      server_(std::move(server)),
      store_(std::move(store)),
      engine_(store_, home_, clock, commandLauncher(home_),
              {[] { return hasNetwork(); }, [] { return hasMainsPower(); }}),
      loginManager_(QDBusConnection::systemBus()),
      clockSteadySince_(clock.uptime().awake)
{
    background_.setMaxThreadCount(2);
    background_.setExpiryTimeout(0);

    connect(server_.get(), &RoleServer::received, &engine_, &Engine::tickSoon);
    // It may have been killed between changing the store and saying so.
    connect(server_.get(), &RoleServer::clientLeft, &engine_, &Engine::tickSoon);
    connect(server_.get(), &RoleServer::clientArrived, this, &EngineHost::announceTrouble);
    connect(&clockSteps_, &ClockStepWatcher::stepped, this, &EngineHost::followClock);
    connect(&loginManager_, &LoginManager::wokeUp, this, &EngineHost::followClock);
    connect(&zones_, &ZoneWatcher::rulesChanged, this, [this] {
        engine_.followNewZoneRules();
        server_->broadcast(message::zoneRulesChanged);
    });

    connect(&engine_, &Engine::storeChanged, this, [this] { server_->broadcast(message::storeChanged); });
    connect(&engine_, &Engine::troubleChanged, this, &EngineHost::announceTrouble);
    connect(&engine_, &Engine::gettingReady, this, &EngineHost::prepareEnvironment);
    connect(&engine_, &Engine::failureCommandOwed, this, [this](const Job& job, Run run) {
        run.processes.token = newRunToken();
        auto* execution = new CommandExecution(job, std::move(run), {});
        execution->setParent(this);
        connect(execution, &Execution::finished, execution, &QObject::deleteLater);
    });
    connect(&engine_, &Engine::stopped, this, &EngineHost::stopped);
    connect(&engine_, &Engine::ticked, this, [this] {
        loginManager_.holdOffIdleSleep(engine_.isRunningJobs());
        doChoresIfDue();
    });

    prepareEnvironment();
    engine_.tickSoon();
}

void EngineHost::announceTrouble()
{
    const QString trouble = engine_.trouble().isEmpty()
                                ? choreTrouble_
                                : Tr::tr("Jobs cannot run. %1 Kedge keeps trying.").arg(engine_.trouble());
    server_->broadcast(QByteArray(message::trouble) + ' ' + trouble.simplified().toUtf8());
    if (std::exchange(announcedTrouble_, trouble) != trouble)
        Q_EMIT troubleChanged(trouble);
}

void EngineHost::followClock()
{
    clockSteadySince_ = clock_.uptime().awake;
    engine_.tickSoon();
}

void EngineHost::prepareEnvironment()
{
    // So that a slot need not wait for the login shell.
    background_.tryStart([] { loginEnvironment(); });
}

void EngineHost::doChoresIfDue()
{
    const auto awake = clock_.uptime().awake;
    if (awake < nextChores_)
        return;
    nextChores_ = awake + choreInterval;

    background_.start(
        [this, now = clock_.now(), mayPrune = awake - clockSteadySince_ >= steadyEnoughToPrune] {
            const auto done = Store::open(home_, {.holdsEngineLock = true}).and_then([&](Store store) {
                const auto backedUp = backUpIfDue(store, home_, toInstant(now));
                // Pruning may be just what a full disk needs, but a damaged store is left alone.
                const bool isDamaged = !backedUp && backedUp.error().kind == Error::Kind::Damaged;
                const auto pruned = mayPrune && !isDamaged ? pruneHistory(store, home_, now) : Result<>();
                return backedUp ? pruned : backedUp;
            });
            const QString trouble =
                done ? QString() : Tr::tr("Backing up or tidying failed. %1").arg(done.error().message);
            QMetaObject::invokeMethod(this, [this, trouble] {
                choreTrouble_ = trouble;
                announceTrouble();
            });
        });
}

} // namespace kedge
