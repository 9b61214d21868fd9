#pragma once

#include "core/formats/parsing/read_result.h"

/// What XSB and SLC share: boards with their words, as levels and back.
namespace lc::puzzle {

constexpr qsizetype maxSokobanBoards = 10'000;

/// What a file says of a board, or of all its boards.
struct SokobanNotes {
    QString title;
    QString author;
    QString copyright;
    QStringList comment;
    /// The first one, as it is written.
    QString solution;
};

struct SokobanEntry {
    /// As SokobanBoardReader takes them.
    QList<QStringView> lines;
    SokobanNotes notes;
};

/// A board without an author has the collection's. One with a fault is unread, and does not stop the others.
Result<ReadContents> readSokobanCollection(Format format, const SokobanNotes& collection,
                                           const QList<SokobanEntry>& entries, qsizetype indent = 0);
Error tooManyBoards();

/// A level as Sokoban's files hold it.
struct WrittenBoard {
    QStringList rows;
    SokobanNotes notes;
};

/// Refuses what could not be read again, and names the level if there are several.
Result<QList<WrittenBoard>> writtenBoards(const QList<Level>& levels);
/// What changes or is left out in writing the level, as sentences; empty if nothing.
QString lostInSokoban(const Level& level, bool keepsComment);

} // namespace lc::puzzle
