#pragma once

#include <QThreadPool>

namespace lc {

/// The threads for work that can take long. Qt 6.4 paints large areas on the global pool and waits for it, so work
/// that filled that pool would freeze the window.
QThreadPool* workerPool();

} // namespace lc
