#pragma once

#include "core/online/online.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QRadioButton;

namespace lc {

class Banner;

/// Publishes, updates or unpublishes one of the library's levels as it is saved.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    PublishDialog(Online& online, const StoredLevel& stored, QWidget* parent);

signals:
    void pageRequested(const QString& onlineId);

private:
    QLayout* makeButtons();
    std::optional<LevelLink> link() const;
    Visibility chosenVisibility() const;
    online::Check check() const;
    QString stateText(bool isOnline) const;
    bool wasChangedElsewhere() const;
    void askServer();
    void refresh();
    void publish();
    void takeVerdict(const QString& onlineId, const online::Check& verdict);
    void showOutcome(const Status& status, const QString& success);

    Online& m_online;
    QString m_levelId;
    Level m_level;
    /// What the server has, which another computer may have changed.
    std::optional<online::OnlineLevel> m_published;
    /// Nothing until the library has answered.
    std::optional<Status> m_publishable;
    bool m_isAsking = false;
    bool m_isNameInUse = false;
    std::unique_ptr<QObject> m_request;
    QLabel* m_state;
    QRadioButton* m_public;
    QRadioButton* m_unlisted;
    Banner* m_banner;
    QPushButton* m_publish;
    QPushButton* m_unpublish;
    QPushButton* m_copy;
    QPushButton* m_page;
};

} // namespace lc
