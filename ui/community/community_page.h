#pragma once

#include "core/online/online.h"
#include "ui/community/paged_model.h"

#include <QStackedWidget>
#include <QTimer>

class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QPushButton;
class QTabBar;

namespace lc {

class Banner;
class CardGrid;
class EmptyState;
class LevelPage;
class ListFrame;

/// Other people's levels: a browser, and the page of the one that is chosen.
class CommunityPage : public QStackedWidget {
    Q_OBJECT

public:
    CommunityPage(Online& online, Banner& banner, QWidget* parent = nullptr);

    void showBrowser();
    void showLevel(const QString& onlineId);
    LevelPage& levelPage() const { return *m_levelPage; }
    /// Before the browser's own buttons, so that its coming and going moves none of them.
    void addTitleButton(QWidget* button);
    /// For when what is listed has changed.
    void reload();

signals:
    void settingsRequested();
    void accountRequested();
    /// It has come into view, the account has changed while it was, or Refresh was pressed.
    void refreshed();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeBrowser();
    QLayout* makeFilters();
    void showAccount();
    /// To the levels, once they are there.
    void focusGridIfShown();
    void refresh();
    void search();

    Online& m_online;
    QTimer m_typing;
    PagedModel<online::LevelCard>* m_levels;
    QLineEdit* m_search;
    QComboBox* m_game;
    QComboBox* m_difficulty;
    QTabBar* m_sort;
    QPushButton* m_account;
    QHBoxLayout* m_titleButtons;
    CardGrid* m_grid;
    ListFrame* m_frame;
    EmptyState* m_unconnected;
    QWidget* m_browser;
    LevelPage* m_levelPage;
    bool m_isStale = true;
};

} // namespace lc
