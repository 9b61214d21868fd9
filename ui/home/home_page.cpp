#include "ui/home/home_page.h"

#include "core/games/daily.h"
#include "core/games/games.h"
#include "ui/art/sprites.h"
#include "ui/home/game_button.h"
#include "ui/home/generated_level_panel.h"
#include "ui/home/home_header.h"
#include "ui/home/level_set_tabs.h"
#include "ui/library/common/level_list_model.h"
#include "ui/library/common/library_watcher.h"
#include "ui/play/frame/stale_input_filter.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QButtonGroup>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace lc {
namespace {

/// Under this, the levels need the room more than the buttons' pictures do.
constexpr int heightForButtonPictures = 640;

} // namespace

HomePage::HomePage(const GameUiList& games, const GameScreensById& screens, Library& library, QWidget* parent)
    : QWidget(parent), m_games(games), m_screens(screens), m_library(library),
      m_levels(new LevelListModel(library, this)), m_gameButtons(new QButtonGroup(this)), m_daily(pushButton({})),
      m_create(primaryButton({}, "edit")), m_panels(new QStackedWidget) {
    auto* head = new QVBoxLayout;
    // The cards keep this much room round themselves, and the rest for their scroll bar.
    head->setContentsMargins(6, 0, 22, 0);
    head->addWidget(makeHeader());
    m_panels->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 0, 0);
    layout->setSpacing(14);
    layout->addLayout(head);
    layout->addWidget(m_panels, 1);
    // A double click or a held key on the card that led here must not start a level.
    StaleInputFilter::protect(*m_panels);
    showGame(defaultGame().id);
    // At once, so that the library is read while the rest of the window is built.
    (new LibraryWatcher(library, this, [this] { refresh(); }))->catchUp();
}

QWidget* HomePage::makeHeader() {
    QLabel* motto = plainLabel(tr("Paint a level. See it proved. Play it."));
    QPalette colours;
    colours.setColor(QPalette::WindowText, art_colours::pale);
    motto->setPalette(colours);
    motto->setFont(scaledFont(font(), 1.15));
    auto* logo = new QVBoxLayout;
    logo->setSpacing(6);
    logo->addWidget(new PixelLabel(sprite("logo"), 3));
    logo->addWidget(motto);

    QPushButton* help = pushButton(tr("How to play"), "help");
    QPushButton* club = pushButton(tr("Host a club"), "club");
    club->setToolTip(tr("A room full of phones plays, races and hands in levels."));
    m_daily->setIcon(spriteIcon("calendar"));
    m_daily->setToolTip(tr("A new one each day, the same for everyone."));
    connect(help, &QPushButton::clicked, this, &HomePage::helpRequested);
    connect(club, &QPushButton::clicked, this, &HomePage::clubRequested);
    connect(m_daily, &QPushButton::clicked, this, &HomePage::playDaily);
    connect(m_create, &QPushButton::clicked, this, &HomePage::createForGame);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(12, 0, 8, 0);
    top->setSpacing(10);
    top->addLayout(logo);
    top->addStretch();
    auto* commands = new QGridLayout;
    commands->setSpacing(8);
    for (QPushButton* button : {m_daily, help, club, m_create}) {
        button->setMinimumHeight(38);
        commands->addWidget(button, commands->count() / 2, commands->count() % 2);
    }
    top->addLayout(commands);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(10);
    for (const GameUi& ui : m_games) {
        auto* button = new GameButton(ui);
        m_gameButtons->addButton(button);
        buttons->addWidget(button, 1);
    }
    connect(m_gameButtons, &QButtonGroup::buttonToggled, this, [this](const QAbstractButton* button, bool chosen) {
        if (chosen)
            showGame(button->objectName());
    });

    auto* header = new HomeHeader;
    auto* layout = new QVBoxLayout(header);
    layout->setContentsMargins(14, 14, 14, 14);
    layout->setSpacing(12);
    layout->addLayout(top);
    layout->addLayout(buttons);
    return header;
}

