#pragma once

#include "tests/support/drawn_platformer.h"

#include <QFile>

namespace lc::test {

struct PlatformerCase {
    QString name;
    QString physics;
    QStringList rows;
    /// The character of the piece that it needs, and what stands there without it.
    QString swap;

    Level level() const { return drawnPlatformer(rows, physics); }
    Level withoutPiece() const {
        return drawnPlatformer(QStringList(rows).replaceInStrings(swap.left(1), swap.right(1)), physics);
    }
};

/// From a file in tests/data/platformer_solver. Each level has a line "name; physics…; swap", and then its rows.
inline QList<PlatformerCase> platformerCases(const QString& fileName) {
    QFile file(LC_SOURCE_DIR "/tests/data/platformer_solver/" + fileName);
    if (!file.open(QFile::ReadOnly | QFile::Text))
        qFatal("Cannot read %s", qPrintable(fileName));
    QList<PlatformerCase> cases;
    for (const QString& text : QString::fromUtf8(file.readAll()).split("\n\n")) {
        QStringList rows = text.split('\n', Qt::SkipEmptyParts);
        const QStringList head = rows.takeFirst().split("; ");
        for (const QString& physics : head[1].split(' '))
            cases.append(PlatformerCase{head[0] + ", " + physics, physics, rows, head.value(2)});
    }
    return cases;
}

} // namespace lc::test
