#include "ui/shell/command_palette.h"

#include "ui/library/common/captions.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace lc {
namespace {

QString withoutMnemonic(QString text) {
    static const QRegularExpression mark("&(.)");
    return text.replace(mark, "\\1");
}

} // namespace

CommandPalette::CommandPalette(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_matches(new QTreeWidget) {
    setWindowTitle(tr("Commands"));
    collect(menus.actions(), {});
    m_search->setObjectName("command");
    m_search->setAccessibleName(tr("Command"));
    m_search->setPlaceholderText(tr("What do you want to do?"));
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    m_matches->setAccessibleName(tr("Commands"));
    m_matches->setColumnCount(3);
    m_matches->setHeaderHidden(true);
    m_matches->setRootIsDecorated(false);
    m_matches->setFocusPolicy(Qt::NoFocus);
    m_matches->header()->setStretchLastSection(false);
    m_matches->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_matches->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::showMatches);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_matches, &QTreeWidget::clicked, this, &CommandPalette::runCurrent);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_matches);
    resize(620, 420);
    showMatches();
}

void CommandPalette::collect(const QList<QAction*>& actions, const QStringList& path) {
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible() || !action->isEnabled())
            continue;
        const QString title = withoutMnemonic(action->text());
        if (QMenu* menu = action->menu()) {
            // Some menus are filled, or their ticks set, only as they open.
            emit menu->aboutToShow();
            collect(menu->actions(), path + QStringList(title));
        } else {
            m_commands.append({action, title, path.join(" › ")});
        }
    }
}

void CommandPalette::showMatches() {
    const QString typed = captions::searchable(m_search->text()).simplified();
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    m_matches->clear();
    int leading = 0;
    for (int index = 0; index < m_commands.size(); ++index) {
        const Command& command = m_commands[index];
        const QString text = captions::searchable(command.title + ' ' + command.place);
        if (!command.action || !std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); }))
            continue;
        auto* row = new QTreeWidgetItem(
            {command.title, command.place, command.action->shortcut().toString(QKeySequence::NativeText)});
        row->setData(0, Qt::UserRole, index);
        row->setSizeHint(0, {0, fontMetrics().height() + 12});
        row->setForeground(1, theme().muted);
        m_matches->insertTopLevelItem(text.startsWith(typed) ? leading++ : m_matches->topLevelItemCount(), row);
    }
    if (m_matches->topLevelItemCount() == 0)
        (new QTreeWidgetItem(m_matches, {tr("No command here has these words. Try fewer.")}))->setDisabled(true);
    else
        m_matches->setCurrentItem(m_matches->topLevelItem(0));
}

void CommandPalette::runCurrent() {
    const QTreeWidgetItem* row = m_matches->currentItem();
    if (row == nullptr || row->isDisabled())
        return;
    // Once this is closed, so that the command finds the focus where it was.
    if (QAction* action = m_commands.at(row->data(0, Qt::UserRole).toInt()).action)
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    accept();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    QCoreApplication::sendEvent(m_matches, event);
    return true;
}

} // namespace lc
