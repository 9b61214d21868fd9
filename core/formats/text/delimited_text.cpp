#include "core/formats/text/delimited_text.h"

#include "core/formats/parsing/scanner.h"

namespace lc::formats {
namespace {

/// Excel's limit on a cell. It keeps a lone quote from being searched to the end of the text again and again.
constexpr qsizetype longestCell = 32'767;

/// The closing quote of the cell that opens at the start of the text, or -1.
qsizetype closingQuoteOf(QStringView text) {
    text = text.left(longestCell);
    qsizetype at = text.indexOf(u'"', 1);
    while (at >= 0 && text.sliced(at).startsWith(u"\"\""))
        at = text.indexOf(u'"', at + 2);
    return at;
}

/// Takes one cell off the text, up to its separator or line end.
QStringView takeCell(QStringView& rest, QChar separator) {
    const auto isEnd = [&](QChar c) { return c == separator || c == '\n' || c == '\r'; };
    const QChar* begin =
        std::find_if(rest.begin(), rest.end(), [&](QChar c) { return isEnd(c) || !isBlank(c.unicode()); });
    const QStringView ahead(begin, rest.end());
    const qsizetype close = ahead.startsWith(u'"') ? closingQuoteOf(ahead) : -1;
    const QChar* end = std::find_if(begin + close + 1, rest.end(), isEnd);
    rest = QStringView(end, rest.end());

    QStringView cell = withoutBlankEnds({begin, end});
    // Spreadsheets take “=”, “+” and “@” for formulas, so people write ="@" or '@.
    if (cell.size() > 3 && cell.startsWith(u"=\"") && cell.endsWith(u'"'))
        cell = cell.sliced(1);
    if (cell.size() > 1 && (cell.front() == '"' || cell.front() == '\'') && cell.back() == cell.front())
        cell = withoutBlankEnds(cell.sliced(1).chopped(1));
    return cell.size() == 2 && (cell.front() == '\'' || cell == u"\"\"") ? cell.last(1) : cell;
}

} // namespace

CsvTable parseSheet(QStringView text, QChar separator, int mostCells) {
    CsvTable sheet;
    bool followsGap = false;
    bool followsBlankLine = false;
    while (!text.isEmpty() && sheet.isComplete) {
        SheetRow row{.number = sheet.rowCount, .followsGap = followsGap, .followsBlankLine = followsBlankLine};
        int columns = 0;
        do {
            text = text.sliced(columns > 0 ? 1 : 0);
            if (const QStringView cell = takeCell(text, separator); !cell.isEmpty()) {
                row.cells.append({columns, cell});
                sheet.isComplete = --mostCells >= 0;
            }
            ++columns;
        } while (text.startsWith(separator) && sheet.isComplete);
        text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);

        followsGap = row.cells.isEmpty();
        followsBlankLine = followsGap && (followsBlankLine || columns == 1);
        sheet.rowCount += followsGap && columns == 1 ? 0 : 1;
        sheet.columnCount = std::max(sheet.columnCount, columns);
        if (!followsGap)
            sheet.rows.append(row);
    }
    return sheet;
}

} // namespace lc::formats
