#include "ui/home/home_page.h"

#include "core/games/daily.h"
#include "core/games/games.h"
#include "ui/art/sprites.h"
#include "ui/home/game_button.h"
#include "ui/home/generated_level_panel.h"
#include "ui/home/home_header.h"
#include "ui/home/level_set_tabs.h"
#include "ui/library/common/level_list_model.h"
#include "ui/library/common/library_watch.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QButtonGroup>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace lc {
namespace {

/// Under this, the levels need the room more than the doors' pictures do.
constexpr int heightForGlimpses = 640;

} // namespace

HomePage::HomePage(Library& library, QWidget* parent)
    : QWidget(parent), m_library(library), m_levels(new LevelListModel(library, this)), m_doors(new QButtonGroup(this)),
      m_daily(pushButton({})), m_create(primaryButton(tr("Make a level"), "edit")), m_panels(new QStackedWidget) {
    auto* head = new QVBoxLayout;
    // The cards keep this much room round themselves, and the rest for their scroll bar.
    head->setContentsMargins(6, 0, 22, 0);
    head->addWidget(makeMarquee());
    m_panels->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 0, 0);
    layout->setSpacing(14);
    layout->addLayout(head);
    layout->addWidget(m_panels, 1);
    showGame(defaultGame().id);
    new LibraryWatch(library, this, [this] { refresh(); });
}

QWidget* HomePage::makeMarquee() {
    QLabel* motto = plainLabel(tr("Paint a level. See it proved. Play it."));
    QPalette colours;
    colours.setColor(QPalette::WindowText, arcade::pale);
    motto->setPalette(colours);
    motto->setFont(scaledFont(font(), 1.15));
    auto* sign = new QVBoxLayout;
    sign->setSpacing(6);
    sign->addWidget(new PixelLabel(sprite("logo"), 3));
    sign->addWidget(motto);

    QPushButton* help = pushButton(tr("How to play"), "help");
    m_daily->setIcon(spriteIcon("calendar"));
    m_daily->setToolTip(tr("A new one each day, the same for everyone."));
    connect(help, &QPushButton::clicked, this, &HomePage::helpRequested);
    connect(m_daily, &QPushButton::clicked, this, &HomePage::playDaily);
    connect(m_create, &QPushButton::clicked, this, &HomePage::newLevelRequested);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(12, 0, 8, 0);
    top->setSpacing(10);
    top->addLayout(sign);
    top->addStretch();
    for (QPushButton* button : {m_daily, help, m_create}) {
        button->setMinimumHeight(40);
        top->addWidget(button);
    }

    auto* doors = new QHBoxLayout;
    doors->setSpacing(10);
    for (const GameButtonArt& game : gameSigns()) {
        auto* door = new GameButton(game);
        door->setObjectName(game.id);
        m_doors->addButton(door);
        doors->addWidget(door, 1);
    }
    connect(m_doors, &QButtonGroup::buttonToggled, this, [this](const QAbstractButton* door, bool chosen) {
        if (chosen)
            showGame(door->objectName());
    });

    auto* header = new HomeHeader;
    header->hideCorridor();
    auto* layout = new QVBoxLayout(header);
    layout->setContentsMargins(14, 14, 14, 14);
    layout->setSpacing(12);
    layout->addLayout(top);
    layout->addLayout(doors);
    return header;
}

QWidget* HomePage::makePanel(const QString& id) {
    const Game* game = findLevelGame(id);
    if (game == nullptr) {
        QWidget* race = m_makeRacePanel ? m_makeRacePanel() : new QWidget;
        race->setContentsMargins(6, 0, 22, 14);
        return race;
    }

    auto* courses = new LevelSetTabs(*m_levels, id);
    connect(courses, &LevelSetTabs::newLevelRequested, this, &HomePage::newLevelRequested);
    connect(courses, &LevelSetTabs::playRequested, this, [this, game](const QStringList& ids, const QString& title) {
        const QList<Campaign>& campaigns = game->traits.campaigns;
        const auto campaign = std::ranges::find(campaigns, title, [](const Campaign& one) { return one.title(); });
        if (campaign == campaigns.end()) {
            emit playRequested(ids);
            return;
        }
        Playlist whole{.packName = title};
        for (const LevelEntry& entry : m_levels->entries()) {
            if (entry.id.startsWith(campaign->levelPrefix()))
                whole.levels.append({entry.id});
        }
        whole.first = static_cast<int>(whole.levels.size() - ids.size());
        emit playlistRequested(whole);
    });
    if (game->traits.clock == Clock::RealTime)
        return courses;

    auto* expeditions = new GeneratedLevelPanel(m_library, *game);
    connect(expeditions, &GeneratedLevelPanel::playRequested, this, &HomePage::playlistRequested);
    connect(expeditions, &GeneratedLevelPanel::editRequested, this, &HomePage::editRequested);
    connect(expeditions, &GeneratedLevelPanel::complained, this, &HomePage::complained);
    auto* both = new QWidget;
    both->setFocusProxy(expeditions);
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(expeditions);
    row->addWidget(courses, 1);
    return both;
}

void HomePage::showGame(const QString& id) {
    auto* door = findChild<GameButton*>(id);
    if (door == nullptr || std::exchange(m_game, id) == id)
        return;
    door->setChecked(true);
    if (!m_panelOf.contains(id))
        m_panels->addWidget(*m_panelOf.insert(id, makePanel(id)));
    m_panels->setCurrentWidget(m_panelOf[id]);
    setFocusProxy(m_panelOf[id]);
    const Game* game = findLevelGame(id);
    m_daily->setVisible(game != nullptr && game->traits.daily);
    if (game != nullptr && game->traits.daily)
        m_daily->setText(game->traits.daily->title());
}

void HomePage::resizeEvent(QResizeEvent* /*event*/) {
    for (GameButton* door : findChildren<GameButton*>())
        door->setCompact(height() < heightForGlimpses);
}

void HomePage::refresh() {
    if (const Status loaded = m_levels->reload(); !loaded)
        emit complained(loaded.message());
    const QString avatar = m_library.profiles().current().valueOr({}).avatar;
    for (GameButton* door : findChildren<GameButton*>())
        door->setAvatar(avatar);
    for (LevelSetTabs* courses : findChildren<LevelSetTabs*>())
        courses->refresh();
    for (GeneratedLevelPanel* expeditions : findChildren<GeneratedLevelPanel*>())
        expeditions->refresh();
}

void HomePage::playDaily() {
    const QDate today = QDateTime::currentDateTimeUtc().date();
    if (const QString id = Levels::dailyId(*findLevelGame(m_game), today); m_library.levels().entry(id)) {
        emit playRequested({id});
        return;
    }
    m_makingDaily.start(
        [today, game = findLevelGame(m_game)](const Cancellation& stop) { return dailyLevel(*game, today, stop); },
        [this, today](const Result<Level>& level) {
            const Result<QString> id = level ? m_library.levels().addDaily(today, *level) : level.error();
            if (!id)
                emit complained(id.message());
            else if (isVisible())
                emit playRequested({*id});
        });
}

} // namespace lc
