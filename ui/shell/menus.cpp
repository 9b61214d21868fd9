#include "ui/shell/menus.h"

#include "ui/editor/editor_actions.h"
#include "ui/editor/editor_page.h"
#include "ui/play/play_page.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/community_controller.h"
#include "ui/shell/document_controller.h"
#include "ui/shell/export_controller.h"
#include "ui/shell/import_controller.h"
#include "ui/shell/navigator.h"
#include "ui/shell/save_controller.h"
#include "ui/shell/studio_window.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

namespace lc {
namespace {

QList<QKeySequence> keys(QKeySequence::StandardKey key) {
    return QKeySequence::keyBindings(key);
}

void addGroups(QMenu* menu, const QList<QList<QAction*>>& groups) {
    for (const QList<QAction*>& group : groups) {
        menu->addActions(group);
        menu->addSeparator();
    }
}

} // namespace

Menus::Menus(StudioWindow& window) : QObject(&window), m_window(window) {
    for (const QString& title : {tr("&File"), tr("&Edit"), tr("&Level"), tr("&View"), tr("&Help")})
        m_menus.append(window.menuBar()->addMenu(title));
    makeRailCommands();
    window.navigator().addCommands({m_leaderboards}, {m_howToPlay, m_settings});
}

void Menus::fill() {
    makeCommands();
    fillFile(m_menus.at(0));
    fillEdit(m_menus.at(1));
    fillLevel(m_menus.at(2));
    fillView(m_menus.at(3));
    fillHelp(m_menus.at(4));
    m_window.editor().fillToolBar({m_new, m_open, m_save}, {m_share, m_test, m_play});
    connect(&m_window.navigator(), &Navigator::moved, this, &Menus::followPage);
}

void Menus::makeCommands() {
    m_new = makeAction(this, "new", tr("&New Level…"), keys(QKeySequence::New),
                       [this] { m_window.documentController().askForNewLevel(); });
    m_open = makeAction(this, "open", tr("&Open…"), keys(QKeySequence::Open), [this] {
        m_window.files().askToOpen(tr("Open"),
                                   [this](const QStringList& paths) { m_window.importController().open(paths); });
    });
    m_save =
        makeAction(this, "save", tr("&Save"), keys(QKeySequence::Save), [this] { m_window.saveController().save(); });
    m_test = makeAction(this, "gamepad", tr("&Test"), {Qt::Key_F5}, [this] { m_window.toggleTest(); });
    explainAction(m_test, tr("Try the level as it is, unranked. The same key comes back."));
    m_play = makeAction(this, "play", tr("&Play"), {Qt::Key_F6}, [this] { m_window.playEdited(); });
    m_play->setIconVisibleInMenu(false);
    m_play->setIcon(icon("play", theme().onAccent));
    explainAction(m_play, tr("Save the level and play it for a score."));

    auto* shareMenu = new QMenu(tr("S&hare"), &m_window);
    const QList<QAction*> ways = m_window.exportController().actionsFor(
        [this] {
            return ExportController::ExportSource{m_window.document().level(), m_window.editor().solver().proof()};
        },
        this);
    ways.first()->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    const auto savedLevel = [this](const CommunityController::UseLevel& use) {
        if (!m_window.saveController().needsSaving()) {
            use(m_window.document().source().levelId);
            return;
        }
        m_window.saveController().save([use](const SaveResult& saved) {
            if (saved.status)
                use(saved.source.levelId);
        });
    };
    shareMenu->addActions(m_window.communityController().actionsFor(savedLevel, this) + ways);
    connect(shareMenu, &QMenu::aboutToShow, this,
            [this, ways] { ExportController::offerOnlyFor(m_window.document().level().mode, ways); });
    shareMenu->setIcon(icon("share"));
    m_share = shareMenu->menuAction();
    m_editing = ways + QList{m_save, m_play, m_share};
}

void Menus::makeRailCommands() {
    m_leaderboards =
        makeAction(this, "trophy", tr("&Leaderboards"), {Qt::CTRL | Qt::Key_6}, [this] { m_window.showLeaderboard(); });
    m_leaderboards->setIconText(tr("Ranks"));
    m_settings =
        makeAction(this, "settings", tr("Settin&gs…"), {Qt::CTRL | Qt::Key_Comma}, [this] { m_window.showSettings(); });
    m_settings->setIconText(tr("Settings"));
    m_settings->setMenuRole(QAction::PreferencesRole);
    m_howToPlay = makeAction(this, "help", tr("&How to Play"), {Qt::Key_F1}, [this] { m_window.showHowToPlay(); });
    m_howToPlay->setIconText(tr("Help"));
}

void Menus::fillFile(QMenu* menu) {
    auto* recent = new QMenu(tr("Open &Recent"), menu);
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    QAction* fromLibrary = makeAction(this, "library", tr("Open from &Library"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                                      [this] { m_window.showLibrary(); });
    QAction* import = makeAction(this, {}, tr("&Import into Library…"), {}, [this] { m_window.askToImport(); });
    QAction* club = makeAction(this, "club", tr("Host a Club…"), {}, [this] { m_window.showClub(); });
    QAction* saveAs = makeAction(this, {}, tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                 [this] { m_window.saveController().askToSaveAs(); });
    QAction* quit = makeAction(this, {}, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { m_window.close(); });
    quit->setMenuRole(QAction::QuitRole);
    Document& document = m_window.document();
    const auto showTabAfter = [&document](int by) {
        const auto count = static_cast<int>(document.tabs().size());
        document.showTab((document.currentTab() + by + count) % count);
    };
    QAction* nextTab = makeAction(this, {}, tr("Ne&xt Tab"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown},
                                  [showTabAfter] { showTabAfter(1); });
    QAction* previousTab =
        makeAction(this, {}, tr("&Previous Tab"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp},
                   [showTabAfter] { showTabAfter(-1); });
    QAction* closeTab = makeAction(this, {}, tr("&Close Tab"), {Qt::CTRL | Qt::Key_W}, [this, &document] {
        m_window.documentController().closeTab(document.currentTab());
    });
    m_editing += {saveAs, nextTab, previousTab, closeTab};
    addGroups(menu, {{m_new, m_open, recent->menuAction(), fromLibrary, import},
                     {m_save, saveAs, m_share, club},
                     {nextTab, previousTab, closeTab},
                     {quit}});
}

void Menus::fillRecent(QMenu* menu) {
    menu->clear();
    const QStringList paths = m_window.files().recentFiles();
    menu->setEnabled(!paths.isEmpty());
    for (const QString& path : paths) {
        const QString shown = menu->fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 520);
        menu->addAction(plainCaption(shown), this, [this, path] { openRecent(path); });
    }
    menu->addSeparator();
    menu->addAction(tr("&Clear the List"), this, [this] { m_window.files().clearRecent(); });
}

void Menus::openRecent(const QString& path) {
    // A drive that is out of reach can take long to say so.
    m_findingRecent.start(
        [path](const Cancellation& /*stop*/) { return QFileInfo::exists(path); },
        [this, path](bool exists) {
            if (exists) {
                m_window.importController().open({path});
                return;
            }
            m_window.files().forgetRecent(path);
            m_window.banner().say(
                Banner::Warning,
                tr("“%1” is no longer there, and has been taken off the list.").arg(QDir::toNativeSeparators(path)));
        });
}

void Menus::fillEdit(QMenu* menu) {
    const EditorActions& own = m_window.editor().commands();
    QAction* paste = makeAction(this, "paste", tr("&Paste"), keys(QKeySequence::Paste), [this] { m_window.paste(); });
    explainAction(paste, tr("Pastes copied tiles, or opens a share code or a level’s JSON."));
    addGroups(menu, {own.history, own.clipboard + QList{paste}, own.selection, own.locks, own.objects, {m_settings}});
}

void Menus::fillLevel(QMenu* menu) {
    const EditorActions& own = m_window.editor().commands();
    addGroups(menu, {{m_test, own.testFromCursor, m_play},
                     own.tools + QList{own.searchPalette},
                     own.mirrors,
                     own.transforms + QList{own.resize},
                     own.generators + QList{own.improve}});
}

void Menus::fillView(QMenu* menu) {
    EditorPage& editor = m_window.editor();
    auto* overlays = new QMenu(tr("&Overlays"), menu);
    overlays->addActions(editor.overlaySwitches());
    auto* panels = new QMenu(tr("&Panels"), menu);
    addGroups(panels, {editor.dockSwitches(),
                       {makeAction(this, {}, tr("&Reset the Layout"), {}, [&editor] { editor.resetLayout(); })}});
    m_editing.append({editor.previewSwitch(), overlays->menuAction(), panels->menuAction()});

    Preferences& preferences = m_window.preferences();
    QAction* mute = makeAction(this, {}, tr("&Mute"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M},
                               [&preferences] { preferences.set(&PreferenceValues::muted, !preferences->muted); });
    mute->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, mute, [mute, &preferences] { mute->setChecked(preferences->muted); });
    QAction* fullScreen = makeAction(this, {}, tr("Full &Screen"), {Qt::Key_F11}, [this] {
        m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen);
    });
    // In the rail's order, where the club is last.
    QList<QAction*> places = m_window.navigator().places();
    places.insert(places.size() - 1, m_leaderboards);
    addGroups(menu, {places,
                     editor.commands().zooms,
                     {editor.previewSwitch(), overlays->menuAction(), panels->menuAction()},
                     {mute, fullScreen}});
}

void Menus::fillHelp(QMenu* menu) {
    QAction* about = makeAction(this, "info", tr("&About LevelCrafter"), {}, [this] {
        QMessageBox::about(&m_window, tr("About LevelCrafter"),
                           tr("LevelCrafter %1\n\nPaint a level, see it proved winnable, play it and share it.\n"
                              "Free software under the MIT licence, built with Qt %2.")
                               .arg(QCoreApplication::applicationVersion(), qVersion()));
    });
    about->setMenuRole(QAction::AboutRole);
    QAction* palette = makeAction(this, "search", tr("Find a &Command…"),
                                  {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P}, [this] {
                                      auto* dialog = new CommandPalette(*m_window.menuBar(), &m_window);
                                      dialog->setAttribute(Qt::WA_DeleteOnClose);
                                      dialog->open();
                                  });
    menu->addActions({m_howToPlay, palette, about});
}

void Menus::followPage() {
    QWidget* page = m_window.navigator().current();
    const bool editing = page == &m_window.editor();
    for (QAction* action : std::as_const(m_editing))
        action->setEnabled(editing);
    const auto* playing = qobject_cast<PlayPage*>(page);
    m_test->setEnabled(editing || (playing != nullptr && playing->isPlayTest()));
}

} // namespace lc
