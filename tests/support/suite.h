#pragma once

#include <QJsonObject>
#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace lc::test {

/// Many suites share one program, since linking is slow. Each is known by the name of its file.
bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);
/// `program [SUITE [Qt Test arguments]]` runs one suite, or all of them.
int runSuites(QStringList arguments);

/// A path under tests/data.
QString dataPath(const QString& name);
/// The whole of a file, or nothing if it cannot be read.
QByteArray contentsOf(const QString& path);
/// The objects of a file under tests/data that holds one a line.
QList<QJsonObject> dataLines(const QString& name);

} // namespace lc::test

#define LC_TEST_SUITE(Class)                                                                                           \
    [[maybe_unused]] static const bool added##Class =                                                                  \
        lc::test::addSuite(__FILE__, [] { return std::make_unique<Class>(); });

/// Fails the test, with the message, unless a Result or a Status is good.
#define LC_VERIFY_OK(expression)                                                                                       \
    do {                                                                                                               \
        const auto& checkedResult = (expression);                                                                      \
        QVERIFY2(static_cast<bool>(checkedResult), qPrintable(checkedResult.message()));                               \
    } while (false)

#define LC_VERIFY_HOLDS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& checkedText = (text);                                                                           \
        QVERIFY2(checkedText.contains(part), qPrintable("the text is: " + checkedText));                               \
    } while (false)
