#pragma once

#include "core/level/level.h"

#include <QAbstractButton>

namespace lc {

/// A large switch for one difficulty, which shows how much of it is cleared.
class DifficultyTab : public QAbstractButton {
    Q_OBJECT

public:
    explicit DifficultyTab(Difficulty difficulty, QWidget* parent = nullptr);

    void setProgress(int cleared, int levels);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Difficulty m_difficulty;
    qreal m_share = 0;
};

} // namespace lc
