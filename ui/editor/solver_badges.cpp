#include "ui/editor/solver_badges.h"

#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QPainter>

namespace lc {

VerdictBadge::VerdictBadge(QWidget* parent) : QLabel(parent) {
    setFont(scaledFont(font(), 1.2, true));
    setContentsMargins(42, 10, 8, 10);
}

void VerdictBadge::showAnalysis(const LevelAnalysis& analysis) {
    const Verdict verdict = analysis.validation.solution.verdict;
    const QList<Problem>& problems = analysis.validation.problems;
    const auto say = [this](Tone tone, const QString& words) {
        m_tone = tone;
        setText(words);
        // A label repaints only its text.
        update();
    };
    if (analysis.progress == LevelAnalysis::Deciding)
        say(Searching, tr("Searching…"));
    else if (problems.isEmpty())
        say(Good, tr("Proved winnable"));
    else if (verdict == Verdict::Winnable)
        say(Warning, tr("Winnable, but a draft"));
    else if (problems.last().code == "undecided")
        say(Warning, tr("Not decided"));
    else
        say(Bad, problems.last().code == "unwinnable" ? tr("Cannot be won") : tr("Not finished yet"));
}

void VerdictBadge::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = std::array{theme().muted, theme().good, theme().warning, theme().bad}.at(m_tone);
    QPainter painter(this);
    drawRounded(painter, rect(), 8, mixed(theme().window, colour, 0.15), mixed(theme().window, colour, 0.55));
    icon(std::array{"search", "check", "warning", "close"}.at(m_tone), colour)
        .paint(&painter, {11, height() / 2 - 11, 22, 22});
    painter.setPen(colour);
    painter.drawText(contentsRect(), Qt::AlignVCenter, text());
}

ProblemButton::ProblemButton(const Problem& problem, QWidget* parent)
    : QAbstractButton(parent), m_isAdvice(problem.code.isEmpty()) {
    setAccessibleName(problem.message);
    QLabel* label = plainLabel(problem.message);
    label->setWordWrap(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(32, 6, 6, 6);
    layout->addWidget(label);
    setFocusPolicy(problem.cells.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    if (!problem.cells.isEmpty()) {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setToolTip(tr("Show on the board"));
    }
}

void ProblemButton::paintEvent(QPaintEvent* /*event*/) {
    const bool pointed = hasFocus() || (underMouse() && testAttribute(Qt::WA_Hover));
    QPainter painter(this);
    drawRounded(painter, rect(), 6, theme().card, pointed ? theme().accent : theme().border);
    lc::icon(m_isAdvice ? "info" : "warning", m_isAdvice ? theme().warning : theme().bad)
        .paint(&painter, {8, 6, 17, 17});
}

RatingBar::RatingBar(QWidget* parent) : QWidget(parent) {
    setFixedHeight(8);
}

void RatingBar::setEstimate(const DifficultyEstimate& estimate) {
    m_estimate = estimate;
    update();
}

void RatingBar::paintEvent(QPaintEvent* /*event*/) {
    constexpr int segments = 10;
    QPainter painter(this);
    const qreal pitch = (width() + 3.0) / segments;
    for (int segment = 0; segment < segments; ++segment) {
        drawRounded(painter, {segment * pitch, 0, pitch - 3, 1.0 * height()}, 2,
                    segment < m_estimate.rating ? theme().colourOf(m_estimate.band) : theme().border);
    }
}

} // namespace lc