QWidget* HomePage::makePanel(const GameUi& ui) {
    if (!ui.game->hasLevels()) {
        QWidget* own = m_screens.at(ui.game->id)->homePanel();
        own->setContentsMargins(6, 0, 22, 14);
        return own;
    }

    auto* sets = new LevelSetTabs(*m_levels, ui);
    connect(sets, &LevelSetTabs::newLevelRequested, this, &HomePage::createForGame);
    connect(sets, &LevelSetTabs::playRequested, this, &HomePage::playRequested);
    if (!ui.levels.generatedLevels)
        return sets;

    auto* generated = new GeneratedLevelPanel(*ui.game, *ui.levels.generatedLevels);
    generated->setSavedGames(m_savedGames);
    connect(generated, &GeneratedLevelPanel::playRequested, this, &HomePage::playRequested);
    connect(generated, &GeneratedLevelPanel::editRequested, this, &HomePage::editRequested);
    connect(generated, &GeneratedLevelPanel::errorOccurred, this, &HomePage::errorOccurred);
    auto* both = new QWidget;
    both->setFocusProxy(generated);
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(generated);
    row->addWidget(sets, 1);
    return both;
}

void HomePage::showGame(const QString& id) {
    const GameUi* ui = m_games.find(id);
    if (ui == nullptr || std::exchange(m_game, ui) == ui)
        return;
    findChild<GameButton*>(id)->setChecked(true);
    if (!m_panelOf.contains(id))
        m_panels->addWidget(*m_panelOf.insert(id, makePanel(*ui)));
    const bool hadFocus = m_panels->isAncestorOf(window()->focusWidget());
    m_panels->setCurrentWidget(m_panelOf[id]);
    setFocusProxy(m_panelOf[id]);
    // Qt would hand it to the first tab, whose outline then looks like a second choice.
    if (hadFocus)
        setFocus();
    const std::optional<DailyLevelTraits>& daily = ui->game->traits.daily;
    m_daily->setVisible(daily.has_value());
    if (daily)
        m_daily->setText(daily->title());
    m_create->setText(ui->game->hasLevels() ? tr("Make a level") : ui->screens.createText());
}

void HomePage::createForGame() {
    if (m_game->game->hasLevels())
        emit newLevelRequested(m_game->game->id);
    else
        m_screens.at(m_game->game->id)->create();
}

void HomePage::resizeEvent(QResizeEvent* /*event*/) {
    for (GameButton* button : findChildren<GameButton*>())
        button->setCompact(height() < heightForButtonPictures);
}

void HomePage::refresh() {
    // Read before a game is chosen, so that its panel is complete when it first shows and no button moves.
    m_library.read(
        this, [](LibraryStore& store) { return store.savedGames().list(); },
        [this](const Result<QList<SavedGameEntry>>& saved) {
            // The read of the levels, which follows, reports a library that cannot be read.
            m_savedGames = saved.valueOr(m_savedGames);
            for (GeneratedLevelPanel* generated : findChildren<GeneratedLevelPanel*>())
                generated->setSavedGames(m_savedGames);
        });
    m_levels->reload([this](const Status& loaded) {
        m_hasReadLevels = true;
        if (!loaded)
            emit errorOccurred(loaded.message());
        for (LevelSetTabs* sets : findChildren<LevelSetTabs*>())
            sets->refresh();
    });
    const QString avatar = m_library.currentProfile().avatar;
    for (GameButton* button : findChildren<GameButton*>())
        button->setAvatar(avatar);
}

void HomePage::playDaily() {
    const QDate today = QDateTime::currentDateTimeUtc().date();
    const QString id = Levels::dailyId(*m_game->game, today);
    if (std::ranges::any_of(m_levels->entries(),
                            [&id](const LevelEntry& entry) { return entry.id == id && !entry.isDeleted; })) {
        emit playRequested(Playlist::ofIds({id}));
        return;
    }
    m_makingDaily.start(
        [today, game = m_game->game](const Cancellation& stop) { return dailyLevel(*game, today, stop); },
        [this, today, id](const Result<Level>& level) {
            if (!level) {
                emit errorOccurred(level.message());
                return;
            }
            // If this fails, the same level is made again the next time, and scores go by the board.
            m_library.write(
                [today, daily = *level](LibraryStore& store) { return store.levels().addDaily(today, daily); });
            if (isVisible())
                emit playRequested({.levels = {{id, *level}}});
        });
}

} // namespace lc
