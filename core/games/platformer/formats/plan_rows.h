#pragma once

#include "core/formats/parsing/read_result.h"

/// Telling the rows of a text plan from other lines.
namespace lc::platformer {

/// Room for the most plans of the greatest height, with their titles.
constexpr qsizetype maxPlanLines = 520'000;

struct Plan {
    /// With a shared indent dropped. They may still hold characters that stand for no tile.
    QStringList rows;
    QString title;
};

struct FoundPlans {
    QList<Plan> plans;
    /// Words between the plans that are no title, and rows that could not be taken as a plan.
    QStringList otherLines;
    bool hasTooManyLines = false;
};

/// Stops one line past the limit.
QStringList linesOf(QStringView text);
bool isBlankRow(const QString& row);
bool hasStart(const QStringList& rows);
/// Whether “.” is the empty character. Spaces around the rows are then only layout.
bool isDotted(const QStringList& rows);
bool looksLikePlan(const QStringList& rows, const TileMeanings& meanings);
/// Without the blank lines and the indent around them.
QStringList withoutMargins(QStringList rows);
/// Blank lines part plans if each part has a start. Otherwise they are rows of air.
QList<QStringList> splitAtBlankLines(const QStringList& lines, const TileMeanings& meanings);

} // namespace lc::platformer
