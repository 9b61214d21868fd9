#include "core/editing/document.h"
#include "core/games/games.h"

/// The levels that are open beside the one in the editor.
namespace lc {

QList<TabState> Document::tabs() const {
    QList<TabState> states;
    for (const Tab& tab : m_tabs) {
        if (states.size() == m_currentTab)
            states.append(TabState{level(), source(), isModified()});
        else
            states.append(TabState{tab.level, tab.copies->source, tab.copies->stateOf(tab.level).isModified});
    }
    return states;
}

void Document::addTab() {
    const Level blank = gameOf(level()).blankLevel(Difficulty::Custom, {3, 3});
    m_tabs.append(
        Tab{m_model.addHistory(),
            m_spareAutosaves.isEmpty() ? std::make_shared<Autosave>(m_autosaveFolder) : m_spareAutosaves.takeLast(),
            blank, std::make_shared<StoredCopies>(StoredCopies{.original = blank})});
    showTab(static_cast<int>(m_tabs.size()) - 1);
}

void Document::showTab(int index) {
    if (index == m_currentTab || index < 0 || index >= m_tabs.size())
        return;
    // A stroke that is under way ends in the level that it began in.
    emit m_model.aboutToChange();
    Tab& left = m_tabs[m_currentTab];
    left.level = level();
    left.copies = m_copies;
    left.needsAutosave = true;
    enterTab(index);
    autosaveOtherTabs();
}

void Document::closeTab() {
    if (m_tabs.size() == 1)
        return;
    emit m_model.aboutToChange();
    discardAutosave();
    const Tab closed = m_tabs.takeAt(m_currentTab);
    m_spareAutosaves.append(closed.autosave);
    enterTab(std::min(m_currentTab, static_cast<int>(m_tabs.size()) - 1));
    delete closed.history;
}

void Document::enterTab(int index) {
    const Tab tab = m_tabs[m_currentTab = index];
    m_autosaveDelay.stop();
    m_autosave = tab.autosave;
    m_copies = tab.copies;
    m_model.resume(tab.level, *tab.history);
    followChanges();
    if (otherFileVersion())
        emit fileChangedElsewhere();
}

void Document::autosaveOtherTabs() {
    constexpr int retryMs = 3000;
    for (Tab& tab : m_tabs) {
        if (tab.autosave == m_autosave)
            continue;
        if (!tab.copies->stateOf(tab.level).isModified) {
            tab.autosave->discard();
        } else if (std::exchange(tab.needsAutosave, false)) {
            tab.autosave->keep({tab.level, tab.copies->source}, [this, history = tab.history](const Status& kept) {
                const auto same = std::ranges::find(m_tabs, history, &Tab::history);
                if (kept || same == m_tabs.end())
                    return;
                same->needsAutosave = true;
                QTimer::singleShot(retryMs, this, &Document::autosaveOtherTabs);
                if (!std::exchange(m_hasAutosaveFailed, true))
                    emit autosaveFailed(kept.message());
            });
        }
    }
}

void Document::discardAutosaves() {
    discardAutosave();
    for (Tab& tab : m_tabs) {
        tab.needsAutosave = false;
        tab.autosave->discard();
    }
}

} // namespace lc
