#include "ui/editor/level_tabs.h"

#include "core/editing/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QDir>
#include <QMouseEvent>

namespace lc {

LevelTabs::LevelTabs(Document& document, QWidget* parent) : QTabBar(parent), m_document(document) {
    setAccessibleName(tr("Open levels"));
    setAutoHide(true);
    setExpanding(false);
    setDrawBase(false);
    setUsesScrollButtons(true);
    connect(this, &QTabBar::currentChanged, &document, &Document::showTab);
    connect(&document, &Document::stateChanged, this, &LevelTabs::showTabs);
    showTabs();
}

void LevelTabs::showTabs() {
    constexpr int widestName = 180;
    const QSignalBlocker quiet(this);
    const QList<TabState> tabs = m_document.tabs();
    while (count() > tabs.size())
        removeTab(count() - 1);
    for (int index = 0; index < tabs.size(); ++index) {
        if (index == count()) {
            QToolButton* close = iconButton("close", tr("Close the level"));
            close->setIconSize({10, 10});
            close->setFixedSize(20, 20);
            close->setFocusPolicy(Qt::NoFocus);
            connect(close, &QToolButton::clicked, this, [this, index] { emit tabCloseRequested(index); });
            setTabButton(addTab({}), RightSide, close);
        }
        const QString given = tabs[index].level.name.simplified();
        const QString name = given.isEmpty() ? tr("Untitled level") : given;
        const QString text = plainCaption(fontMetrics().elidedText(name, Qt::ElideRight, widestName)) +
                             (tabs[index].isModified ? " •" : "");
        // This is called after every stroke, and setting a text lays the bar out again.
        if (tabText(index) != text)
            setTabText(index, text);
        const QString path = tabs[index].source.filePath;
        setTabToolTip(index, plainTip(path.isEmpty() ? name : QDir::toNativeSeparators(path)));
    }
    setCurrentIndex(m_document.currentTab());
}

void LevelTabs::mouseReleaseEvent(QMouseEvent* event) {
    if (const int index = tabAt(event->position().toPoint()); event->button() == Qt::MiddleButton && index >= 0)
        emit tabCloseRequested(index);
    else
        QTabBar::mouseReleaseEvent(event);
}

} // namespace lc
