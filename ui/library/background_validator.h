#pragma once

#include "core/library/library.h"

#include <QFutureWatcher>
#include <QSet>

namespace lc {

/// Finds out, on another thread, which of the levels that nobody has checked are drafts.
class BackgroundValidator : public QObject {
public:
    BackgroundValidator(Library& library, QObject* parent);
    ~BackgroundValidator() override;
    Q_DISABLE_COPY_MOVE(BackgroundValidator)

    /// Storing the answers changes the library, upon which the page calls this again.
    void validateNextBatch(const QList<LevelEntry>& entries);

private:
    Library& m_library;
    Cancellation m_cancellation;
    QFutureWatcher<QHash<QString, Validation>> m_work;
    bool m_isBusy = false;
    QSet<QString> m_tried;
};

} // namespace lc
