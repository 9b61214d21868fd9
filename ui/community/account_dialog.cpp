#include "ui/community/account_dialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QFormLayout>
#include <QLineEdit>
#include <QUrl>

namespace lc {

AccountDialog::AccountDialog(Online& online, Step step, QWidget* parent)
    : QDialog(parent), m_account(online.account()), m_title(headingLabel({}, 1.6)), m_advice(mutedLabel()),
      m_form(new QFormLayout), m_username(new QLineEdit), m_email(new QLineEdit(m_account.email())),
      m_code(new QLineEdit), m_password(new QLineEdit), m_banner(new Banner), m_submit(primaryButton({})),
      m_secondary(pushButton({})), m_otherStep(pushButton({})) {
    const std::optional<online::ServerConfig> server = online.server();
    setWindowTitle(tr("Your Account at %1").arg(server ? QUrl(server->url()).host() : QString()));
    m_password->setEchoMode(QLineEdit::Password);
    QAction* reveal = m_password->addAction(icon("eye"), QLineEdit::TrailingPosition);
    reveal->setText(tr("Show or hide the password"));
    connect(reveal, &QAction::triggered, this, [this] {
        m_password->setEchoMode(m_password->echoMode() == QLineEdit::Password ? QLineEdit::Normal
                                                                              : QLineEdit::Password);
    });
    const auto add = [this](const char* name, const QString& title, QLineEdit* field) {
        field->setObjectName(name);
        field->setMinimumWidth(fontMetrics().averageCharWidth() * 44);
        addField(*m_form, title, field);
    };
    add("newUsername", tr("&Username"), m_username);
    add("email", tr("&Email"), m_email);
    add("code", tr("&Code"), m_code);
    add("password", tr("&Password"), m_password);
    m_form->setSpacing(10);

    m_submit->setDefault(true);
    connect(m_submit, &QPushButton::clicked, this, &AccountDialog::submit);
    connect(m_secondary, &QPushButton::clicked, this, &AccountDialog::runSecondaryAction);
    connect(m_otherStep, &QPushButton::clicked, this,
            [this] { showStep(m_step == Step::LogIn ? Step::Register : Step::LogIn); });
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(m_otherStep);
    buttons->addWidget(m_secondary);
    buttons->addStretch();
    buttons->addWidget(m_submit);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(26, 20, 26, 22);
    layout->setSpacing(14);
    layout->addWidget(m_title);
    layout->addWidget(m_advice);
    layout->addLayout(m_form);
    layout->addLayout(buttons);
    // Last, so that no button moves when it comes or goes.
    layout->addWidget(m_banner);
    showStep(step);
}

void AccountDialog::whenSignedIn(Online& online, QWidget* parent, const std::function<void()>& then, Step step) {
    if (online.account().isSignedIn() || online.account().state() == online::AccountState::Resuming) {
        then();
        return;
    }
    auto* dialog = new AccountDialog(online, step, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, parent, then);
    dialog->open();
}

void AccountDialog::showStep(Step step) {
    struct StepForm {
        QString title;
        QString advice;
        QString submit;
        QString secondary;
        QList<QLineEdit*> fields;
    };
    const QString email = m_email->text().trimmed();
    const std::array forms{
        StepForm{tr("Log in"),
                 tr("An account lets you publish, rate, comment and be ranked."),
                 tr("Log in"),
                 tr("Forgot password"),
                 {m_email, m_password}},
        StepForm{tr("Create an account"),
                 tr("Other players see your username, and never your email address."),
                 tr("Create account"),
                 {},
                 {m_username, m_email, m_password}},
        StepForm{tr("Check your mail"),
                 tr("Enter the code that was sent to %1.").arg(email),
                 tr("Confirm"),
                 tr("Send it again"),
                 {m_code}},
        StepForm{tr("Reset your password"), tr("You will get a code by mail."), tr("Send a code"), {}, {m_email}},
        StepForm{tr("Choose a new password"),
                 tr("If %1 has an account, a code is on its way there.").arg(email),
                 tr("Set password"),
                 tr("Send it again"),
                 {m_code, m_password}}};
    const StepForm& form = forms.at(static_cast<size_t>(step));
    m_step = step;
    m_banner->dismiss();
    m_code->clear();
    if (step == Step::Reset)
        m_password->clear();
    m_title->setText(form.title);
    m_advice->setText(form.advice);
    m_submit->setText(form.submit);
    m_secondary->setText(form.secondary);
    m_secondary->setVisible(!form.secondary.isEmpty());
    m_otherStep->setText(step == Step::LogIn ? tr("Register") : tr("Back to log in"));
    for (QLineEdit* field : {m_username, m_email, m_code, m_password})
        m_form->setRowVisible(field, form.fields.contains(field));
    const auto blank =
        std::ranges::find_if(form.fields, [](const QLineEdit* field) { return field->text().isEmpty(); });
    (blank == form.fields.end() ? form.fields.first() : *blank)->setFocus();
}

bool AccountDialog::finishRequest(const Status& status) {
    m_submit->setEnabled(true);
    if (!status)
        m_banner->say(Banner::Bad, status.message());
    return static_cast<bool>(status);
}

void AccountDialog::submit() {
    const QString email = m_email->text().trimmed();
    const QString code = m_code->text().simplified().remove(' ');
    const online::Done signedIn = [this](const Status& status) {
        if (finishRequest(status))
            accept();
    };
    const auto onSignInStep = [this, signedIn](const Result<online::SignInStep>& next) {
        if (next && *next == online::SignInStep::NeedsConfirmation && finishRequest({}))
            showStep(Step::Confirm);
        else
            signedIn(next.status());
    };
    m_banner->dismiss();
    m_submit->setEnabled(false);
    switch (m_step) {
    case Step::LogIn:
        return m_account.logIn(email, m_password->text(), this, onSignInStep);
    case Step::Register:
        return m_account.signUp(email, m_password->text(), m_username->text().simplified(), this, onSignInStep);
    case Step::Confirm:
        return m_account.confirm(email, code, this, signedIn);
    case Step::Reset:
        return m_account.resetPassword(email, code, m_password->text(), this, signedIn);
    case Step::AskReset:
        return m_account.requestReset(email, this, [this](const Status& status) {
            if (finishRequest(status))
                showStep(Step::Reset);
        });
    }
}

void AccountDialog::runSecondaryAction() {
    const online::Done sent = [this](const Status& status) {
        if (finishRequest(status))
            m_banner->say(Banner::Note, tr("A new code is on its way."));
    };
    if (m_step == Step::LogIn)
        showStep(Step::AskReset);
    else if (m_step == Step::Confirm)
        m_account.resendConfirmation(m_email->text().trimmed(), this, sent);
    else
        m_account.requestReset(m_email->text().trimmed(), this, sent);
}

} // namespace lc
