#pragma once

#include "core/level/result.h"

#include <QObject>
#include <QPointer>

#include <functional>

namespace lc::online {

/// Every call to a server takes a `context` and one of these. It is called once, from the event loop and never from
/// within the call, unless the context or the `Online` is destroyed first. What the call changes in the library does
/// not depend on the context.
template <typename T>
using Reply = std::function<void(const Result<T>&)>;
using Done = std::function<void(const Status&)>;

/// Wraps a callback so that it is called as described above. `owner` is the part that makes the call.
template <typename Outcome>
std::function<void(const Outcome&)> guarded(QObject* owner, QObject* context,
                                            std::function<void(const Outcome&)> callback) {
    return
        [owner = QPointer(owner), alive = QPointer(context), callback = std::move(callback)](const Outcome& outcome) {
            const auto call = [alive, callback, outcome] {
                if (alive && callback)
                    callback(outcome);
            };
            if (owner)
                QMetaObject::invokeMethod(owner.data(), call, Qt::QueuedConnection);
        };
}

template <typename T>
Reply<T> withoutValue(Done done) {
    return [done = std::move(done)](const Result<T>& result) { done(result.status()); };
}

} // namespace lc::online
