#pragma once

#include "core/online/moderation.h"
#include "ui/community/paged_model.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace lc {

class ModerationList;
class ModeratorActions;
class SubjectPanel;

/// A moderator's page: the open reports, and the log of what has been done.
class ModerationPage : public QWidget {
    Q_OBJECT

public:
    ModerationPage(online::Moderation& moderation, ModeratorActions& actions, QWidget* parent = nullptr);

signals:
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    enum Tab { Reports, Log };

    QLayout* makeHead();
    ModerationList* makeReports();
    ModerationList* makeLog();
    void connectButton(QPushButton* button);
    /// Disables the button if there is no request.
    void offer(QPushButton* button, const std::optional<online::ModerationRequest>& request);
    void showGroup(const online::ReportGroup& group);
    void showEntry(const online::ModerationEntry& entry);
    void showOpenCount();
    void load();
    void refresh();
    void forget();

    online::Moderation& m_moderation;
    ModeratorActions& m_actions;
    PagedModel<online::ReportGroup>* m_groups;
    PagedModel<online::ModerationEntry>* m_entries;
    /// What each button would ask for, about the row that its panel shows.
    QHash<const QPushButton*, online::ModerationRequest> m_requests;
    QTimer m_typing;
    QTabBar* m_tabs;
    QLineEdit* m_search;
    QStackedWidget* m_lists;
    SubjectPanel* m_groupPanel;
    SubjectPanel* m_entryPanel;
    QPushButton* m_feature;
    QPushButton* m_ban;
    QPushButton* m_hide;
    QPushButton* m_dismiss;
    QLabel* m_undoNote;
    QPushButton* m_undo;
    ModerationList* m_reports;
    ModerationList* m_log;
};

} // namespace lc
