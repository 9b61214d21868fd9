#include "ui/shell/progress_task.h"

#include <QPointer>

namespace lc {
namespace {

constexpr int msBeforeProgress = 300;

} // namespace

ProgressTask::ProgressTask(QObject* owner, Banner& banner, const QString& whileWaiting)
    : QObject(owner), m_banner(banner), m_whileWaiting(whileWaiting) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        m_banner.say(Banner::Note, m_whileWaiting);
        m_banner.offer(tr("Cancel"), [task = QPointer(this)] { delete task; });
    });
    m_delay.start(msBeforeProgress);
}

void ProgressTask::finish() {
    m_delay.stop();
    if (m_banner.text() == m_whileWaiting)
        m_banner.dismiss();
    deleteLater();
}

} // namespace lc
