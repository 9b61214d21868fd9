#pragma once

#include "core/online/records.h"
#include "ui/widgets/controls.h"

class QLabel;

namespace lc {

class StatLabel;
class ArtPanel;
class StarRating;

/// The side of a level's page: its picture, description, figures and the player's rating.
class LevelCardPanel : public Panel {
    Q_OBJECT

public:
    explicit LevelCardPanel(QWidget* parent = nullptr);

    void showLevel(const online::OnlineLevel& level);
    /// For the author: the picture with its bombs, and where runs died.
    void showStats(const Level& level, const online::LevelStats& stats);

signals:
    void rated(int stars);

private:
    ArtPanel* m_picture;
    QLabel* m_description;
    StatLabel* m_plays;
    StatLabel* m_clearRate;
    StatLabel* m_rating;
    QWidget* m_myRating;
    StarRating* m_stars;
    QLabel* m_stats;
};

} // namespace lc
