#pragma once

#include <QWidget>

class QPushButton;

namespace kedge {

/// A heading that folds away what few need.
class Disclosure : public QWidget {
    Q_OBJECT

public:
    Disclosure(const char* name, QString text, QWidget* content);

    void setOpen(bool isOpen);

private:
    QString text_;
    QPushButton* toggle_;
    QWidget* content_;
};

/// Scrolls to a widget that has just been added or shown, once the layout has given it its place.
void scrollIntoView(QWidget* widget);

} // namespace kedge
