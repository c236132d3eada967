#pragma once

#include "ui/look/controls.h"

class QBoxLayout;

namespace kedge {

/// A message in line with what it is about, and room for its remedy. Hidden until it has something to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(const char* name);

    /// With neither title nor text, it hides.
    void present(Tone tone, const QString& title, const QString& text);
    QString text() const;

    /// To the right of the text.
    QPushButton* addButton(const char* name, const QString& text);
    void addCloseButton();
    /// Under the text.
    void addBelow(QLayout* layout);

Q_SIGNALS:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    IconLabel* icon_ = new IconLabel;
    Label* title_ = new Label({}, TextRole::Strong, Tone::Plain, Label::Fit::Wrap);
    Label* text_ = new Label({}, TextRole::Body, Tone::Plain, Label::Fit::Wrap);
    QBoxLayout* body_;
    QBoxLayout* buttons_;
    Tone tone_ = Tone::Accent;
};

} // namespace kedge
