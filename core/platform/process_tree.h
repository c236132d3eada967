#pragma once

#include <QByteArray>
#include <QList>

class QProcess;

namespace kedge {

/// The variable that marks every process of a run. Its value is the tree's token.
inline constexpr const char* runTokenVariable = "KEDGE_RUN";

/// Finds all the processes of one run, even after the program that started them has died, and no others.
struct ProcessTree {
    enum class Manner { Polite, Forced };

    /// Unique to the run, and inherited through the environment even by processes that detach.
    QByteArray token;
    /// The first process's identity. It finds those that have cleared their environment.
    QByteArray leader;

    QList<int> members() const;
    /// Says whether there was anything to end.
    bool end(Manner manner) const;
    /// Ends them by force, and says whether they are gone.
    bool endAndWait() const;

    bool operator==(const ProcessTree&) const = default;
};

/// Names a process by boot, id and start time, which no later process with the same id can match.
QByteArray processIdentity(qint64 processId);

/// Has the process start a session of its own, so that it has no terminal and its children can be told apart.
/// Its output and errors go to the descriptors, where those are given.
void startInOwnSession(QProcess& process, int output = -1, int errors = -1);

} // namespace kedge
