#include "ui/community/paged_model.h"

namespace lc {
namespace {

/// So that a server which always promises more cannot keep us asking.
constexpr int maxEmptyPages = 20;

} // namespace

void PagedList::rewind(bool hasMore) {
    m_request = std::make_unique<QObject>();
    m_cursor.clear();
    m_error.clear();
    m_leftOut = 0;
    m_emptyPages = 0;
    m_hasMore = hasMore;
    m_isLoading = false;
}

bool PagedList::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && m_hasMore && !m_isLoading && m_error.isEmpty();
}

void PagedList::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    m_isLoading = true;
    request({m_cursor}, m_request.get());
    emit stateChanged();
}

void PagedList::retry() {
    m_error.clear();
    m_emptyPages = 0;
    fetchMore({});
}

void PagedList::finishPage(const QString& next, int leftOut, bool addedRows) {
    m_isLoading = false;
    m_cursor = next;
    m_hasMore = !next.isEmpty();
    m_leftOut += leftOut;
    m_emptyPages = addedRows ? 0 : m_emptyPages + 1;
    if (m_hasMore && m_emptyPages >= maxEmptyPages)
        m_error = tr("The last pages had nothing to show.");
    // A view asks for more only when it has got rows.
    if (!addedRows)
        fetchMore({});
    emit stateChanged();
}

void PagedList::fail(const QString& message) {
    m_isLoading = false;
    m_error = message;
    emit stateChanged();
}

} // namespace lc
