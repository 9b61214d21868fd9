#include "ui/shell/document_controller.h"

#include "core/files/settings_file.h"
#include "core/games/games.h"
#include "core/library/library.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/editor_page.h"
#include "ui/editor/new_level_dialog.h"
#include "ui/library/common/captions.h"
#include "ui/shell/save_controller.h"

#include <QCryptographicHash>
#include <QDir>

namespace lc {
namespace {

constexpr auto lastLevelKey = "editor/level";
constexpr auto openLevelsKey = "editor/tabs";
constexpr int mostTabs = 24;

/// Where the settings note which of the library's levels a file was saved as.
QString linkKey(const QString& path) {
    return "links/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// The id of the player's own level with that name and board, if there is one.
QString ownLevelLike(LibraryStore& store, const Level& level) {
    const QString hash = revisionHash(level);
    const qint64 player = store.profiles().current().valueOr({}).id;
    for (const LevelEntry& entry : store.levels().list().valueOr({})) {
        if (entry.origin == Origin::Own && entry.authorId == player && entry.revision == hash &&
            entry.name == level.name)
            return entry.id;
    }
    return {};
}

DocumentSnapshot draftOf(const StoredLevel& stored) {
    return {stored.level, {stored.entry.id, stored.entry.version}};
}

} // namespace

DocumentController::DocumentController(Document& document, EditorPage& editor, Library& library, SettingsFile& settings,
                                       SaveController& saving, Banner& banner)
    : m_document(document), m_editor(editor), m_library(library), m_settings(settings), m_saving(saving),
      m_banner(banner) {
    connect(&editor.solver(), &LiveSolver::updated, this, &DocumentController::storeValidation);
    connect(&editor, &EditorPage::tabCloseRequested, this, &DocumentController::closeTab);
    connect(&editor.commands(), &EditorActions::generated, this, &DocumentController::takeGenerated);
    connect(&saving, &SaveController::saved, this, [this](const LevelSource& source) {
        rememberSource(source);
        storeValidation();
    });
    connect(&document.model(), &LevelModel::loaded, this, &DocumentController::followOpened);
    connect(&document.model(), &LevelModel::playChanged, this, [this] {
        // The editor's advice is about the board as it was. A level that loads behind another page ends no notice.
        if (m_editor.isVisible() && (m_banner.tone() == Banner::Note || m_banner.tone() == Banner::Warning))
            m_banner.dismiss();
    });
    connect(&document.model(), &LevelModel::refused, this,
            [this](const QString& message) { m_banner.say(Banner::Warning, message); });
}

void DocumentController::followOpened() {
    m_hasOpened = true;
    m_isStarter = false;
    rememberSource(m_document.source());
    const Level level = m_document.level();
    m_library.read(
        this, [level](LibraryStore& store) { return store.revisions().find(revisionHash(level)).valueOr({}).proof; },
        [this, level](const std::optional<Replay>& proof) {
            if (proof && m_document.level() == level)
                m_editor.solver().setProof(*proof);
        });
}

void DocumentController::rememberTabs() {
    QStringList ids;
    for (const TabState& tab : m_document.tabs())
        ids.append(tab.source.levelId);
    ids.removeAll(QString());
    if (!m_library.isInMemory() && !ids.isEmpty())
        m_settings.setValue(openLevelsKey, ids.join(' '));
}

void DocumentController::rememberSource(const LevelSource& source) {
    rememberTabs();
    if (source.levelId.isEmpty() || m_library.isInMemory())
        return;
    m_settings.setValue(lastLevelKey, source.levelId);
    if (!source.filePath.isEmpty())
        m_settings.setValue(linkKey(source.filePath), source.levelId);
}

void DocumentController::takeGenerated(const QString& title, const Level& level) {
    const auto branch = [this, title, level] {
        // The level in the editor may have become another game's while a save was awaited.
        if (level.mode == m_document.level().mode)
            m_document.branchOff(title, level);
    };
    // A board that is rolled again at once was not wanted.
    if (m_document.isFreshBranch())
        branch();
    else
        m_saving.whenSafe(branch);
}

void DocumentController::openStarter() {
    const LevelGenerator& generator = *defaultGame().generator;
    if (Result<Level> starter = generator.generate({.kind = generator.kinds().first().id, .seed = 1})) {
        starter->name = tr("My Level");
        m_document.open({*starter});
        m_isStarter = true;
    }
}

void DocumentController::resume() {
    const QString levelId = m_settings.value(lastLevelKey).toString();
    if (levelId.isEmpty()) {
        openStarter();
        return;
    }
    QStringList ids = m_settings.value(openLevelsKey).toString().split(' ', Qt::SkipEmptyParts).mid(0, mostTabs);
    if (ids.isEmpty())
        ids.append(levelId);
    const auto load = [ids](LibraryStore& store) {
        QList<StoredLevel> levels;
        for (const QString& id : ids) {
            if (const Result<StoredLevel> stored = store.levels().load(id); stored && !stored->entry.isDeleted)
                levels.append(*stored);
        }
        return levels;
    };
    m_library.read(this, load, [this, levelId](const QList<StoredLevel>& levels) { reopen(levels, levelId); });
}

void DocumentController::reopen(const QList<StoredLevel>& levels, const QString& currentId) {
    // Whoever has begun on something else before the library answered is not disturbed.
    if (m_hasOpened || m_document.model().undoStack().count() > 0 || m_document.isSaving())
        return;
    const int recoveredTab = holdsOnlyStarter() ? -1 : m_document.currentTab();
    const bool showsNotes = recoveredTab >= 0 && m_banner.text() == m_recoveryNotes.join(' ');
    const auto tabOf = [this](const QString& id) {
        return tabWhere([&](const TabState& tab) { return tab.source.levelId == id; });
    };
    for (const StoredLevel& stored : levels) {
        if (tabOf(stored.entry.id) < 0 && m_document.tabs().size() < mostTabs)
            inFreeTab([&] { m_document.open(draftOf(stored)); });
    }
    if (holdsOnlyStarter())
        openStarter();
    m_document.showTab(recoveredTab >= 0 ? recoveredTab : tabOf(currentId));
    if (showsNotes && m_banner.text().isEmpty())
        showRecoveryNotes();
}

int DocumentController::tabWhere(const std::function<bool(const TabState&)>& test) const {
    const QList<TabState> tabs = m_document.tabs();
    const auto found = std::ranges::find_if(tabs, test);
    return found == tabs.end() ? -1 : static_cast<int>(found - tabs.begin());
}

bool DocumentController::holdsOnlyStarter() const {
    return m_isStarter && m_document.model().undoStack().count() == 0 && !m_document.isSaving() &&
           m_document.source() == LevelSource();
}

void DocumentController::inFreeTab(const std::function<void()>& then) {
    m_editor.session().release();
    if (m_document.tabs().size() >= mostTabs) {
        m_saving.whenSafe(then);
        return;
    }
    if (!holdsOnlyStarter())
        m_document.addTab();
    then();
}

void DocumentController::closeTab(int index) {
    if (m_document.tabs().size() == 1)
        return;
    const int shown = m_document.currentTab();
    m_document.showTab(index);
    m_saving.whenSafe([this, index, shown] {
        // Another tab may have been chosen while a save was awaited.
        if (m_document.currentTab() != index)
            return;
        m_document.closeTab();
        if (shown != index)
            m_document.showTab(shown < index ? shown : shown - 1);
    });
}

bool DocumentController::areAllSafe() {
    return m_saving.isSafeToLeave() && tabWhere(&TabState::isModified) < 0;
}

void DocumentController::whenAllSafe(const std::function<void()>& then, const QList<TabState>& decided) {
    m_editor.session().release();
    // By what they hold, since any tab may be changed or closed while a save is awaited.
    const int next = tabWhere([&](const TabState& tab) { return tab.isModified && !decided.contains(tab); });
    if (next < 0) {
        if (m_document.isBusy() && !m_document.isModified())
            m_saving.whenSafe([this, then, decided] { whenAllSafe(then, decided); });
        else
            then();
        return;
    }
    m_document.showTab(next);
    m_saving.whenSafe(
        [this, then, decided] { whenAllSafe(then, decided + QList{m_document.tabs().at(m_document.currentTab())}); });
}

void DocumentController::recover() {
    m_document.findRecoveryFiles(std::bind_front(&DocumentController::takeRecoveryFiles, this));
}

void DocumentController::takeRecoveryFiles(const QList<RecoveryFile>& files) {
    const bool hadOpened = m_hasOpened;
    int count = 0;
    // The newest comes last, so that its tab is the one in view.
    for (const RecoveryFile& file : QList(files.rbegin(), files.rend())) {
        if (!file.draft) {
            m_recoveryTone = Banner::Bad;
            addRecoveryNote(tr("An autosave could not be read, and is kept as “%1”. %2")
                                .arg(QDir::toNativeSeparators(file.path), file.draft.message()));
        } else if (m_document.tabs().size() >= mostTabs) {
            moveToLibrary(file);
        } else {
            const QString levelId = file.draft->source.levelId;
            const int own = tabWhere([&](const TabState& tab) {
                return !levelId.isEmpty() && tab.source.levelId == levelId && !tab.isModified;
            });
            m_document.showTab(own);
            if (own < 0 && !holdsOnlyStarter())
                m_document.addTab();
            m_document.recover(file);
            ++count;
        }
    }
    m_hasOpened = hadOpened;
    if (count == 0)
        return;
    emit recovered();
    addRecoveryNote(count == 1
                        ? tr("Your unsaved work on “%1” is back.").arg(captions::levelName(m_document.level().name))
                        : tr("Your unsaved work on %Ln level(s) is back, each in a tab.", nullptr, count));
}

void DocumentController::moveToLibrary(const RecoveryFile& file) {
    const auto add = [level = file.draft->level](LibraryStore& store) {
        // A draft that could not be removed is offered again, and must not become a second copy.
        const Result<StoredLevel> twin = store.levels().load(ownLevelLike(store, level));
        return !store.isInMemory() && ((twin && twin->level == level) || store.levels().save(level));
    };
    m_library.write(this, add, [this, file](bool isStored) {
        const QString name = captions::levelName(file.draft->level.name);
        if (isStored)
            m_document.removeRecoveryFile(file);
        addRecoveryNote(
            isStored
                ? tr("Unsaved work on “%1” is now in your library.").arg(name)
                : tr("Unsaved work on “%1” could not go into your library, and is kept for the next start.").arg(name));
    });
}

void DocumentController::addRecoveryNote(const QString& note) {
    if (m_banner.text() == m_recoveryNotes.join(' '))
        m_banner.dismiss();
    m_recoveryNotes.append(note);
    showRecoveryNotes();
}

void DocumentController::showRecoveryNotes() {
    m_banner.sayInBackground(m_recoveryTone, m_recoveryNotes.join(' '));
}

void DocumentController::askForNewLevel() {
    askForNewLevelOf(m_document.level().mode);
}

void DocumentController::askForNewLevelOf(const QString& gameId) {
    const Game* game = findLevelGame(gameId);
    auto* dialog = new NewLevelDialog(game ? *game : defaultGame(), m_editor.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        inFreeTab([this, level = dialog->level()] {
            m_document.open({level});
            emit opened();
        });
    });
    dialog->open();
}

void DocumentController::openStoredWithNote(const QString& levelId, const QString& note) {
    const auto showEditor = [this, note] {
        emit opened();
        if (!note.isEmpty())
            m_banner.say(Banner::Note, note);
    };
    const auto holdsIt = [levelId](const TabState& tab) { return tab.source.levelId == levelId; };
    if (const int tab = tabWhere(holdsIt); tab >= 0) {
        m_document.showTab(tab);
        showEditor();
        return;
    }
    m_library.read(
        this, [levelId](LibraryStore& store) { return store.levels().load(levelId); },
        [this, showEditor, holdsIt](const Result<StoredLevel>& stored) {
            if (!stored) {
                m_banner.say(Banner::Warning, stored.message());
                return;
            }
            // A double click asks twice.
            if (tabWhere(holdsIt) >= 0)
                return;
            inFreeTab([this, showEditor, draft = draftOf(*stored)] {
                m_document.open(draft);
                showEditor();
            });
        });
}

void DocumentController::openRead(const Level& level, const QString& path, bool isPlainLevel,
                                  const QStringList& warnings) {
    const QFileInfo file(path);
    const LevelSource source{.filePath = isPlainLevel && file.isFile() ? file.absoluteFilePath() : QString()};
    const auto showEditor = [this, warnings] {
        emit opened();
        if (!warnings.isEmpty())
            m_banner.say(Banner::Warning, warnings.join(' '));
    };
    const auto holdsIt = [&](const TabState& tab) {
        return source.filePath.isEmpty() ? tab.level == level : tab.source.filePath == source.filePath;
    };
    if (const int own = tabWhere(holdsIt); own >= 0) {
        m_document.showTab(own);
        m_document.checkFile();
        showEditor();
        return;
    }
    inFreeTab([this, level, source, path, showEditor] {
        // A file that still equals the level it was saved as is that level, not one more copy. So is its code.
        if (path.isEmpty()) {
            m_document.openUnsaved({level});
            m_document.linkToLibrary([level](LibraryStore& store) { return ownLevelLike(store, level); });
        } else {
            m_document.open({level, source});
            if (const QString levelId = m_settings.value(linkKey(source.filePath)).toString(); !levelId.isEmpty())
                m_document.linkToLibrary([levelId](LibraryStore& /*store*/) { return levelId; });
        }
        showEditor();
    });
}

void DocumentController::storeValidation() {
    const LiveSolver& solver = m_editor.solver();
    if (!m_document.state().isInLibrary || !solver.isCurrent() || solver.analysis().progress == LevelAnalysis::Deciding)
        return;
    // If this fails, the library works the standing out itself when it is needed.
    m_library.write([level = m_document.level(), validation = solver.analysis().validation](LibraryStore& store) {
        const QString hash = revisionHash(level);
        const Validity known = store.revisions().find(hash).valueOr({}).validity;
        const bool isBetter = known == Validity::Unknown || (known == Validity::Draft && validation.isValid());
        return isBetter ? store.revisions().setValidation(hash, validation) : Status();
    });
}

} // namespace lc
