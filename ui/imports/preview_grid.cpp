#include "ui/imports/preview_grid.h"

#include "core/base/tr.h"
#include "ui/look/controls.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace kedge {

class PreviewModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const ImportPreview& preview() const { return preview_; }
    void setPreview(const ImportPreview& preview)
    {
        beginResetModel();
        preview_ = preview;
        endResetModel();
    }

    QString kindOf(int column) const
    {
        const ImportPreview::Column& shown = preview_.columns[column];
        const QString type = shown.isLeftOut ? Tr::tr("Left out")
                             : shown.type    ? describe(*shown.type)
                                             : Tr::tr("Empty");
        return shown.isKey ? Tr::tr("Key · %1").arg(type) : type;
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(preview_.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(preview_.columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
            return {};
        return preview_.columns[section].name + u'\n' + kindOf(section);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const ImportPreview::Column& column = preview_.columns[index.column()];
        const QString text = preview_.rows[index.row()].value(index.column());
        const bool isNumber = column.type == ColumnType::Integer || column.type == ColumnType::Decimal;
        switch (role) {
        case Qt::DisplayRole: return text.isNull() ? "NULL" : QString(text).replace(u'\n', u'↵');
        case Qt::ToolTipRole: return text.size() > 20 ? plainToolTip(text) : QVariant();
        case Qt::ForegroundRole: return text.isNull() || column.isLeftOut ? colors().faint : colors().text;
        case Qt::TextAlignmentRole:
            return QVariant(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
        default: return {};
        }
    }

private:
    ImportPreview preview_;
};

namespace {

class PreviewHeader final : public QHeaderView {
public:
    explicit PreviewHeader(const PreviewModel& model) : QHeaderView(Qt::Horizontal), model_(model) {}

private:
    QSize sectionSizeFromContents(int section) const override
    {
        if (section >= model_.columnCount({}))
            return {};
        const QFontMetrics name(fontFor(TextRole::Strong));
        const int width =
            std::max(name.horizontalAdvance(model_.preview().columns[section].name),
                     QFontMetrics(fontFor(TextRole::Small)).horizontalAdvance(model_.kindOf(section)));
        return {width + space(sectionsClickable() ? 9 : 5), 2 * name.height() + space(3)};
    }

    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const ImportPreview::Column& column = model_.preview().columns[section];
        painter->fillRect(rect, colors().window);
        painter->setPen(colors().line);
        painter->drawLines(
            QList{QLine(rect.topRight(), rect.bottomRight()), QLine(rect.bottomLeft(), rect.bottomRight())});

        QRect line = rect.adjusted(space(2), space(1.5), -space(1), -space(1.5));
        if (sectionsClickable()) {
            icon("down").paint(
                painter, {line.right() - space(3.5), line.center().y() - space(1.5), space(3.2), space(3.2)});
            line.setRight(line.right() - space(4));
        }
        line.setHeight(line.height() / 2);
        const auto draw = [&](const QString& text, TextRole role, const QColor& color) {
            painter->setFont(fontFor(role));
            painter->setPen(color);
            painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        };
        draw(column.name, TextRole::Strong, column.isLeftOut ? colors().faint : colors().text);
        draw(model_.kindOf(section), TextRole::Small, column.isKey ? colors().accent : colors().muted);
    }

    const PreviewModel& model_;
};

} // namespace

PreviewGrid::PreviewGrid() : model_(new PreviewModel(this))
{
    setObjectName("previewGrid");
    setAccessibleName(Tr::tr("Preview"));
    setHorizontalHeader(new PreviewHeader(*model_));
    setModel(model_);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space(2.4));
    horizontalHeader()->setMaximumSectionSize(space(60));
    horizontalHeader()->setResizeContentsPrecision(20);
    setHorizontalScrollMode(ScrollPerPixel);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
}

void PreviewGrid::present(const ImportPreview& preview)
{
    const int scrolled = horizontalScrollBar()->value();
    model_->setPreview(preview);
    horizontalHeader()->setVisible(!preview.columns.empty());
    // Measuring thousands of columns would hold up the window.
    for (int column = 0; column < std::min(model_->columnCount({}), 60); ++column)
        resizeColumnToContents(column);
    updateGeometries();
    horizontalScrollBar()->setValue(scrolled);
}

void PreviewGrid::setPlaceholder(const QString& text)
{
    placeholder_ = text;
    viewport()->update();
}

void PreviewGrid::offerColumnMenus()
{
    horizontalHeader()->setSectionsClickable(true);
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &PreviewGrid::requestMenu);
    // The menu key does it too.
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this,
            [this] { requestMenu(currentIndex().column()); });
}

void PreviewGrid::requestMenu(int column)
{
    if (column >= 0)
        Q_EMIT columnMenuRequested(
            model_->preview().columns[column],
            viewport()->mapToGlobal(QPoint(std::max(columnViewportPosition(column), 0), 0)));
}

void PreviewGrid::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model_->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colors().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
}

} // namespace kedge
