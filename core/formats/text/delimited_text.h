#pragma once

#include <QList>
#include <QStringView>

/// CSV, and its kin with tabs or semicolons.
namespace lc::formats {

struct CsvCell {
    int column = 0;
    /// Without its quotes and the space around it. A quote inside it is still doubled.
    QStringView text;
};

struct SheetRow {
    /// From 0. A line with nothing on it, not even a separator, is not counted.
    int number = 0;
    /// There is an empty row or line above it.
    bool followsGap = false;
    /// The gap has a line with nothing on it.
    bool followsBlankLine = false;
    /// Only those that hold something; at least one.
    QList<CsvCell> cells;
};

struct CsvTable {
    QList<SheetRow> rows;
    /// With the empty ones.
    int rowCount = 0;
    int columnCount = 0;
    /// False if reading stopped at the most cells.
    bool isComplete = true;
};

/// The views lie inside `text`.
CsvTable parseSheet(QStringView text, QChar separator, int mostCells);

} // namespace lc::formats
