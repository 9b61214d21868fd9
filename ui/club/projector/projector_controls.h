#pragma once

#include "ui/club/projector/presentation.h"
#include "ui/widgets/controls.h"

class QButtonGroup;
class QComboBox;
class QLabel;
class QSpinBox;
class QStackedWidget;

namespace lc {

/// Chooses what the projector shows, and runs rounds and the race.
class ProjectorControls : public Panel {
    Q_OBJECT

public:
    explicit ProjectorControls(Presentation& presentation, QWidget* parent = nullptr);

    /// At the foot.
    void addButton(QPushButton* button);

signals:
    void errorOccurred(const QString& message);
    /// The text is an invitation.
    void raceJoinRequested(const QString& invitation);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeViewButtons();
    QWidget* makeRoundPage();
    QWidget* makeRacePage();
    club::Host::Done reportingErrors();
    void askToRemoveRacer();
    void refresh();
    void refreshLevels();

    Presentation& m_presentation;
    QButtonGroup* m_views;
    QComboBox* m_level;
    QStackedWidget* m_pages;
    QLabel* m_explanation;
    QComboBox* m_length;
    QPushButton* m_startRound;
    QPushButton* m_stopClock;
    QPushButton* m_closeRound;
    QSpinBox* m_mazeSize;
    QPushButton* m_openRace;
    QPushButton* m_startRace;
    QToolButton* m_stopRace;
    QPushButton* m_joinRace;
    QToolButton* m_copyInvitation;
    QPushButton* m_closeRace;
    QToolButton* m_removeRacer;
    QStringList m_levelIds;
};

} // namespace lc
