#pragma once

#include "core/library/database.h"
#include "tests/support/stocked_library.h"

#include <QFile>

namespace lc::test {

/// Runs SQL on a file behind the library's back, and gives the first value of the last statement.
inline QVariant rawSql(const QString& path, const QStringList& statements) {
    Database database;
    if (const Status connected = database.connect(path, {}); !connected)
        qFatal("%s", qPrintable(connected.message()));
    QVariant value;
    for (const QString& statement : statements)
        value = must(database.execute(statement)).value(0).value(0);
    return value;
}

inline void overwrite(const QString& path, qint64 offset, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(offset) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

/// Makes a library that holds a won level "Kept", closes it, and gives its file.
inline QString closedLibrary(const QString& folder) {
    LibraryStore library;
    if (!library.open(folder))
        qFatal("Cannot make a library");
    must(library.runs().record(walk(room("Kept"), must(library.levels().save(room("Kept"))).id, "RRRR")));
    return library.filePath();
}

} // namespace lc::test

/// Fails the test unless a Result or a Status is an error whose message holds the words.
#define LC_VERIFY_REFUSED(expression, words)                                                                           \
    do {                                                                                                               \
        const QString refusal = (expression).message();                                                                \
        QVERIFY2(refusal.contains(words), qPrintable("The message was: " + refusal));                                  \
    } while (false)
