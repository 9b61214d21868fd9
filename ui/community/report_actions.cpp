#include "ui/community/report_actions.h"

#include "ui/community/account_dialog.h"
#include "ui/widgets/labels.h"

#include <QInputDialog>
#include <QMenu>
#include <QPlainTextEdit>

namespace lc {

ReportActions::ReportActions(Online& online, PageNotices& notices, QWidget* page)
    : QObject(page), m_online(online), m_notices(notices), m_page(page) {}

void ReportActions::addForLevel(QMenu& menu, const online::LevelCard& card) {
    addReport(menu, tr("&Report This Level…"), [this, id = card.id](const QString& reason, const online::Done& done) {
        m_online.community().reportLevel(id, reason, this, done);
    });
    addBlock(menu, card.author);
}

void ReportActions::addForComment(QMenu& menu, const online::Comment& comment) {
    addReport(menu, tr("&Report This Comment…"),
              [this, id = comment.id](const QString& reason, const online::Done& done) {
                  m_online.community().reportComment(id, reason, this, done);
              });
    addBlock(menu, comment.author);
}

void ReportActions::addReport(QMenu& menu, const QString& text, const Send& send) {
    menu.addAction(text, this, [this, send] {
        AccountDialog::whenSignedIn(m_online, m_page, [this, send] { askForReason(send); });
    });
}

void ReportActions::askForReason(const Send& send, const QString& draft, const QString& error) {
    auto* dialog = new QInputDialog(m_page);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Report"));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setLabelText(plainTip(
        error.isEmpty() ? tr("What is wrong? Only those who run or moderate this community read it.") : error));
    dialog->setTextValue(draft);
    dialog->setOkButtonText(tr("Report"));
    if (auto* text = dialog->findChild<QPlainTextEdit*>())
        text->setTabChangesFocus(true);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, send](const QString& reason) {
        send(reason, [this, send, reason](const Status& status) {
            if (status)
                m_notices.say(Banner::Good, tr("Reported. Thank you."));
            else
                askForReason(send, reason, status.message());
        });
    });
    dialog->open();
}

void ReportActions::addBlock(QMenu& menu, const online::Player& player) {
    if (player.id.isEmpty())
        return;
    menu.addAction(tr("&Block %1").arg(plainCaption(player.username)), this, [this, player] {
        AccountDialog::whenSignedIn(m_online, m_page, [this, player] { block(player); });
    });
}

void ReportActions::block(const online::Player& player) {
    m_online.community().block(player.id, this, [this, player](const Status& status) {
        if (!status) {
            m_notices.say(Banner::Bad, status.message());
            return;
        }
        emit blocked(player.id);
        m_notices.say(Banner::Note,
                      tr("You no longer see the levels and comments of %1. Your profile lists whom you have blocked.")
                          .arg(player.username));
    });
}

} // namespace lc
