#pragma once

#include <QList>
#include <QString>

/// What each line of a Sokoban text is.
namespace lc::puzzle {

/// Room for the most boards, with their notes and solutions.
constexpr qsizetype maxSokobanLines = 1'000'000;

struct SokobanLine {
    enum Kind {
        /// Also a comment that says nothing, one after “::”, and a Markdown fence.
        Blank,
        /// Has a wall, and only the characters of boards.
        Row,
        /// Only the characters of boards, but no wall. Between two rows, it may be one.
        RowWithoutWall,
        /// Shaped like a row, but with other characters. Beside a row, it is one with a fault.
        FaultyRow,
        /// Words that could be a title, bare or after “;”.
        Text,
        /// The next five hold what follows their key.
        Title,
        Author,
        Copyright,
        Collection,
        /// Also each line between “Comment:” and “Comment-End:”.
        Comment,
        /// A line with any other key, such as a date, or the heading of a solution.
        Note,
        /// Letters of a solution, perhaps with a few other characters.
        Moves,
    };

    Kind kind = Blank;
    QStringView text;
    /// The moves follow a key, so they are no word, however short.
    bool hasKey = false;
    /// It stands in a message beside the Markdown fences.
    bool isOutsideFences = false;
    /// It follows a “;” and has no key of a solution, so it is never played.
    bool isRemark = false;
};

using SokobanLines = QList<SokobanLine>;

/// Stops one line past the limit. The lines are views of the text.
SokobanLines sokobanLinesOf(QStringView text);
/// Whether the line would begin or end a block of comment.
bool isCommentBlockMark(QStringView line);
/// Whether the character can be part of a solution.
bool isMovesCharacter(QChar character);

} // namespace lc::puzzle
