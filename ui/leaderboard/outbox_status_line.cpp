#include "ui/leaderboard/outbox_status_line.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace lc {

OutboxStatusLine::OutboxStatusLine(Online& online, QWidget* parent)
    : QWidget(parent), m_online(online), m_text(new ElidedLabel), m_send(pushButton(tr("Send now"), "cloud")) {
    m_text->setObjectName("outbox");
    m_text->setForegroundRole(QPalette::PlaceholderText);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text, 1);
    layout->addWidget(m_send);
    connect(m_send, &QPushButton::clicked, &online.outbox(), &online::Outbox::sendNow);
    connect(&online.outbox(), &online::Outbox::statusChanged, this, &OutboxStatusLine::refresh);
    connect(&online.account(), &online::Account::changed, this, &OutboxStatusLine::refresh);
    // Later, since showing a widget that has no parent yet would make it a window.
    hide();
    QMetaObject::invokeMethod(this, &OutboxStatusLine::refresh, Qt::QueuedConnection);
}

void OutboxStatusLine::refresh() {
    const online::OutboxStatus status = m_online.outbox().status();
    const bool needsLogin = m_online.account().state() == online::AccountState::NeedsLogin;
    const QString error = status.error.isEmpty() ? status.checkError : status.error;
    QStringList sentences;
    if (status.waiting > 0)
        sentences << tr("%Ln run(s) waiting to be sent.", nullptr, status.waiting);
    if (status.beingChecked > 0)
        sentences << tr("%Ln run(s) being checked.", nullptr, status.beingChecked);
    sentences << (needsLogin ? tr("Log in again to send.") : error);
    m_text->setText(sentences.join(' ').trimmed());
    m_send->setText(status.waiting > 0 ? tr("Send now") : tr("Try again"));
    m_send->setVisible(!needsLogin && !error.isEmpty());
    m_send->setEnabled(!status.isSending);
    setVisible(status.waiting + status.beingChecked > 0);
}

} // namespace lc
