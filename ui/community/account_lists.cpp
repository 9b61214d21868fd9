#include "ui/community/account_lists.h"

#include "ui/art/avatars.h"
#include "ui/art/sprites.h"
#include "ui/community/cards.h"
#include "ui/community/list_frame.h"
#include "ui/leaderboard/score_table.h"
#include "ui/library/common/action_buttons.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/side_list.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/widgets/card_grid.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace lc {
namespace {

QVariant playerData(const online::Player& player, int role) {
    return role == Qt::DisplayRole      ? QVariant(player.username)
           : role == Qt::DecorationRole ? QVariant(sprite(avatarSprite(player.avatar)))
                                        : QVariant();
}

CardGrid* smallCards(QAbstractItemModel* model, const QString& name) {
    auto* grid = new CardGrid;
    grid->setAccessibleName(name);
    grid->setCardWidth(170);
    grid->setModel(model);
    return grid;
}

} // namespace

AccountLists::AccountLists(Online& online, PageNotices& notices, QWidget* parent)
    : QWidget(parent), m_online(online), m_notices(notices), m_tabs(new QTabBar), m_pages(new QStackedWidget),
      m_published(new PagedModel<online::LevelCard>(cards::ofMyLevel, this)),
      m_drafts(new PagedModel<online::DraftCard>(cards::ofDraft, this)),
      m_blocked(new PagedModel<online::Player>(playerData, this)),
      m_plays(new ScoreTable({{tr("Level"), ScoreTable::Column::Wide},
                              {tr("Score"), ScoreTable::Column::Amount},
                              {tr("When"), ScoreTable::Column::Number}})) {
    m_tabs->setObjectName("accountTabs");
    m_tabs->setExpanding(false);
    for (const QString& title : {tr("Published"), tr("Drafts"), tr("Recent plays"), tr("Blocked")})
        m_tabs->addTab(title);
    m_plays->setAccessibleName(tr("Recent plays online"));
    for (QWidget* page : std::initializer_list<QWidget*>{makePublished(), makeDrafts(), m_plays, makeBlocked()})
        m_pages->addWidget(page);
    connect(m_tabs, &QTabBar::currentChanged, this, &AccountLists::reload);
    connect(&online.checks(), &online::Checks::settled, this, [this] {
        if (isVisible())
            reload();
    });

    auto* head = new QHBoxLayout;
    head->addWidget(m_tabs, 1);
    head->addLayout(captionedButtons(m_commands));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(head);
    layout->addWidget(onPanel(m_pages), 1);
}

QAction* AccountLists::addCommand(Tab tab, QAbstractItemView* view, const QString& iconName, const QString& text,
                                  const std::function<void(int row)>& act) {
    QAction* action = commandAction({}, iconName, text, this);
    const auto follow = [this, action, view, tab] {
        if (!view->currentIndex().isValid())
            view->setCurrentIndex(view->model()->index(0, 0));
        action->setVisible(m_tabs->currentIndex() == tab && view->currentIndex().isValid());
    };
    connect(qobject_cast<PagedList*>(view->model()), &PagedList::stateChanged, action, follow);
    connect(m_tabs, &QTabBar::currentChanged, action, follow);
    connect(action, &QAction::triggered, this, [view, act] {
        if (view->currentIndex().isValid())
            act(view->currentIndex().row());
    });
    follow();
    m_commands.append(action);
    return action;
}

QWidget* AccountLists::makePublished() {
    CardGrid* grid = smallCards(m_published, tr("My published levels"));
    const QAction* open = addCommand(Published, grid, "globe", tr("Open its page"),
                                     [this](int row) { emit pageRequested(m_published->rows().at(row).id); });
    connect(grid, &CardGrid::activated, open, &QAction::trigger);
    auto* frame = new ListFrame(*m_published, grid, "exit");
    frame->setWhenEmpty(tr("Nothing published yet"), tr("In the editor, choose Share and then Publish."));
    return frame;
}

