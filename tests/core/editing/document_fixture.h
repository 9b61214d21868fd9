#pragma once

#include "core/editing/document.h"
#include "core/files/saving.h"
#include "core/formats/writing.h"
#include "core/library/library.h"
#include "tests/support/backend.h"
#include "tests/support/drawn_level.h"
#include "tests/support/stocked_library.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace lc::test {

/// A document on a real library, with a folder for level files beside it.
class DocumentFixture {
public:
    static constexpr int timeoutMs = 60'000;

    DocumentFixture() {
        QDir().mkpath(filesFolder());
        library.open(folder(), &library, [](const Status& opened) { must(opened); });
        restart();
    }

    static Level sample() { return drawnLevel({"P.....", "......", "......", "......", ".....E"}); }
    static Level withWall(Level level, QPoint cell) {
        level.grid.set(cell, 1);
        return level;
    }
    static std::optional<Level> levelIn(const QString& path) {
        const FileVersion version = readFileVersion(path);
        return version.level ? std::optional(*version.level) : std::nullopt;
    }

    QString folder() const { return m_folder.path(); }
    QString draftsFolder() const { return m_folder.filePath("autosave"); }
    QStringList drafts() const { return QDir(draftsFolder()).entryList({"*.draft"}); }
    QString filesFolder() const { return m_folder.filePath("уровни ü"); }
    QString path(const QString& name = "a.json") const { return filesFolder() + '/' + name; }

    /// With no word to the document before it.
    void restart() {
        document.reset();
        document = std::make_unique<Document>(library, draftsFolder());
        settle();
    }
    void settle() const {
        waitUntil([this] { return !document->isBusy() && !library.isBusy(); });
    }
    void openFile(const Level& level = sample()) const {
        must(saveBytes(path(), levelJson(level)));
        document->open({level, {.filePath = path()}});
    }
    void paint(QPoint cell) const { document->model().place("Wall", {{cell, 1}}); }
    SaveResult save(const SaveOptions& options = {}) const {
        SaveResult result;
        document->save(options, [&](const SaveResult& answer) { result = answer; });
        settle();
        return result;
    }
    Status keepForNextStart() const {
        Status kept;
        document->keepForNextStart([&](const Status& answer) { kept = answer; });
        settle();
        return kept;
    }
    /// As another running copy would find them.
    QList<RecoveryFile> recoveryFiles() const {
        std::optional<QList<RecoveryFile>> found;
        Autosave other(draftsFolder());
        other.findRecoveryFiles([&](const QList<RecoveryFile>& files) { found = files; });
        waitUntil([&] { return found.has_value(); });
        return found.value_or(QList<RecoveryFile>());
    }
    template <typename Work>
    auto change(Work work) {
        std::optional<std::invoke_result_t<Work, LibraryStore&>> value;
        library.write(&library, work, [&](const auto& answer) { value = answer; });
        settle();
        return value.value();
    }
    /// Read through a connection of its own.
    std::optional<Level> levelInLibrary() const {
        LibraryStore store;
        must(store.open(folder()));
        const Result<StoredLevel> stored = store.levels().load(document->source().levelId);
        return stored && !stored->entry.isDeleted ? std::optional(stored->level) : std::nullopt;
    }

private:
    static void waitUntil(const std::function<bool()>& isDone) {
        const QDeadlineTimer deadline(timeoutMs);
        while (!isDone()) {
            if (deadline.hasExpired())
                qFatal("The document does not answer");
            QThread::usleep(200);
            QCoreApplication::processEvents();
        }
    }

    QTemporaryDir m_folder;

public:
    Library library;
    std::unique_ptr<Document> document;
};

} // namespace lc::test
