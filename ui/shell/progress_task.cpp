#include "ui/shell/progress_task.h"

#include <QPointer>

namespace lc {
namespace {

constexpr int msBeforeProgress = 300;

} // namespace

ProgressTask::ProgressTask(QObject* owner, Banner& banner, const QString& whileWaiting)
    : QObject(owner), m_banner(banner), m_whileWaiting(whileWaiting) {
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_banner.say(Banner::Note, m_whileWaiting);
        m_banner.offer(tr("Cancel"), [job = QPointer(this)] { delete job; });
    });
    m_patience.start(msBeforeProgress);
}

void ProgressTask::finish() {
    m_patience.stop();
    if (m_banner.text() == m_whileWaiting)
        m_banner.dismiss();
    deleteLater();
}

} // namespace lc
