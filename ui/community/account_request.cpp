#include "ui/community/account_request.h"

#include "ui/widgets/banner.h"

#include <QPushButton>

namespace lc {

AccountRequest::AccountRequest(online::Account& account, QPushButton& submit, Banner& banner)
    : m_submit(submit), m_banner(banner) {
    connect(&account, &online::Account::waiting, this, &AccountRequest::showWait);
}

QObject* AccountRequest::start() {
    cancel();
    m_submit.setEnabled(false);
    m_context = std::make_unique<QObject>();
    return m_context.get();
}

bool AccountRequest::finish(const Status& status) {
    cancel();
    if (!status)
        m_banner.say(Banner::Bad, status.message());
    return static_cast<bool>(status);
}

void AccountRequest::cancel() {
    m_context.reset();
    m_submit.setEnabled(true);
    m_banner.dismiss();
}

void AccountRequest::showWait(const QString& reason) {
    // Saying it again would take the focus off the button, and have a screen reader repeat it.
    if (!m_context || m_banner.text() == reason)
        return;
    m_banner.say(Banner::Note, reason);
    m_banner.offer(tr("Stop waiting"), [this] { cancel(); });
}

} // namespace lc
