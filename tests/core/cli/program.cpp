#include "tests/core/cli/program.h"

#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>

namespace lc::test {

QList<QJsonObject> ProgramRun::json() const {
    QList<QJsonObject> objects;
    for (const QByteArray& line : out.split('\n'))
        objects.append(QJsonDocument::fromJson(line).object());
    objects.removeLast();
    return objects;
}

ProgramFolder::ProgramFolder() : m_folder(QDir::temp().filePath("мои уровни ü 迷路 XXXXXX")) {}

QString ProgramFolder::put(const QString& name, const QByteArray& contents) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("%s", qPrintable(file.errorString()));
    return name;
}

QByteArray ProgramFolder::contents(const QString& name) const {
    return contentsOf(path(name));
}

ProgramRun ProgramFolder::cli(const QStringList& arguments, const QByteArray& input) const {
    return run(cliPath(), arguments, input);
}

ProgramRun ProgramFolder::run(const QString& program, const QStringList& arguments, const QByteArray& input) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    if (program != cliPath())
        environment.insert("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        environment.insert(name, path("home"));
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("LEVELCRAFTER_DATA_DIR", path("данные"));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    if (prepare)
        prepare(process);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        return {.err = program + ": " + process.errorString()};
    return {process.exitCode(), process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

QString cliPath() {
    return LC_CLI_PATH;
}

} // namespace lc::test
