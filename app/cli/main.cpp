#include "app/cli/command.h"
#include "core/level/language.h"

#include <QLocale>

namespace lc::cli {
namespace {

QList<Command> allCommands() {
    return QList{validateCommand(), solveCommand(), adviseCommand(),  replayCommand(),
                 convertCommand(),  siteCommand(),  generateCommand()} +
           libraryCommands() + QList{serveCommand(), clubCommand()};
}

QString overview() {
    constexpr int usageWidth = 26;
    QStringList lines{CliStrings::tr("Usage: %1 COMMAND [options]").arg(QCoreApplication::applicationName()), {}};
    for (const Command& command : allCommands())
        lines.append("  " + command.usage().leftJustified(usageWidth) + command.summary);
    lines << QString() << CliStrings::tr("COMMAND --help lists a command's options. “-” is standard input or output.")
          << CliStrings::tr("Exit status: 0 done, 1 validate found a problem, 2 an error.");
    return lines.join('\n');
}

Exit dispatch(QStringList words) {
    // Options that all commands take may also come before the command.
    const QStringList helpWords{"-h", "--help", "help"};
    QStringList leading;
    while (!words.isEmpty() && (words.first() == "--json" || helpWords.contains(words.first())))
        leading.append(words.takeFirst() == "--json" ? "--json" : "--help");

    for (const Command& command : allCommands()) {
        const QStringList name = command.name.split(' ');
        if (words.mid(0, name.size()) == name)
            return command.invoke(leading + words.mid(name.size()));
    }
    if (words.value(0) == "--version") {
        printLine(QCoreApplication::applicationName() + ' ' + QCoreApplication::applicationVersion());
        return Exit::Done;
    }
    if (leading.contains("--help") || helpWords.contains(words.value(1))) {
        printBytes(overview().toUtf8() + '\n');
        return Exit::Done;
    }
    const QString typed = words.mid(0, words.value(0) == "library" ? 2 : 1).join(' ');
    return fail(
        (words.isEmpty() ? CliStrings::tr("Name a command.") : CliStrings::tr("“%1” is not a command.").arg(typed)) +
        '\n' + overview());
}

} // namespace
} // namespace lc::cli

int main(int argc, char* argv[]) {
    using namespace lc::cli;
    // With GLib's event loop, every write to a socket walks a list of all the sockets, and a server has a thousand.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("levelcrafter-cli");
    QCoreApplication::setApplicationVersion(LC_VERSION);
    lc::installLanguage();
    const QStringList words = QCoreApplication::arguments().mid(1);
    // What programs read is the same on every machine.
    if (words.contains("--json"))
        QLocale::setDefault(QLocale::c());
    else
        lc::useLanguage({});
    const Exit status = dispatch(words);
    const lc::Status printed = outputStatus();
    return static_cast<int>(printed ? status : fail(printed.message()));
}
