#include "ui/library/background_validator.h"

#include "core/files/worker_pool.h"
#include "core/formats/strict_reading.h"
#include "core/games/games.h"

#include <QtConcurrentRun>

namespace lc {
namespace {

constexpr int validationBatchCells = 20'000;

QHash<QString, Validation> validateBoards(const QHash<QString, QByteArray>& boards, const Cancellation& cancellation) {
    QHash<QString, Validation> answers;
    for (auto board = boards.begin(); board != boards.end() && !cancellation.isCancelled(); ++board) {
        if (const Result<Level> level = readStrictLevel(*board))
            answers.insert(board.key(),
                           validate(gameOf(*level), *level, Budget::ofSteps(validationSteps, cancellation)));
    }
    return answers;
}

} // namespace

BackgroundValidator::BackgroundValidator(Library& library, QObject* parent) : QObject(parent), m_library(library) {
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        m_isBusy = false;
        // Nobody asked for this, so a library that cannot be written is not worth a message.
        m_library.write(
            [answers = m_work.result()](LibraryStore& store) { return store.revisions().setValidations(answers); });
    });
}

BackgroundValidator::~BackgroundValidator() {
    m_cancellation.cancel();
    m_work.waitForFinished();
}

void BackgroundValidator::validateNextBatch(const QList<LevelEntry>& entries) {
    if (m_isBusy)
        return;
    QStringList batch;
    int cells = 0;
    for (const LevelEntry& entry : entries) {
        if (cells >= validationBatchCells)
            break;
        if (entry.validity != Validity::Unknown || entry.isDeleted || m_tried.contains(entry.revision))
            continue;
        batch.append(entry.revision);
        cells += entry.size.width() * entry.size.height();
    }
    m_isBusy = !batch.isEmpty();
    if (!m_isBusy)
        return;
    const auto read = [batch](LibraryStore& store) {
        QHash<QString, QByteArray> boards;
        for (const QString& revision : batch) {
            const Result<QByteArray> board = store.revisions().boardJson(revision);
            if (!board)
                break;
            boards.insert(revision, *board);
        }
        return boards;
    };
    m_library.read(this, read, [this](const QHash<QString, QByteArray>& boards) {
        m_tried.unite(QSet<QString>(boards.keyBegin(), boards.keyEnd()));
        m_isBusy = !boards.isEmpty();
        if (m_isBusy)
            m_work.setFuture(QtConcurrent::run(workerPool(), validateBoards, boards, m_cancellation));
    });
}

} // namespace lc
