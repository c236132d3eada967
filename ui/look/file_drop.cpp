#include "ui/look/file_drop.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMimeData>

namespace kedge {
namespace {

class FileDrop final : public QObject {
public:
    FileDrop(QWidget* window, std::function<void(const QString&)> dropped)
        : QObject(window), dropped_(std::move(dropped))
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
            event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QString path = drop->mimeData()->urls().value(0).toLocalFile();
        if (!QFileInfo(path).isFile())
            return false;
        // Never a move, which would have the file manager delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            dropped_(path);
        return true;
    }

private:
    std::function<void(const QString&)> dropped_;
};

} // namespace

void acceptDroppedFile(QWidget* window, const std::function<void(const QString&)>& dropped)
{
    auto* filter = new FileDrop(window, dropped);
    window->setAcceptDrops(true);
    window->installEventFilter(filter);
    for (QLineEdit* field : window->findChildren<QLineEdit*>())
        field->installEventFilter(filter);
}

} // namespace kedge
