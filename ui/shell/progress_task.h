#pragma once

#include "ui/widgets/async_task.h"
#include "ui/widgets/banner.h"

namespace lc {

/// An AsyncTask that the person asked for. If it takes long, the banner says so and offers to cancel it.
class ProgressTask : public QObject {
    Q_OBJECT

public:
    /// `work` and `done` are as for an AsyncTask. `done` is not called once `owner` is gone.
    template <typename Work, typename Done>
    static void start(QObject* owner, Banner& banner, const QString& whileWaiting, Work work, Done done) {
        auto* task = new ProgressTask(owner, banner, whileWaiting);
        task->m_task.start(std::move(work), [task, done = std::move(done)](const auto& answer) {
            task->finish();
            done(answer);
        });
    }

private:
    ProgressTask(QObject* owner, Banner& banner, const QString& whileWaiting);
    void finish();

    Banner& m_banner;
    QString m_whileWaiting;
    QTimer m_delay;
    AsyncTask m_task;
};

} // namespace lc
