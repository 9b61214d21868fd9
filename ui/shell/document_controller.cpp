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
    rememberSource(m_document.source());
    const Level level = m_document.level();
    m_library.read(
        this, [level](LibraryStore& store) { return store.revisions().find(revisionHash(level)).valueOr({}).proof; },
        [this, level](const std::optional<Replay>& proof) {
            if (proof && m_document.level() == level)
                m_editor.solver().setProof(*proof);
        });
}

void DocumentController::rememberSource(const LevelSource& source) {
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
    }
}

void DocumentController::resume() {
    const QString levelId = m_settings.value(lastLevelKey).toString();
    if (levelId.isEmpty()) {
        openStarter();
        return;
    }
    m_library.read(
        this, [levelId](LibraryStore& store) { return store.levels().load(levelId); },
        [this](const Result<StoredLevel>& last) {
            if (m_hasOpened || m_document.model().undoStack().count() > 0 || m_document.isSaving())
                return;
            if (last && !last->entry.isDeleted)
                m_document.open(draftOf(*last));
            else
                openStarter();
        });
}

void DocumentController::recover() {
    m_document.findRecoveryFiles(std::bind_front(&DocumentController::takeRecoveryFiles, this));
}

void DocumentController::takeRecoveryFiles(const QList<RecoveryFile>& files) {
    for (const RecoveryFile& file : files) {
        if (!file.draft) {
            m_recoveryTone = Banner::Bad;
            addRecoveryNote(tr("An autosave could not be read, and is kept as “%1”. %2")
                                .arg(QDir::toNativeSeparators(file.path), file.draft.message()));
        } else if (m_document.isModified()) {
            moveToLibrary(file);
        } else {
            m_document.recover(file);
            emit recovered();
            addRecoveryNote(tr("Your unsaved work on “%1” is back.").arg(captions::levelName(m_document.level().name)));
        }
    }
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
        m_saving.whenSafe([this, level = dialog->level()] {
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
    if (levelId == m_document.source().levelId) {
        showEditor();
        return;
    }
    m_library.read(
        this, [levelId](LibraryStore& store) { return store.levels().load(levelId); },
        [this, showEditor](const Result<StoredLevel>& stored) {
            if (!stored) {
                m_banner.say(Banner::Warning, stored.message());
                return;
            }
            m_saving.whenSafe([this, showEditor, draft = draftOf(*stored)] {
                m_document.open(draft);
                showEditor();
            });
        });
}

void DocumentController::openRead(const Level& level, const QString& path, bool isPlainLevel,
                                  const QStringList& warnings) {
    const QFileInfo file(path);
    const LevelSource source{.filePath = isPlainLevel && file.isFile() ? file.absoluteFilePath() : QString()};
    m_saving.whenSafe([this, level, source, path, warnings] {
        // The open file may have been saved since it was read, in answer to the question about its changes.
        const bool isOpenAlready = source.filePath == m_document.source().filePath && m_document.state().isInFile;
        // A file that still equals the level it was saved as is that level, not one more copy. So is its code.
        if (path.isEmpty()) {
            m_document.openUnsaved({level});
            m_document.linkToLibrary([level](LibraryStore& store) { return ownLevelLike(store, level); });
        } else if (isOpenAlready) {
            m_document.checkFile();
        } else {
            m_document.open({level, source});
            if (const QString levelId = m_settings.value(linkKey(source.filePath)).toString(); !levelId.isEmpty())
                m_document.linkToLibrary([levelId](LibraryStore& /*store*/) { return levelId; });
        }
        emit opened();
        if (!warnings.isEmpty())
            m_banner.say(Banner::Warning, warnings.join(' '));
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
