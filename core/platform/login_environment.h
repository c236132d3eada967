#pragma once

#include <QProcessEnvironment>

namespace kedge {

struct LoginEnvironment {
    QProcessEnvironment variables;
    /// Why the shell's variables are missing, if they are.
    QString problem;
};

/// The variables that a new terminal would have, however Kedge was started. The shell is asked once, and
/// again when one of its start-up files has changed. Safe to call from any thread.
LoginEnvironment loginEnvironment();

/// Never waits: `then` is called at once if the shell need not be asked, and otherwise later, if `receiver`
/// lives.
void withLoginEnvironment(QObject* receiver, const std::function<void(const LoginEnvironment&)>& then);

} // namespace kedge
