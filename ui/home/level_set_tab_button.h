#pragma once

#include "core/level/level.h"

#include <QAbstractButton>

namespace lc {

/// A large tab for a set of levels, which shows how many of them are cleared. Its colour and default text are those of
/// the difficulty.
class LevelSetTabButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit LevelSetTabButton(Difficulty difficulty, QWidget* parent = nullptr);

    void setProgress(int cleared, int levels);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Difficulty m_difficulty;
    int m_cleared = 0;
    int m_levels = 0;
};

} // namespace lc
