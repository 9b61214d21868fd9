#pragma once

#include "core/online/online.h"
#include "ui/community/account_request.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace lc {

/// Registers, confirms, logs in and resets a password. It is accepted once the player is signed in.
class AccountDialog : public QDialog {
    Q_OBJECT

public:
    enum class Step { LogIn, Register, Confirm, AskReset, Reset, Rename };

    AccountDialog(Online& online, Step step, QWidget* parent);

    /// Goes on at once if the player is signed in, and else after they have.
    static void whenSignedIn(Online& online, QWidget* parent, const std::function<void()>& then,
                             Step step = Step::LogIn);

private:
    void showStep(Step step);
    void submit();
    void runSecondaryAction();
    void followSignIn(const Result<online::SignInStep>& next);

    online::Account& m_account;
    Step m_step = Step::LogIn;
    /// The address that the username was typed for.
    QString m_registeredEmail;
    QLabel* m_title;
    QLabel* m_advice;
    QFormLayout* m_form;
    QLineEdit* m_username;
    QLineEdit* m_email;
    QLineEdit* m_code;
    QLineEdit* m_password;
    Banner* m_banner;
    QPushButton* m_submit;
    QPushButton* m_secondary;
    QPushButton* m_otherStep;
    AccountRequest m_request;
};

} // namespace lc
