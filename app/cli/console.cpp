#include "app/cli/console.h"

#include <QJsonDocument>

#include <cerrno>
#include <system_error>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace lc::cli {
namespace {

/// The errno of the first write to standard output that failed.
int outputError = 0;

bool put(FILE* stream, const QByteArray& bytes) {
    const auto size = static_cast<size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, asBinary(stream)) == size && std::fflush(stream) == 0;
}

QByteArray terminalSafeLine(QString line) {
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control)
            character = character.isSpace() ? QChar::Space : QChar::ReplacementCharacter;
    }
    return line.toUtf8() + '\n';
}

void printError(const QString& message) {
    for (const QString& line : message.split('\n'))
        put(stderr, terminalSafeLine(line));
}

} // namespace

FILE* asBinary(FILE* stream) {
#ifdef Q_OS_WIN
    _setmode(_fileno(stream), _O_BINARY);
#endif
    return stream;
}

void printBytes(const QByteArray& bytes) {
    // After a gap, more output would look whole.
    if (outputError == 0 && !put(stdout, bytes))
        outputError = errno != 0 ? errno : EIO;
}

void printLine(const QString& line) {
    printBytes(terminalSafeLine(line));
}

void printJson(const QJsonObject& object) {
    printBytes(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

Status outputStatus() {
    if (outputError == 0)
        return {};
    return Error{CliStrings::tr("Standard output cannot be written: %1")
                     .arg(QString::fromLocal8Bit(std::generic_category().message(outputError)))};
}

void warn(const QString& message) {
    printError(CliStrings::tr("warning: %1").arg(message));
}

Exit fail(const QString& message) {
    printError(CliStrings::tr("error: %1").arg(message));
    return Exit::Failed;
}

} // namespace lc::cli
