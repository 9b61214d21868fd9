#include "ui/community/delete_account_dialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QFormLayout>
#include <QLineEdit>

namespace lc {

DeleteAccountDialog::DeleteAccountDialog(online::Account& account, QWidget* parent)
    : QDialog(parent), m_account(account), m_password(new QLineEdit), m_banner(new Banner),
      m_delete(pushButton(tr("Delete for good"), "trash")), m_request(account, *m_delete, *m_banner) {
    setWindowTitle(tr("Delete My Account"));
    m_password->setObjectName("password");
    m_password->setEchoMode(QLineEdit::Password);
    m_password->setMinimumWidth(fontMetrics().averageCharWidth() * 44);
    auto* form = new QFormLayout;
    form->setSpacing(10);
    addField(*form, tr("&Password"), m_password);

    QPushButton* keep = pushButton(tr("Cancel"));
    m_delete->setDefault(true);
    connect(keep, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_delete, &QPushButton::clicked, this, &DeleteAccountDialog::submit);
    connect(this, &QDialog::rejected, &m_request, &AccountRequest::cancel);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addStretch();
    buttons->addWidget(keep);
    buttons->addWidget(m_delete);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(26, 20, 26, 22);
    layout->setSpacing(14);
    layout->addWidget(headingLabel(tr("Delete the account “%1”?").arg(account.username()), 1.6));
    layout->addWidget(mutedLabel(tr("This erases your published levels, drafts, scores and comments from the server, "
                                    "for good. Your library on this computer stays.")));
    layout->addLayout(form);
    layout->addLayout(buttons);
    // Last, so that no button moves when it comes or goes.
    layout->addWidget(m_banner);
    m_password->setFocus();
}

void DeleteAccountDialog::submit() {
    m_account.deleteAccount(m_password->text(), m_request.start(), [this](const Status& status) {
        if (m_request.finish(status))
            return accept();
        m_password->selectAll();
        m_password->setFocus();
    });
}

} // namespace lc
