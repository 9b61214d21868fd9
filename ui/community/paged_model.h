#pragma once

#include "core/online/records.h"
#include "core/online/reply.h"

#include <QAbstractListModel>
#include <QSet>

namespace lc {

/// A list on the server, fetched a page at a time as a view scrolls to its end.
class PagedList : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    bool isLoading() const { return m_isLoading; }
    /// Why the last page did not come. Nothing more is fetched until `retry`.
    const QString& error() const { return m_error; }
    /// How many rows could not be read.
    int leftOut() const { return m_leftOut; }
    void retry();

    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    void stateChanged();

protected:
    /// Forgets where it was, and drops the page that is on its way.
    void rewind(bool hasMore);
    virtual void request(const online::Paging& paging, QObject* context) = 0;
    /// After the rows of a page are in.
    void finishPage(const QString& next, int leftOut, bool addedRows);
    void fail(const QString& message);

private:
    std::unique_ptr<QObject> m_request;
    QString m_cursor;
    QString m_error;
    int m_leftOut = 0;
    int m_emptyPages = 0;
    bool m_hasMore = false;
    bool m_isLoading = false;
};

/// `Row` has an `id`. One that comes twice, as it can when the order changes between pages, is shown once.
template <typename Row>
class PagedModel : public PagedList {
public:
    using Fetch = std::function<void(const online::Paging&, QObject*, online::Reply<online::Page<Row>>)>;
    using RowData = std::function<QVariant(const Row&, int role)>;

    PagedModel(RowData rowData, QObject* parent) : PagedList(parent), m_rowData(std::move(rowData)) {}

    /// Starts again from the first page. With no `fetch`, the list is empty.
    void load(Fetch fetch) {
        m_fetch = std::move(fetch);
        rewind(false);
        clear();
        refresh();
    }
    /// The same, but the rows stay on show until the first page has come.
    void refresh() {
        m_isOutdated = true;
        rewind(m_fetch != nullptr);
        fetchMore({});
        emit stateChanged();
    }
    const QList<Row>& rows() const { return m_rows; }
    /// Takes the place of the row with the same id, if there is one.
    void replace(const Row& row) {
        if (const auto found = std::ranges::find(m_rows, row.id, &Row::id); found != m_rows.end()) {
            *found = row;
            const QModelIndex place = index(static_cast<int>(found - m_rows.begin()));
            emit dataChanged(place, place);
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        return index.isValid() ? m_rowData(m_rows[index.row()], role) : QVariant();
    }

protected:
    void request(const online::Paging& paging, QObject* context) override {
        m_fetch(paging, context, [this](const Result<online::Page<Row>>& page) {
            if (page && std::exchange(m_isOutdated, false) && !m_rows.isEmpty())
                clear();
            if (page)
                finishPage(page->next, page->leftOut, append(page->rows));
            else
                fail(page.message());
        });
    }

private:
    void clear() {
        beginResetModel();
        m_rows.clear();
        m_ids.clear();
        endResetModel();
    }
    bool append(QList<Row> fresh) {
        fresh.removeIf([this](const Row& row) {
            const bool isKnown = m_ids.contains(row.id);
            m_ids.insert(row.id);
            return isKnown;
        });
        if (fresh.isEmpty())
            return false;
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(fresh.size()) - 1);
        m_rows.append(fresh);
        endInsertRows();
        return true;
    }

    RowData m_rowData;
    Fetch m_fetch;
    QList<Row> m_rows;
    QSet<decltype(Row::id)> m_ids;
    bool m_isOutdated = false;
};

} // namespace lc
