#pragma once

#include "core/online/online.h"
#include "ui/library/common/page_notices.h"

class QMenu;
class QWidget;

namespace lc {

/// Reporting and blocking, as entries for the menus of one page. Each asks the player to log in if they have not.
class ReportActions : public QObject {
    Q_OBJECT

public:
    ReportActions(Online& online, PageNotices& notices, QWidget* page);

    void addForLevel(QMenu& menu, const online::LevelCard& card);
    void addForComment(QMenu& menu, const online::Comment& comment);

signals:
    void blocked(const QString& playerId);

private:
    using Send = std::function<void(const QString& reason, const online::Done& done)>;

    void addReport(QMenu& menu, const QString& text, const Send& send);
    void askForReason(const Send& send, const QString& draft = {}, const QString& error = {});
    void addBlock(QMenu& menu, const online::Player& player);
    void block(const online::Player& player);

    Online& m_online;
    PageNotices& m_notices;
    QWidget* m_page;
};

} // namespace lc
