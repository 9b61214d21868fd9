#pragma once

#include "core/editing/edit_session.h"
#include "core/editing/live_advisor.h"

#include <QWidget>

namespace lc {

class AdviceList;
class Canvas;

/// The part of the Solver panel that says how to mend or change the level.
class AdvicePanel : public QWidget {
    Q_OBJECT

public:
    AdvicePanel(EditSession& session, LiveSolver& solver, LiveAdvisor& advisor, Canvas& canvas,
                QWidget* parent = nullptr);

signals:
    void improveRequested();

private:
    void showAdvice();

    const LiveAdvisor& m_advisor;
    AdviceList* m_list;
};

} // namespace lc
