#pragma once

#include "ui/community/account_request.h"

#include <QDialog>

class QLineEdit;

namespace lc {

/// Asks for the password and deletes the account. It is accepted once the account is gone.
class DeleteAccountDialog : public QDialog {
    Q_OBJECT

public:
    DeleteAccountDialog(online::Account& account, QWidget* parent);

private:
    void submit();

    online::Account& m_account;
    QLineEdit* m_password;
    Banner* m_banner;
    QPushButton* m_delete;
    AccountRequest m_request;
};

} // namespace lc
