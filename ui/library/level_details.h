#pragma once

#include "core/library/library.h"
#include "ui/widgets/controls.h"

class QLabel;
class QStackedWidget;

namespace lc {

class StatLabel;
class ScoreTable;
class ArtPanel;

/// The side panel for the selected levels: what they are, what can be done with them, and how they have been played.
class LevelDetails : public Panel {
    Q_OBJECT

public:
    /// `main` become buttons with words, and `others` buttons with icons. Each is shown while its action is.
    LevelDetails(Library& library, const QList<QAction*>& main, const QList<QAction*>& others,
                 QWidget* parent = nullptr);

    void showLevels(const QList<LevelEntry>& entries, const QImage& picture, std::optional<PersonalBest> best);

signals:
    void watchRequested(qint64 runId);

private:
    QWidget* makeRecord();
    void loadRecord(const LevelEntry& entry);
    void showRecord(const LevelEntry& entry, const Result<AttemptTally>& tally, const Result<QList<RunEntry>>& runs);

    LatestRead m_reading;
    QString m_shownId;
    QStackedWidget* m_pages;
    ArtPanel* m_picture;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_changed;
    QLabel* m_description;
    StatLabel* m_best;
    StatLabel* m_attempts;
    StatLabel* m_clearRate;
    ScoreTable* m_runs;
    QWidget* m_record;
};

} // namespace lc