QWidget* AccountLists::makeDrafts() {
    CardGrid* grid = smallCards(m_drafts, tr("Drafts in my account"));
    const QAction* open = addCommand(Drafts, grid, "edit", tr("Open here"), [this](int row) {
        m_online.sharing().openMine(m_drafts->rows().at(row).id, this, [this](const Result<SavedLevel>& saved) {
            if (saved)
                emit editRequested(saved->id, saved->note);
            else
                m_notices.say(Banner::Bad, saved.message());
        });
    });
    addCommand(Drafts, grid, "trash", tr("Delete"), [this](int row) { askToDelete(m_drafts->rows().at(row)); });
    connect(grid, &CardGrid::activated, open, &QAction::trigger);
    auto* frame = new ListFrame(*m_drafts, grid, "pencil");
    frame->setWhenEmpty(tr("No drafts in your account"),
                        tr("Share, Save to My Account keeps a level for your other computers."));
    return frame;
}

void AccountLists::askToDelete(const online::DraftCard& draft) {
    m_notices.say(Banner::Warning, tr("Delete “%1” from your account for good? Copies on your computers stay.")
                                       .arg(captions::levelName(draft.name)));
    m_notices.offer(tr("Delete the draft"),
                    [this, id = draft.id] { m_online.sharing().deleteDraft(id, this, thenReload()); });
}

QWidget* AccountLists::makeBlocked() {
    auto* list = new QListView;
    makeSideList(list, 32);
    list->setAccessibleName(tr("Blocked players"));
    list->setModel(m_blocked);
    addCommand(Blocked, list, "undo", tr("Unblock"),
               [this](int row) { m_online.community().unblock(m_blocked->rows().at(row).id, this, thenReload()); });
    auto* frame = new ListFrame(*m_blocked, list, "enemy");
    frame->setWhenEmpty(tr("Nobody is blocked"), tr("The menu of a level or a comment can block its author."));
    return frame;
}

online::Done AccountLists::thenReload() {
    return [this](const Status& status) {
        if (!status)
            m_notices.say(Banner::Bad, status.message());
        reload();
    };
}

void AccountLists::clear() {
    m_published->load({});
    m_drafts->load({});
    m_blocked->load({});
    m_playsRequest = std::make_unique<QObject>();
    m_plays->setLines({}, tr("Loading…"));
}

void AccountLists::reload() {
    clear();
    online::Community* community = &m_online.community();
    const int tab = m_tabs->currentIndex();
    m_pages->setCurrentIndex(tab);
    if (tab == Published)
        m_published->load(std::bind_front(&online::Community::myLevels, community));
    else if (tab == Drafts)
        m_drafts->load(std::bind_front(&online::Community::myDrafts, community));
    else if (tab == Blocked)
        m_blocked->load(std::bind_front(&online::Community::myBlocks, community));
    else
        community->myPlays({}, m_playsRequest.get(), std::bind_front(&AccountLists::showPlays, this));
}

void AccountLists::showPlays(const Result<online::Page<online::RecentPlay>>& page) {
    using Cell = ScoreTable::Cell;
    QList<ScoreTable::Line> lines;
    for (const online::RecentPlay& play : page.valueOr({}).rows) {
        const QString name = play.levelName.isEmpty() ? tr("A level that is gone") : play.levelName;
        Cell score = play.outcome == Outcome::Won
                         ? Cell::ofNumber(play.score)
                         : Cell{play.outcome == Outcome::Died ? tr("Lost") : tr("Given up"), qint64{-1}};
        if (play.check.state != online::Check::Accepted)
            score = {cards::checkTitle(play.check), qint64{-1}};
        const Cell level{.text = name, .tip = (name + '\n' + play.check.reason).trimmed(), .note = play.check.reason};
        lines.append({{level, score, {captions::moment(play.playedAt), play.playedAt}}});
    }
    m_plays->setLines(lines, page ? tr("Your runs on built-in and community levels will be here.") : page.message());
}

} // namespace lc
