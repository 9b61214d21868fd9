#include "ui/shell/import_controller.h"

#include "core/formats/json/board_levels.h"
#include "core/games/games.h"
#include "core/online/config/server_config.h"
#include "ui/shell/document_controller.h"
#include "ui/shell/progress_task.h"
#include "ui/shell/tile_meaning_dialog.h"
#include "ui/widgets/file_chooser.h"

#include <QFileInfo>
#include <QFileOpenEvent>
#include <QMimeData>
#include <QUrl>

namespace lc {
namespace {

constexpr int mostNotes = 4;

QStringList localFilesOf(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

/// Any other text that holds an address, such as a level or a web link, must not make the program call it.
bool isSocketAddress(const QString& text) {
    const QStringView start = QStringView(text).trimmed();
    return start.startsWith(u"ws://", Qt::CaseInsensitive) || start.startsWith(u"wss://", Qt::CaseInsensitive);
}

/// What "Open in LevelCrafter" on a player's site leads to, for a level that is on no server.
bool isCodeLink(const QString& text) {
    return QStringView(text).trimmed().startsWith(u"levelcrafter://code/", Qt::CaseInsensitive);
}

bool isPack(const ReadContents& reading) {
    return reading.format == Format::Pack || reading.levels.size() > 1;
}

/// An error if nothing of the input could be read.
Status usability(const Result<ReadContents>& reading) {
    if (reading && reading->levels.isEmpty() && !reading->unread.isEmpty())
        return Error{reading->unread.first()};
    return reading.status();
}

QStringList notesOn(const ReadContents& reading) {
    QStringList notes;
    for (const QString& fault : reading.unread)
        notes.append(ImportController::tr("%1 That level was left out.").arg(fault));
    return notes + reading.warnings;
}

/// As many as a banner has room for.
QStringList fewOf(const QStringList& notes) {
    if (notes.size() <= mostNotes)
        return notes;
    return notes.first(mostNotes - 1) << ImportController::tr("And %n more.", nullptr,
                                                              static_cast<int>(notes.size()) - mostNotes + 1);
}

} // namespace

ImportController::ImportController(Library& library, DocumentController& documentController, FileChooser& files,
                                   Banner& banner, QObject* parent)
    : QObject(parent), m_library(library), m_documentController(documentController), m_files(files), m_banner(banner) {}

QString ImportController::InputSource::name() const {
    return path.isEmpty() ? tr("Pasted text") : QFileInfo(path).fileName();
}

bool ImportController::canTake(const QMimeData& data) {
    return data.hasText() || !localFilesOf(data).isEmpty();
}

void ImportController::open(const QStringList& paths) {
    if (paths.size() == 1 && isSocketAddress(paths.first()) && m_takesInvitation(paths.first()))
        return;
    if (paths.size() == 1 && isCodeLink(paths.first()))
        read({{.text = QUrl::fromPercentEncoding(paths.first().toUtf8())}}, {}, &ImportController::openInputs);
    else if (paths.size() == 1 && online::LevelUrl::isLink(paths.first()))
        emit linkGiven(paths.first());
    else
        readFiles(paths, &ImportController::openInputs);
}

bool ImportController::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    open({static_cast<QFileOpenEvent*>(event)->url().toString(QUrl::FullyEncoded)});
    return true;
}

void ImportController::play(const QString& path) {
    readFiles({path}, &ImportController::playInputs);
}

void ImportController::import(const QStringList& paths) {
    readFiles(paths, &ImportController::addToLibrary);
}

void ImportController::take(const QMimeData& data) {
    if (const QStringList paths = localFilesOf(data); !paths.isEmpty()) {
        open(paths);
    } else if (isSocketAddress(data.text()) && m_takesInvitation(data.text())) {
        return;
    } else if (online::LevelUrl::isLink(data.text()) && !isCodeLink(data.text())) {
        emit linkGiven(data.text());
    } else if (data.text().trimmed().isEmpty()) {
        m_banner.say(
            Banner::Note,
            tr("There is nothing to paste. Copy a share code, a level’s JSON or cells of a spreadsheet first."));
    } else {
        read({{.text = data.text()}}, {}, &ImportController::openInputs);
    }
}

void ImportController::readFiles(const QStringList& paths, Handler handler) {
    QList<InputSource> sources;
    for (const QString& given : paths)
        sources.append({.path = given.startsWith("file://") ? QUrl(given).toLocalFile() : given});
    read(sources, {}, handler);
}

void ImportController::read(const QList<InputSource>& sources, const TileMeanings& meanings, Handler handler) {
    ProgressTask::start(
        this, m_banner, tr("Reading…"),
        [sources, meanings](const Cancellation& stop) {
            const ReadOptions options{.meanings = meanings, .allowsUnread = true};
            QList<ReadInput> inputs;
            for (const InputSource& source : sources) {
                if (!stop.isCancelled())
                    inputs.append({source, source.path.isEmpty() ? readText(source.text, options)
                                                                 : readFile(source.path, options)});
            }
            return inputs;
        },
        [this, meanings, handler](const QList<ReadInput>& inputs) { resolveCharacters(inputs, meanings, handler); });
}

void ImportController::resolveCharacters(const QList<ReadInput>& inputs, const TileMeanings& meanings,
                                         Handler handler) {
    QList<InputSource> sources;
    QList<UnknownCharacter> characters;
    bool hasOtherLevels = false;
    for (const ReadInput& input : inputs) {
        const ReadContents reading = input.reading.valueOr({});
        sources.append(input.source);
        hasOtherLevels = hasOtherLevels || !reading.levels.isEmpty();
        for (UnknownCharacter unknown : reading.unknownCharacters) {
            const auto same = std::find_if(characters.begin(), characters.end(), [&](const UnknownCharacter& one) {
                return one.character == unknown.character;
            });
            unknown.place = tr("%1: %2").arg(input.source.name(), unknown.place);
            if (same == characters.end())
                characters.append(unknown);
            else
                same->count += unknown.count;
        }
    }
    if (characters.isEmpty()) {
        (this->*handler)(inputs);
        return;
    }
    auto* dialog = new TileMeaningDialog(characters, hasOtherLevels, m_banner.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &TileMeaningDialog::answered, this, [this, sources, meanings, handler](TileMeanings all) {
        all.insert(meanings);
        read(sources, all, handler);
    });
    connect(dialog, &TileMeaningDialog::leftOut, this, [this, inputs, handler] { (this->*handler)(inputs); });
    dialog->open();
}

void ImportController::openInputs(const QList<ReadInput>& inputs) {
    if (inputs.size() > 1) {
        addToLibrary(inputs);
        return;
    }
    const auto& [source, reading] = inputs.first();
    if (const Status usable = usability(reading); !usable) {
        m_banner.say(Banner::Warning, tr("%1: %2").arg(source.name(), usable.message()));
        return;
    }
    if (!source.path.isEmpty())
        m_files.noteRecent(source.path);
    if (reading->replay)
        emit watchRequested(*reading, source.name());
    else if (isPack(*reading))
        addToLibrary(inputs);
    else if (reading->boards.contains(0))
        openBoard(*reading, source.path);
    else
        m_documentController.openRead(reading->levels.first(), source.path, reading->isPlainLevel,
                                      fewOf(reading->warnings));
}

void ImportController::openBoard(const ReadContents& reading, const QString& path) {
    const Playlist playlist{.levels = {{{}, formats::levelsWithBoards(reading.pack()).first()}}};
    if (!formats::isBoardFile(reading)) {
        emit playRequested(playlist);
        return;
    }
    m_documentController.openRead(reading.levels.first(), path, false, {});
    const QString title = findGame(reading.boards.first()["mode"].toString())->title();
    m_banner.say(Banner::Note, tr("This file is from “%1”. The editor shows it drawn with tiles.").arg(title));
    m_banner.offer(tr("Play the Original"), [this, playlist] { emit playRequested(playlist); });
}

void ImportController::playInputs(const QList<ReadInput>& inputs) {
    const Result<ReadContents>& reading = inputs.first().reading;
    if (!usability(reading) || reading->replay) {
        openInputs(inputs);
        return;
    }
    Playlist playlist{.packName = reading->packName, .details = reading->packDetails};
    for (const Level& level : formats::levelsToOpen(*reading))
        playlist.levels.append({{}, level});
    emit playRequested(playlist);
    if (const QStringList notes = notesOn(*reading); !notes.isEmpty() && m_banner.text().isEmpty())
        m_banner.say(Banner::Warning, fewOf(notes).join(' '));
}

void ImportController::addToLibrary(const QList<ReadInput>& inputs) {
    struct Batch {
        QString name;
        Result<QList<Level>> levels;
        QString packName;
        PackDetails details;
    };
    QList<Batch> batches;
    QStringList warnings;
    qsizetype total = 0;
    for (const auto& [source, result] : inputs) {
        const ReadContents reading = result.valueOr({});
        const Status usable = result && reading.levelCount() == 0 ? Error{tr("It holds no level.")} : usability(result);
        const QString ownName = source.path.isEmpty() ? tr("Pasted levels") : QFileInfo(source.path).completeBaseName();
        batches.append({source.name(), usable ? Result(formats::levelsToOpen(reading)) : usable.error(),
                        !isPack(reading)             ? QString()
                        : reading.packName.isEmpty() ? ownName
                                                     : reading.packName,
                        reading.packDetails});
        total += reading.levels.size();
        for (const QString& note : usable ? notesOn(reading) : QStringList())
            warnings.append(tr("%1: %2").arg(source.name(), note));
    }
    const auto added = std::make_shared<std::atomic<qsizetype>>(0);
    QTimer* progress = showProgress(added, total);
    m_library.write(
        this,
        [batches, added](LibraryStore& store) {
            ImportOutcome outcome;
            for (const Batch& batch : batches) {
                const auto count = [&](qsizetype more) { *added = outcome.ids.size() + more; };
                const Result<QStringList> ids =
                    batch.levels ? store.levels().import({batch.packName, *batch.levels, batch.details}, count)
                                 : batch.levels.error();
                if (ids)
                    outcome.ids.append(*ids);
                else
                    outcome.failures.append(tr("%1: %2").arg(batch.name, ids.message()));
            }
            return outcome;
        },
        [this, progress, warnings, packName = batches.size() == 1 ? batches.first().packName : QString(),
         details = batches.size() == 1 ? batches.first().details : PackDetails()](const ImportOutcome& outcome) {
            delete progress;
            reportImport(outcome, warnings, packName, details);
        });
}

QTimer* ImportController::showProgress(const std::shared_ptr<std::atomic<qsizetype>>& added, qsizetype total) {
    constexpr int msBetweenCounts = 150;
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, added, total] {
        // While nothing is added, the library may be locked, and has its own notice.
        if (total > 1 && *added > 0)
            m_banner.say(Banner::Note, tr("Adding levels to your library: %L1 of %L2…").arg(added->load()).arg(total));
    });
    timer->start(msBetweenCounts);
    return timer;
}

void ImportController::reportImport(const ImportOutcome& outcome, const QStringList& warnings, const QString& packName,
                                    const PackDetails& details) {
    QStringList notes = fewOf(outcome.failures + warnings);
    if (outcome.ids.isEmpty()) {
        m_banner.say(Banner::Warning, notes.join('\n'));
        return;
    }
    emit imported(outcome.ids.first());
    if (m_library.isInMemory())
        notes.prepend(tr("The library is only in memory, so they will be gone when you quit."));
    const QString added = tr("Added %Ln level(s) to your library.", nullptr, static_cast<int>(outcome.ids.size()));
    m_banner.say(notes.isEmpty() ? Banner::Good : Banner::Warning, (QStringList(added) + notes).join('\n'));
    m_banner.offer(tr("Play"), [this, playlist = Playlist::ofIds(outcome.ids, packName, details)] {
        emit playRequested(playlist);
    });
}

} // namespace lc
