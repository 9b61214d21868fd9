#include "core/games/puzzle/formats/lurd.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/scanner.h"
#include "core/games/puzzle/formats/run_lengths.h"
#include "core/games/puzzle/formats/sokoban_lines.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"

namespace lc::puzzle {

using namespace formats;

namespace {

/// Any text may have a line that the four letters spell, so a solution has few other lines, or is long.
bool holdsMoves(QStringView text) {
    constexpr qsizetype mostOtherLines = 2;
    constexpr qsizetype longerThanWords = 12;
    qsizetype others = 0;
    qsizetype longest = 0;
    for (const SokobanLine& line : sokobanLinesOf(text)) {
        if (line.isRemark)
            continue;
        if (line.kind == SokobanLine::Moves)
            longest =
                std::max<qsizetype>(longest, std::ranges::count_if(line.text, [](QChar c) { return c.isLetter(); }));
        others += line.kind == SokobanLine::Text && !line.isOutsideFences ? 1 : 0;
    }
    return longest >= (others > mostOtherLines ? longerThanWords : 1);
}

/// The ticks of what was read count from 0.
Replay startedAfterPreview(Replay replay, const Level& level) {
    const int firstTick = level.mode == replay.mode ? boardOf(level)->firstInputTick() : 0;
    for (Input& input : replay.inputs)
        input.tick += firstTick;
    replay.rules = level.rules;
    return replay;
}

Replay replayOfLetters(const QString& letters) {
    Replay replay{.mode = game().id};
    for (const QChar letter : letters)
        replay.inputs.append({static_cast<int>(replay.inputs.size()), letter.toUpper()});
    return replay;
}

Result<ReadContents> readLurd(QStringView text) {
    const SokobanLines lines = sokobanLinesOf(text);
    if (lines.size() > maxSokobanLines)
        return Error{FormatStrings::tr("The input is over the limit of %1 lines.").arg(maxSokobanLines)};
    ReadContents reading{.fitReplay = startedAfterPreview};
    QString moves;
    bool isOver = false;
    for (const SokobanLine& line : lines) {
        if (line.isRemark)
            continue;
        if (line.kind != SokobanLine::Moves) {
            isOver = isOver || (line.kind != SokobanLine::Blank && !moves.isEmpty());
            continue;
        }
        if (isOver) {
            reading.warnings.append(FormatStrings::tr("There is more than one solution. Only the first was read."));
            break;
        }
        for (const QChar& character : line.text) {
            if (!isMovesCharacter(character)) {
                return atCharacter(text, &character - text.data(),
                                   FormatStrings::tr("“%1” is not a move. A solution has the letters l, u, r and d.")
                                       .arg(excerpt(QStringView(&character, character.isHighSurrogate() ? 2 : 1))));
            }
            if (character != '*' && !isBlank(character.unicode()))
                moves.append(character);
        }
    }
    const Result<qsizetype> length = expandedLength(moves, lastPossibleTick);
    if (!length)
        return length.error();
    if (*length > lastPossibleTick)
        return Error{FormatStrings::tr("The solution is over the limit of %1 moves.").arg(lastPossibleTick)};
    reading.replay = replayOfLetters(expandRunLengths(moves));
    return reading;
}

/// What a run did, whenever it did it.
struct PlayedMoves {
    QString letters;
    /// The hero's, after each move.
    std::vector<int> cells;
    Outcome outcome = Outcome::Playing;

    bool operator==(const PlayedMoves&) const = default;
};

/// The replay is legal.
PlayedMoves movesPlayed(const std::shared_ptr<const Board>& board, const Replay& replay) {
    const ReplayCursor<Run> cursor = cursorOf(board, replay);
    PlayedMoves played;
    Run run(board);
    while (!run.isOver() && run.tick() < cursor.lastTick()) {
        const Run::Action move = cursor.actionAt(run.tick() + 1);
        Events events;
        run.advance(move, &events);
        if (move) {
            const QChar letter(move->letter());
            played.letters.append(happened(events, Event::CratePushed) ? letter : letter.toLower());
            played.cells.push_back(run.heroCell());
        }
    }
    played.outcome = run.outcome();
    return played;
}

Result<QString> lurdOf(const Level& level, const Replay& replay) {
    if (const Result<RunResult> result = game().rules->play(level, replay); !result)
        return result.error();
    const std::shared_ptr<const Board> board = boardOf(level);
    const PlayedMoves played = movesPlayed(board, replay);
    if (played.letters.isEmpty())
        return Error{FormatStrings::tr("This run has no moves.")};
    if (played.letters.contains('v'))
        return Error{FormatStrings::tr("This run jumps through a vent, and LURD has no letter for that.")};
    if (movesPlayed(board, startedAfterPreview(replayOfLetters(played.letters), level)) != played)
        return Error{FormatStrings::tr("This run needs a wait, and LURD has no letter for that.")};
    return played.letters;
}

class LurdFormat final : public SolutionFormat {
public:
    QString id() const override { return "lurd"; }
    bool isIn(QStringView text) const override { return holdsMoves(text); }
    Result<ReadContents> read(QStringView text) const override { return readLurd(text); }
    Result<QString> write(const Level& level, const Replay& replay) const override { return lurdOf(level, replay); }
};

} // namespace

const SolutionFormat& lurdFormat() {
    static const LurdFormat format;
    return format;
}

} // namespace lc::puzzle
