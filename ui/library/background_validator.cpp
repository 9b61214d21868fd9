#include "ui/library/background_validator.h"

#include "core/formats/strict_reading.h"
#include "core/games/games.h"

#include <QtConcurrentRun>

namespace lc {
namespace {

constexpr int surveyBatchCells = 20'000;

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
        std::ignore = m_library.revisions().setValidations(m_work.result());
    });
}

BackgroundValidator::~BackgroundValidator() {
    m_cancellation.cancel();
    m_work.waitForFinished();
}

void BackgroundValidator::look(const QList<LevelEntry>& entries) {
    if (m_isBusy)
        return;
    QHash<QString, QByteArray> boards;
    int cells = 0;
    for (const LevelEntry& entry : entries) {
        if (entry.standing != Standing::Unknown || entry.isDeleted || m_tried.contains(entry.revision))
            continue;
        const Result<QByteArray> board = m_library.revisions().boardJson(entry.revision);
        if (!board || cells >= surveyBatchCells)
            break;
        m_tried.insert(entry.revision);
        boards.insert(entry.revision, *board);
        cells += entry.size.width() * entry.size.height();
    }
    m_isBusy = !boards.isEmpty();
    if (m_isBusy)
        m_work.setFuture(QtConcurrent::run(validateBoards, boards, m_cancellation));
}

} // namespace lc
