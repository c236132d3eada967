#pragma once

#include "core/service/job_board.h"
#include "ui/look/row_view.h"

namespace kedge {

/// The jobs that match a search, in order. Archived ones come last.
class JobListModel final : public RowModel {
    Q_OBJECT

public:
    enum Column { Name, State, NextRun, LastResult, ColumnCount };

    explicit JobListModel(const JobBoard& board);

    /// Every word must occur in the job's name, project, schedule, zone, command or status.
    void search(const QString& words);
    void sort(int column, Qt::SortOrder order) override;
    /// Moves on the next runs that have passed.
    void tick();

    JobId idAt(int row) const;
    int rowOf(JobId id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    Cell cell(int row, int column) const override;
    QStringList headings() const override;

private:
    struct Entry {
        const JobStatus* status = nullptr;
        JobId id{};
        JobState state{};
        std::optional<Instant> next;
        QString sortName;
        /// Made when first searched.
        QString searchText;
    };

    void update(const std::vector<JobId>& ids);
    bool comesBefore(const Entry& a, const Entry& b) const;
    void sortEntries();
    void showMatches();

    const JobBoard& board_;
    std::map<JobId, Entry> entries_;
    std::vector<Entry*> sorted_;
    std::vector<JobId> shown_;
    QStringList words_;
    int sortColumn_ = Name;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

} // namespace kedge
