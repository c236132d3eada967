#include "ui/look/disclosure.h"

#include "ui/look/controls.h"
#include "ui/look/layouts.h"

#include <QScrollArea>
#include <QTimer>

namespace kedge {

Disclosure::Disclosure(const char* name, QString text, QWidget* content)
    : text_(std::move(text)), toggle_(button(name, {}, Look::Quiet)), content_(content)
{
    setLayout(column({row({toggle_, Spring()}), content_}));
    setOpen(false);
    connect(toggle_, &QPushButton::clicked, this, [this] {
        setOpen(content_->isHidden());
        scrollIntoView(content_);
    });
}

void Disclosure::setOpen(bool isOpen)
{
    content_->setVisible(isOpen);
    relabel(toggle_, text_, isOpen ? "down" : "right");
}

void scrollIntoView(QWidget* widget)
{
    QTimer::singleShot(50ms, widget, [widget] {
        for (QWidget* above = widget; above && widget->isVisible(); above = above->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(above))
                return area->ensureWidgetVisible(widget, 0, space(8));
        }
    });
}

} // namespace kedge
