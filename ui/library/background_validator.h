#pragma once

#include "core/library/library.h"

#include <QFutureWatcher>
#include <QSet>

namespace lc {

/// Finds out, off the interface's thread, which of the levels that nobody has checked are drafts.
class BackgroundValidator : public QObject {
public:
    BackgroundValidator(Library& library, QObject* parent);
    ~BackgroundValidator() override;
    Q_DISABLE_COPY_MOVE(BackgroundValidator)

    /// Takes on a batch of the unchecked ones. Storing its answers changes the library, which is the cue for the next.
    void look(const QList<LevelEntry>& entries);

private:
    Library& m_library;
    Cancellation m_cancellation;
    QFutureWatcher<QHash<QString, Validation>> m_work;
    bool m_isBusy = false;
    QSet<QString> m_tried;
};

} // namespace lc
