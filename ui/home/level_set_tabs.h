#pragma once

#include "ui/home/playable_levels.h"
#include "ui/play/game_ui.h"
#include "ui/play/playlist.h"

#include <QWidget>

class QButtonGroup;
class QPushButton;
class QStackedWidget;

namespace lc {

class CardGrid;

/// One game's levels on the first screen: a tab for each level set, and the cards of the one that is chosen.
class LevelSetTabs : public QWidget {
    Q_OBJECT

public:
    LevelSetTabs(LevelListModel& levels, const GameUi& ui, QWidget* parent = nullptr);

    /// After the levels were read again.
    void refresh();

signals:
    /// The chosen level and those after it, or its whole campaign.
    void playRequested(const lc::Playlist& playlist);
    void newLevelRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void chooseNextCampaign();
    void showLevelSet();
    const LevelSet& chosenSet() const;
    bool hasCampaigns() const { return m_sets.first().campaign.has_value(); }
    void fitCards();
    void playFrom(const QModelIndex& card);

    QList<LevelSet> m_sets;
    PlayableLevels* m_playable;
    QButtonGroup* m_tabs;
    QPushButton* m_continue;
    QStackedWidget* m_pages;
    CardGrid* m_cards;
    bool m_wasChosenComplete = false;
};

} // namespace lc
