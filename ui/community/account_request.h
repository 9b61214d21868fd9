#pragma once

#include "core/online/account.h"

class QPushButton;

namespace lc {

class Banner;

/// A dialog's one call to the account at a time. It says in the banner when the call waits, and offers to cancel it.
class AccountRequest : public QObject {
    Q_OBJECT

public:
    AccountRequest(online::Account& account, QPushButton& submit, Banner& banner);

    /// Cancels any earlier call, and gives the context for the next.
    QObject* start();
    /// False, and shown, if it failed.
    bool finish(const Status& status);
    void cancel();

private:
    void showWait(const QString& reason);

    QPushButton& m_submit;
    Banner& m_banner;
    std::unique_ptr<QObject> m_context;
};

} // namespace lc
