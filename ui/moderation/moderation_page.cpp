#include "ui/moderation/moderation_page.h"

#include "ui/library/common/captions.h"
#include "ui/library/common/filter_widgets.h"
#include "ui/moderation/moderation_list.h"
#include "ui/moderation/moderation_text.h"
#include "ui/moderation/moderator_actions.h"
#include "ui/moderation/subject_panel.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QShortcut>
#include <QShowEvent>
#include <QStackedWidget>
#include <QTabBar>

namespace lc {
namespace {

constexpr int searchPauseMs = 300;

} // namespace

ModerationPage::ModerationPage(online::Moderation& moderation, ModeratorActions& actions, QWidget* parent)
    : QWidget(parent), m_moderation(moderation), m_actions(actions),
      m_groups(new PagedModel<online::ReportGroup>(moderation_text::ofGroup, this)),
      m_entries(new PagedModel<online::ModerationEntry>(moderation_text::ofEntry, this)), m_tabs(new QTabBar),
      m_search(levelSearchField()), m_lists(new QStackedWidget), m_groupPanel(new SubjectPanel(moderation, actions)),
      m_entryPanel(new SubjectPanel(moderation, actions)), m_feature(pushButton({}, "star")),
      m_ban(pushButton({}, "ban")), m_hide(pushButton({}, "eye-off")), m_dismiss(pushButton(tr("Dismiss"), "check")),
      m_undoNote(mutedLabel()), m_undo(pushButton(tr("Undo this"), "undo")), m_reports(makeReports()),
      m_log(makeLog()) {
    m_lists->addWidget(m_reports);
    m_lists->addWidget(m_log);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 14);
    layout->setSpacing(12);
    layout->addLayout(makeHead());
    layout->addWidget(m_lists, 1);

    for (QPushButton* button : {m_feature, m_ban, m_hide, m_dismiss, m_undo})
        connectButton(button);
    connect(&actions, &ModeratorActions::finished, this, &ModerationPage::refresh);
    connect(&moderation, &online::Moderation::openCountChanged, this, &ModerationPage::showOpenCount);
    connect(&moderation, &online::Moderation::roleChanged, this, &ModerationPage::forget);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &ModerationPage::left);
    showOpenCount();
}

QLayout* ModerationPage::makeHead() {
    QPushButton* back = pushButton(tr("Back"), "back");
    connect(back, &QPushButton::clicked, this, &ModerationPage::left);
    QToolButton* again = iconButton("retry", tr("Refresh"));
    connect(again, &QToolButton::clicked, this, &ModerationPage::refresh);
    connect(again, &QToolButton::clicked, &m_moderation, &online::Moderation::refresh);
    m_tabs->setExpanding(false);
    m_tabs->addTab({});
    m_tabs->addTab(tr("Log"));
    connect(m_tabs, &QTabBar::currentChanged, this, &ModerationPage::load);

    m_search->setObjectName("logSearch");
    m_search->setAccessibleName(tr("Search the log"));
    m_search->setPlaceholderText(tr("Search by level or player"));
    m_search->setFixedWidth(260);
    m_typing.setSingleShot(true);
    m_typing.setInterval(searchPauseMs);
    connect(&m_typing, &QTimer::timeout, this, &ModerationPage::load);
    connect(m_search, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));

    auto* head = new QHBoxLayout;
    head->addWidget(back);
    head->addSpacing(6);
    head->addWidget(headingLabel(tr("Moderation"), 1.5));
    head->addSpacing(16);
    head->addWidget(m_tabs);
    head->addStretch();
    head->addWidget(m_search);
    head->addWidget(again);
    return head;
}

ModerationList* ModerationPage::makeReports() {
    m_feature->setToolTip(tr("A featured puzzle counts on the Featured leaderboard."));
    m_ban->setToolTip(moderation_text::effectOf(online::ModerationAction::Ban));
    m_hide->setToolTip(tr("Nobody else sees what is hidden."));
    m_dismiss->setToolTip(tr("Closes these reports, and changes nothing else."));
    m_groupPanel->side().addWidget(m_feature);
    m_groupPanel->foot().addWidget(m_ban);
    m_groupPanel->foot().addStretch();
    m_groupPanel->foot().addWidget(m_hide);
    m_groupPanel->foot().addWidget(m_dismiss);
    auto* list = new ModerationList(*m_groups, tr("Open reports"), m_groupPanel, "trophy");
    list->setWhenEmpty(tr("No open reports"),
                       tr("What players report will be here.\nTo feature or hide something that nobody has reported, "
                          "open its level in Community and use the ⋯ menu."));
    connect(list, &ModerationList::currentChanged, this, [this](int row) { showGroup(m_groups->rows().at(row)); });
    return list;
}

