#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

#include <functional>

class QProcess;

namespace lc::test {

struct ProgramRun {
    /// -1 if the program did not start or crashed.
    int status = -1;
    QByteArray out;
    QString err;

    /// Standard output, one object a line.
    QList<QJsonObject> json() const;
};

/// A folder with spaces and non-Latin letters in its name, in which programs run with no display and their own data.
class ProgramFolder {
public:
    ProgramFolder();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Gives the name back.
    QString put(const QString& name, const QByteArray& contents) const;
    QByteArray contents(const QString& name) const;

    ProgramRun cli(const QStringList& arguments, const QByteArray& input = {}) const;
    ProgramRun run(const QString& program, const QStringList& arguments, const QByteArray& input = {}) const;
    /// Is given each process before it starts, to put a fault in its way.
    std::function<void(QProcess&)> prepare;

private:
    QTemporaryDir m_folder;
};

QString cliPath();

} // namespace lc::test

/// Fails the test, with the program's own words, unless it ended with the status.
#define LC_VERIFY_EXIT(expression, expected)                                                                           \
    do {                                                                                                               \
        const lc::test::ProgramRun& checkedRun = (expression);                                                         \
        QVERIFY2(checkedRun.status == (expected),                                                                      \
                 qPrintable(QString::number(checkedRun.status) + ' ' + checkedRun.err));                               \
    } while (false)
