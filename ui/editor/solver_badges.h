#pragma once

#include "core/editing/live_solver.h"

#include <QAbstractButton>
#include <QLabel>

namespace lc {

/// The verdict in a few words, with a sign and a colour.
class VerdictBadge : public QLabel {
    Q_OBJECT

public:
    explicit VerdictBadge(QWidget* parent = nullptr);

    void showAnalysis(const LevelAnalysis& analysis);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum Tone { Searching, Good, Warning, Bad };

    Tone m_tone = Searching;
};

/// One problem, wrapped over as many lines as it needs. One with no code is only advice.
class ProblemButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit ProblemButton(const Problem& problem, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_isAdvice;
};

/// A difficulty from 1 to 10.
class RatingBar : public QWidget {
public:
    explicit RatingBar(QWidget* parent = nullptr);

    void setEstimate(const DifficultyEstimate& estimate);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    DifficultyEstimate m_estimate;
};

} // namespace lc
