#include "core/games/puzzle/formats/xsb.h"

#include "core/formats/parsing/messages.h"
#include "core/games/puzzle/formats/board_notes.h"
#include "core/games/puzzle/formats/lurd.h"
#include "core/games/puzzle/formats/sokoban_board.h"

#include <QRegularExpression>

namespace lc::puzzle {

using namespace formats;

namespace {

bool holdsSokobanBoard(QStringView text, const TileMeanings& meanings) {
    bool hasCrate = false;
    for (const QChar crate : QStringView(u"$*bB")) {
        // Whoever has said what a crate's character stands for has drawn a plan.
        if (meanings.contains(crate) && text.contains(crate))
            return false;
        hasCrate = hasCrate || text.contains(crate);
    }
    if (!hasCrate || !text.contains(u'#'))
        return false;
    SokobanLines lines = sokobanLinesOf(text);
    const QList<LineRange> boards = findBoards(lines);
    SokobanBoardReader reader;
    return std::any_of(boards.begin(), boards.end(), [&](LineRange board) {
        const QList<QStringView> rows = rowsIn(lines, board);
        return isMeantAsSokoban(rows) || reader.isWholeBoard(rows);
    });
}

/// A tab that indents all the rows shifts no cell, however wide it is.
bool dependsOnTabWidth(const QList<QStringView>& rows) {
    const bool isIndented =
        std::all_of(rows.begin(), rows.end(), [](QStringView row) { return row.startsWith(u'\t'); });
    return std::any_of(rows.begin(), rows.end(),
                       [&](QStringView row) { return row.sliced(isIndented ? 1 : 0).contains(u'\t'); });
}

Result<ReadContents> readXsb(QStringView text) {
    SokobanLines lines = sokobanLinesOf(text);
    if (lines.size() > maxSokobanLines)
        return Error{FormatStrings::tr("The input is over the limit of %1 lines.").arg(maxSokobanLines)};
    const QList<LineRange> boards = findBoards(lines);
    if (boards.size() > maxSokobanBoards)
        return tooManyBoards();
    const FoundNotes notes = notesOfBoards(lines, boards);
    QList<SokobanEntry> entries;
    for (qsizetype index = 0; index < boards.size(); ++index)
        entries.append({rowsIn(lines, boards[index]), notes.boards[index]});
    Result<ReadContents> reading = readSokobanCollection(Format::Xsb, notes.collection, entries, sharedIndent(lines));
    const auto tabbed = std::find_if(entries.cbegin(), entries.cend(),
                                     [](const SokobanEntry& entry) { return dependsOnTabWidth(entry.lines); });
    if (reading && tabbed != entries.cend()) {
        reading->warnings.append(
            aboutLevel(tabbed - entries.cbegin(), entries.size(),
                       FormatStrings::tr("The board has tabs, which were read as floor up to every eighth column.")));
    }
    return reading;
}

QStringList xsbLinesOf(const WrittenBoard& board) {
    QStringList lines = board.rows;
    const SokobanNotes& notes = board.notes;
    if (!notes.title.isEmpty())
        lines.append("Title: " + notes.title);
    if (!notes.author.isEmpty())
        lines.append("Author: " + notes.author);
    if (!notes.copyright.isEmpty())
        lines.append("Copyright: " + notes.copyright);
    if (notes.comment.isEmpty())
        return lines;
    lines.append("Comment:");
    for (const QString& line : notes.comment)
        lines.append(isCommentBlockMark(line) ? "; " + line : line);
    return lines << "Comment-End:";
}

class XsbFormat final : public TextFormat {
public:
    Format format() const override { return Format::Xsb; }

    bool isIn(QStringView text, const TileMeanings& meanings) const override {
        return holdsSokobanBoard(text, meanings);
    }

    bool isWholeOf(QStringView text) const override {
        static const QRegularExpression key(R"([#-]\r?\n(?:Title|Author|Copyright|Comment):)");
        return key.match(text).hasMatch();
    }

    bool readsQuotedLines() const override { return true; }

    Result<ReadContents> read(QStringView text, const TileMeanings& /*meanings*/) const override {
        return readXsb(text);
    }

    Result<QByteArray> write(const QString& packName, const QList<Level>& levels) const override {
        const Result<QList<WrittenBoard>> boards = writtenBoards(levels);
        if (!boards)
            return boards.error();
        QStringList paragraphs;
        if (const QString name = packName.simplified(); !name.isEmpty())
            paragraphs.append("Collection: " + name);
        for (const WrittenBoard& board : *boards)
            paragraphs.append(xsbLinesOf(board).join('\n'));
        return paragraphs.join("\n\n").remove(QChar::Null).append('\n').toUtf8();
    }

    QString lostInWriting(const Level& level) const override { return lostInSokoban(level, true); }
    const SolutionFormat* solutionFormat() const override { return &lurdFormat(); }
};

} // namespace

const TextFormat& xsbFormat() {
    static const XsbFormat format;
    return format;
}

} // namespace lc::puzzle
