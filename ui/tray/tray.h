#pragma once

#include "core/service/job_board.h"
#include "ui/tray/tray_presence.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace kedge {

/// Kedge's icon in the tray, whenever there is a tray.
class Tray : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Running, Failed };

    explicit Tray(JobBoard& board);

    bool isShown() const { return icon_ && presence_.exists(); }
    State state() const { return state_; }
    QMenu& menu() { return menu_; }

    /// Why jobs cannot run. Empty when they can.
    void setTrouble(const QString& trouble);
    /// For a desktop that has no notification service.
    void showBalloon(const QString& title, const QString& body);

Q_SIGNALS:
    /// Zero for no job in particular.
    void openRequested(kedge::JobId job);
    void quitRequested();
    void failed(const QString& message);

private:
    void followPresence();
    void refresh();
    void fillMenu();
    void fillRunMenu();

    JobBoard& board_;
    TrayPresence presence_;
    QMenu menu_;
    QMenu runMenu_;
    std::unique_ptr<QSystemTrayIcon> icon_;
    State state_ = State::Idle;
    QString trouble_;
};

} // namespace kedge
