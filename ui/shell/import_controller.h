#pragma once

#include "core/formats/reading.h"
#include "ui/play/play_page.h"

class QMimeData;
class QTimer;

namespace lc {

class Banner;
class DocumentController;
class FileChooser;

/// Gets files and pasted text in, on another thread, and sends each where it belongs: a level to the editor, several
/// to the library, a replay to its viewer. It asks about unknown characters. What cannot be read changes nothing.
class ImportController : public QObject {
    Q_OBJECT

public:
    ImportController(Library& library, DocumentController& documentController, FileChooser& files, Banner& banner,
                     QObject* parent);

    static bool canTake(const QMimeData& data);

    /// Is offered each pasted text and argument first, and says whether it was an invitation to a race.
    void setInvitationTaker(const std::function<bool(const QString&)>& take) { m_takesInvitation = take; }

    /// A file:// address, a link or an invitation may stand in for a path.
    void open(const QStringList& paths);
    void play(const QString& path);
    /// Into the library, without the editor.
    void import(const QStringList& paths);
    /// From the clipboard or a drop.
    void take(const QMimeData& data);

    /// Opens what macOS hands to the application as an event.
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void playRequested(const lc::Playlist& playlist);
    /// The contents have a replay. Without a level, it is for the one that is open.
    void watchRequested(const lc::ReadContents& contents, const QString& source);
    /// The text is meant as a levelcrafter:// link.
    void linkGiven(const QString& text);
    void imported(const QString& firstLevelId);

private:
    /// A file, or pasted text if `path` is empty.
    struct InputSource {
        QString path;
        QString text;

        QString name() const;
    };
    struct ReadInput {
        InputSource source;
        Result<ReadContents> reading;
    };
    struct ImportOutcome {
        QStringList ids;
        QStringList failures;
    };
    using Handler = void (ImportController::*)(const QList<ReadInput>&);

    void readFiles(const QStringList& paths, Handler handler);
    void read(const QList<InputSource>& sources, const TileMeanings& meanings, Handler handler);
    /// Reads again once the person has said what the unknown characters stand for. Without any, goes on at once.
    void resolveCharacters(const QList<ReadInput>& inputs, const TileMeanings& meanings, Handler handler);
    void openInputs(const QList<ReadInput>& inputs);
    /// Plays a board such as a maze. Its own file goes to the editor, as the level that it opens as.
    void openBoard(const ReadContents& reading, const QString& path);
    void playInputs(const QList<ReadInput>& inputs);
    void addToLibrary(const QList<ReadInput>& inputs);
    /// Counts up in the banner until the timer is deleted.
    QTimer* showProgress(const std::shared_ptr<std::atomic<qsizetype>>& added, qsizetype total);
    void reportImport(const ImportOutcome& outcome, const QStringList& warnings, const QString& packName,
                      const PackDetails& details);

    Library& m_library;
    DocumentController& m_documentController;
    FileChooser& m_files;
    Banner& m_banner;
    std::function<bool(const QString&)> m_takesInvitation = [](const QString& /*text*/) { return false; };
};

} // namespace lc
