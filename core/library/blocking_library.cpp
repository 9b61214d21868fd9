#include "core/library/blocking_library.h"

#include "core/library/library.h"

#include <QEvent>
#include <QSemaphore>
#include <QThread>

namespace lc {

void runBlocking(Library& library, const std::function<void(LibraryStore&)>& work) {
    const auto ran = std::make_shared<QSemaphore>();
    library.write([&work, ran](LibraryStore& store) {
        work(store);
        return true;
    });
    // By the next job, the changes of the one above have been reported.
    library.write([ran](LibraryStore&) {
        ran->release();
        return true;
    });
    ran->acquire();
    QCoreApplication::sendPostedEvents(&library, QEvent::MetaCall);
}

Status BlockingCalls::open(const QString& folder) {
    Status opened;
    m_library.open(folder, &m_library, [&opened](const Status& status) { opened = status; });
    runBlocking(m_library, [](LibraryStore&) {});
    return opened;
}

Status BlockingCalls::openInMemory() {
    return inStore(m_library, [](LibraryStore& store) { return store.openInMemory(); });
}

Status BlockingCalls::backUp(const QString& path) {
    return inStore(m_library, [&](LibraryStore& store) { return store.backUp(path); });
}

Result<QString> BlockingCalls::restore(const QString& path) {
    return inStore(m_library, [&](LibraryStore& store) { return store.restore(path); });
}

void BlockingCalls::settle() {
    while (m_library.isBusy()) {
        QThread::usleep(200);
        QCoreApplication::sendPostedEvents(&m_library, QEvent::MetaCall);
    }
}

} // namespace lc