ModerationList* ModerationPage::makeLog() {
    m_undoNote->setObjectName("undoNote");
    m_entryPanel->foot().addWidget(m_undoNote, 1);
    m_entryPanel->foot().addWidget(m_undo);
    auto* list = new ModerationList(*m_entries, tr("Log"), m_entryPanel, "calendar");
    connect(list, &ModerationList::currentChanged, this, [this](int row) { showEntry(m_entries->rows().at(row)); });
    return list;
}

void ModerationPage::connectButton(QPushButton* button) {
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, [this, button] {
        if (m_requests.contains(button))
            m_actions.perform(m_requests.value(button));
    });
}

bool ModerationPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The second half of a double click would act on the next report, which nobody has read.
    return event->type() == QEvent::MouseButtonDblClick;
}

void ModerationPage::offer(QPushButton* button, const std::optional<online::ModerationRequest>& request) {
    // Or the focus would pass to the next button, and the next key would press that.
    if (!request && button->hasFocus())
        setFocus();
    button->setEnabled(request.has_value());
    if (request)
        m_requests.insert(button, *request);
}

void ModerationPage::showGroup(const online::ReportGroup& group) {
    const online::ModerationSubject& subject = group.subject;
    const online::LevelCard level = subject.level.value_or(online::LevelCard());
    m_groupPanel->showGroup(group);
    if (subject.comment)
        m_hide->setText(subject.comment->isHidden ? tr("Show comment") : tr("Hide comment"));
    else
        m_hide->setText(level.isHidden ? tr("Show level") : tr("Hide level"));
    m_ban->setText(subject.isPlayerBanned ? tr("Lift ban") : tr("Ban author"));
    m_feature->setText(level.isFeatured ? tr("Stop featuring") : tr("Feature"));
    offer(m_feature, ModeratorActions::featuring(subject));
    m_feature->setVisible(m_feature->isEnabled());
    offer(m_ban, ModeratorActions::banning(subject));
    offer(m_hide, ModeratorActions::hiding(subject));
    offer(m_dismiss,
          online::ModerationRequest{online::ModerationAction::Dismiss, QString::number(subject.reports.first().id)});
}

void ModerationPage::showEntry(const online::ModerationEntry& entry) {
    m_entryPanel->showEntry(entry);
    m_undoNote->setText(moderation_text::whyNotUndone(entry.undo));
    const online::ModerationRequest undoing{online::ModerationAction::Undo, QString::number(entry.id)};
    offer(m_undo, entry.undo == online::UndoState::Possible ? std::optional(undoing) : std::nullopt);
}

void ModerationPage::showOpenCount() {
    const int count = m_moderation.openCount();
    m_tabs->setTabText(Reports, count > 0 ? tr("Reports (%1)").arg(captions::number(count)) : tr("Reports"));
}

void ModerationPage::focusInEvent(QFocusEvent* /*event*/) {
    m_lists->currentWidget()->setFocus();
}

void ModerationPage::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    m_moderation.refresh();
    // Back from playing a level, the place in the list stays.
    if ((m_tabs->currentIndex() == Reports ? m_groups->rowCount() : m_entries->rowCount()) > 0)
        refresh();
    else
        load();
}

void ModerationPage::load() {
    const bool showsLog = m_tabs->currentIndex() == Log;
    m_lists->setCurrentIndex(m_tabs->currentIndex());
    m_search->setVisible(showsLog);
    if (!isVisible())
        return;
    if (!showsLog) {
        m_groups->load(std::bind_front(&online::Moderation::reports, &m_moderation));
        return;
    }
    const QString search = m_search->text().trimmed();
    if (search.isEmpty())
        m_log->setWhenEmpty(tr("Nothing has been done yet"), tr("Deal with a report, and it will be here to undo."));
    else
        m_log->setWhenEmpty(tr("No entry matches"), tr("Try a piece of a level’s name, or of a player’s."));
    m_log->goToTop();
    m_entries->load(std::bind_front(&online::Moderation::log, &m_moderation, search));
}

void ModerationPage::refresh() {
    if (!isVisible())
        return;
    if (m_tabs->currentIndex() == Reports)
        m_groups->refresh();
    else
        m_entries->refresh();
}

void ModerationPage::forget() {
    m_reports->goToTop();
    m_groups->load({});
    m_entries->load({});
    m_search->clear();
    m_tabs->setCurrentIndex(Reports);
}

} // namespace lc
