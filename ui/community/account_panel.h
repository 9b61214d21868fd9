#pragma once

#include "core/online/online.h"
#include "ui/library/common/page_notices.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace lc {

class AccountLists;
class EmptyState;
class StatLabel;

/// The online part of the profile. It asks a person who is signed out to log in.
class AccountPanel : public QWidget {
    Q_OBJECT

public:
    AccountPanel(Online& online, Banner& banner, QWidget* parent = nullptr);

    AccountLists& lists() const { return *m_lists; }

signals:
    void settingsRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeHead();
    void refresh();
    void showProfile(const Result<online::MyProfile>& profile);
    void logOut();
    void rename();
    void askToDelete();
    void report(const Status& status);

    Online& m_online;
    QString m_userId;
    PageNotices m_notices;
    QStackedWidget* m_pages;
    EmptyState* m_signedOut;
    QPushButton* m_logIn;
    QPushButton* m_register;
    QPushButton* m_connect;
    QPushButton* m_forget;
    QLineEdit* m_username;
    QLabel* m_email;
    StatLabel* m_global;
    StatLabel* m_featured;
    AccountLists* m_lists;
    std::unique_ptr<QObject> m_request;
};

} // namespace lc
