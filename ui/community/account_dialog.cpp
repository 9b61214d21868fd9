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
      m_secondary(pushButton({})), m_otherStep(pushButton({})), m_request(m_account, *m_submit, *m_banner) {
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
        // A call that waits would go on with what the field held before.
        connect(field, &QLineEdit::textEdited, this, [this] {
            if (!m_submit->isEnabled() && !m_banner->text().isEmpty())
                m_request.cancel();
        });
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
    connect(this, &QDialog::rejected, &m_request, &AccountRequest::cancel);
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
                 {m_code, m_password}},
        StepForm{tr("Choose another username"),
                 tr("You are logged in, but the username that you asked for is taken. Until you choose another, you "
                    "are “%1”.")
                     .arg(m_account.username()),
                 tr("Set username"),
                 {},
                 {m_username}}};
    const StepForm& form = forms.at(static_cast<size_t>(step));
    m_step = step;
    m_request.cancel();
    m_code->clear();
    if (step == Step::Reset)
        m_password->clear();
    m_title->setText(form.title);
    m_advice->setText(form.advice);
    m_submit->setText(form.submit);
    m_secondary->setText(form.secondary);
    m_secondary->setVisible(!form.secondary.isEmpty());
    m_otherStep->setText(step == Step::LogIn ? tr("Register") : tr("Back to log in"));
    m_otherStep->setVisible(step != Step::Rename);
    for (QLineEdit* field : {m_username, m_email, m_code, m_password})
        m_form->setRowVisible(field, form.fields.contains(field));
    const auto blank =
        std::ranges::find_if(form.fields, [](const QLineEdit* field) { return field->text().isEmpty(); });
    (blank == form.fields.end() ? form.fields.first() : *blank)->setFocus();
}

void AccountDialog::followSignIn(const Result<online::SignInStep>& next) {
    if (!m_request.finish(next.status()))
        return;
    if (*next == online::SignInStep::SignedIn)
        accept();
    else
        showStep(*next == online::SignInStep::NeedsConfirmation ? Step::Confirm : Step::Rename);
}

void AccountDialog::submit() {
    const QString email = m_email->text().trimmed();
    const QString password = m_password->text();
    const auto follow = std::bind_front(&AccountDialog::followSignIn, this);
    QObject* context = m_request.start();
    switch (m_step) {
    case Step::LogIn:
        // A name left in the hidden field must not become this account's when it is confirmed.
        if (email.compare(m_registeredEmail, Qt::CaseInsensitive) != 0)
            m_username->clear();
        return m_account.logIn(email, password, context, follow);
    case Step::Register:
        m_registeredEmail = email;
        return m_account.signUp(email, password, m_username->text(), context, follow);
    case Step::Confirm:
        return m_account.confirm(email, m_code->text(), password, m_username->text(), context, follow);
    case Step::Reset:
        return m_account.resetPassword(email, m_code->text(), password, context, follow);
    case Step::AskReset:
        return m_account.requestReset(email, context, [this](const Status& status) {
            if (m_request.finish(status))
                showStep(Step::Reset);
        });
    case Step::Rename:
        return m_account.setUsername(m_username->text(), context, [this](const Status& status) {
            if (m_request.finish(status))
                accept();
        });
    }
}

void AccountDialog::runSecondaryAction() {
    const online::Done sent = [this](const Status& status) {
        if (m_request.finish(status))
            m_banner->say(Banner::Note, tr("A new code is on its way."));
    };
    if (m_step == Step::LogIn)
        return showStep(Step::AskReset);
    if (m_step == Step::Confirm)
        m_account.resendConfirmation(m_email->text(), m_request.start(), sent);
    else
        m_account.requestReset(m_email->text(), m_request.start(), sent);
    // The first code may yet arrive while this waits.
    m_submit->setEnabled(true);
}

} // namespace lc
