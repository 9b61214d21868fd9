#include "ui/editor/advice/advice_panel.h"

#include "core/editing/suggestions.h"
#include "ui/editor/advice/advice_list.h"
#include "ui/editor/canvas.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lc {

AdvicePanel::AdvicePanel(EditSession& session, LiveSolver& solver, LiveAdvisor& advisor, Canvas& canvas,
                         QWidget* parent)
    : QWidget(parent), m_advisor(advisor), m_list(new AdviceList(canvas)) {
    QPushButton* improve = pushButton(tr("Improve this…"), "wand");
    improve->setToolTip(tr("Search for versions of this level with the length or the difficulty that you choose"));
    improve->setFocusPolicy(Qt::TabFocus);
    QLabel* heading = headingLabel(tr("Advice"), 1.15);
    heading->setContentsMargins(2, 0, 0, 0);
    auto* head = new QHBoxLayout;
    head->addWidget(heading, 1);
    head->addWidget(improve);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(m_list);

    connect(improve, &QPushButton::clicked, this, &AdvicePanel::improveRequested);
    connect(&advisor, &LiveAdvisor::dropped, m_list, &AdviceList::clear);
    connect(&advisor, &LiveAdvisor::updated, this, &AdvicePanel::showAdvice);
    connect(m_list, &AdviceList::longerSearchRequested, &advisor, &LiveAdvisor::searchLonger);
    connect(m_list, &AdviceList::chosen, this,
            [&](const Suggestion& suggestion) { applySuggestion(session, solver, advisor.level(), suggestion); });
    showAdvice();
}

void AdvicePanel::showAdvice() {
    m_list->setRows(adviceRows(m_advisor.level(), m_advisor.advice(), m_advisor.isFinished()));
}

} // namespace lc
