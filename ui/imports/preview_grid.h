#pragma once

#include "core/job/import_report.h"

#include <QTableView>

namespace kedge {

class PreviewModel;

/// Rows as they are stored, under each column's name and type.
class PreviewGrid : public QTableView {
    Q_OBJECT

public:
    PreviewGrid();

    void present(const ImportPreview& preview);
    void setPlaceholder(const QString& text);
    /// Its headings then show that they open a menu.
    void offerColumnMenus();

Q_SIGNALS:
    void columnMenuRequested(const kedge::ImportPreview::Column& column, QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void requestMenu(int column);

    PreviewModel* model_;
    QString placeholder_;
};

} // namespace kedge
