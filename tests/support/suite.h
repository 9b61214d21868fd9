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

// Qt's own give up after 5 seconds, which a search or a write to disk can take on a busy machine.
#undef QTRY_VERIFY
#undef QTRY_VERIFY2
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30'000)
#define QTRY_VERIFY2(condition, message) QTRY_VERIFY2_WITH_TIMEOUT(condition, message, 30'000)
#define QTRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30'000)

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
