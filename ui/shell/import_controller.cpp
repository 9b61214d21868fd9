#include "ui/shell/import_controller.h"

#include "core/online/server.h"
#include "ui/shell/document_controller.h"
#include "ui/shell/progress_task.h"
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

bool isPack(const Reading& reading) {
    return reading.format == Format::Pack || reading.levels.size() > 1;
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

QString ImportController::Arrival::name() const {
    return path.isEmpty() ? tr("Pasted text") : QFileInfo(path).fileName();
}

bool ImportController::canTake(const QMimeData& data) {
    return data.hasText() || !localFilesOf(data).isEmpty();
}

void ImportController::open(const QStringList& paths) {
    if (paths.size() == 1 && isSocketAddress(paths.first()) && m_takesInvitation(paths.first()))
        return;
    if (paths.size() == 1 && online::LevelLink::isLink(paths.first()))
        emit linkGiven(paths.first());
    else
        read(paths, &ImportController::route);
}

bool ImportController::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    open({static_cast<QFileOpenEvent*>(event)->url().toString(QUrl::FullyEncoded)});
    return true;
}

void ImportController::play(const QString& path) {
    read({path}, &ImportController::start);
}

void ImportController::import(const QStringList& paths) {
    read(paths, &ImportController::shelve);
}

void ImportController::take(const QMimeData& data) {
    if (const QStringList paths = localFilesOf(data); !paths.isEmpty()) {
        open(paths);
    } else if (isSocketAddress(data.text()) && m_takesInvitation(data.text())) {
        return;
    } else if (online::LevelLink::isLink(data.text())) {
        emit linkGiven(data.text());
    } else if (data.text().trimmed().isEmpty()) {
        m_banner.say(Banner::Note, tr("There is nothing to paste. Copy a share code or a level’s JSON first."));
    } else {
        ProgressTask::start(
            this, m_banner, tr("Reading…"),
            [text = data.text()](const Cancellation& /*stop*/) {
                return Arrival{{}, readBytes(text.toUtf8())};
            },
            [this](const Arrival& arrival) { route({arrival}); });
    }
}

void ImportController::read(const QStringList& paths, void (ImportController::*then)(const QList<Arrival>&)) {
    ProgressTask::start(
        this, m_banner, tr("Reading…"),
        [paths](const Cancellation& stop) {
            QList<Arrival> arrivals;
            for (const QString& given : paths) {
                const QString path = given.startsWith("file://") ? QUrl(given).toLocalFile() : given;
                if (!stop.isCancelled())
                    arrivals.append({path, readFile(path)});
            }
            return arrivals;
        },
        [this, then](const QList<Arrival>& arrivals) { (this->*then)(arrivals); });
}

bool ImportController::refuses(const Arrival& arrival) {
    if (!arrival.reading)
        m_banner.say(Banner::Warning, tr("%1: %2").arg(arrival.name(), arrival.reading.message()));
    else if (!arrival.path.isEmpty())
        m_files.noteRecent(arrival.path);
    return !arrival.reading;
}

void ImportController::route(const QList<Arrival>& arrivals) {
    if (arrivals.size() > 1) {
        shelve(arrivals);
        return;
    }
    const Arrival& arrival = arrivals.first();
    if (refuses(arrival))
        return;
    const Reading& reading = *arrival.reading;
    if (reading.replay)
        emit watchRequested(reading.levels.isEmpty() ? std::nullopt : std::optional(reading.levels.first()),
                            *reading.replay, arrival.name());
    else if (isPack(reading))
        shelve(arrivals);
    else
        m_documentController.openRead(reading.levels.first(), arrival.path, reading.isPlainLevel,
                                      fewOf(reading.warnings));
}

void ImportController::start(const QList<Arrival>& arrivals) {
    const Arrival& arrival = arrivals.first();
    if (!arrival.reading || arrival.reading->replay) {
        route(arrivals);
        return;
    }
    Playlist playlist{.packName = arrival.reading->packName};
    for (const Level& level : arrival.reading->levels)
        playlist.levels.append({{}, level});
    emit playRequested(playlist);
    if (!arrival.reading->warnings.isEmpty() && m_banner.text().isEmpty())
        m_banner.say(Banner::Warning, fewOf(arrival.reading->warnings).join(' '));
}

void ImportController::shelve(const QList<Arrival>& arrivals) {
    QStringList ids;
    QStringList failures;
    QStringList warnings;
    QString packName;
    for (const Arrival& arrival : arrivals) {
        const Reading reading = arrival.reading.valueOr({});
        const QString fallbackName =
            arrival.path.isEmpty() ? tr("Pasted levels") : QFileInfo(arrival.path).completeBaseName();
        packName = !isPack(reading) ? QString() : reading.packName.isEmpty() ? fallbackName : reading.packName;
        const Result<QStringList> added = !arrival.reading ? arrival.reading.error()
                                          : reading.levels.isEmpty()
                                              ? Error{tr("It holds no level.")}
                                              : m_library.levels().import(reading.levels, packName);
        if (!added) {
            failures.append(tr("%1: %2").arg(arrival.name(), added.message()));
            continue;
        }
        ids.append(*added);
        for (const QString& warning : reading.warnings)
            warnings.append(tr("%1: %2").arg(arrival.name(), warning));
    }
    const QStringList notes = fewOf(failures + warnings);
    if (ids.isEmpty()) {
        m_banner.say(Banner::Warning, notes.join('\n'));
        return;
    }
    emit imported(ids.first());
    const QString news = tr("Added %Ln level(s) to your library.", nullptr, static_cast<int>(ids.size()));
    m_banner.say(notes.isEmpty() ? Banner::Good : Banner::Warning, (QStringList(news) + notes).join('\n'));
    m_banner.offer(tr("Play"), [this, playlist = Playlist::ofIds(ids, arrivals.size() == 1 ? packName : QString())] {
        emit playRequested(playlist);
    });
}

} // namespace lc
