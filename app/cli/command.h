#pragma once

#include "app/cli/console.h"

#include <QCommandLineParser>

namespace lc::cli {

/// What the user typed after a command's name.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    QStringList operands() const { return m_parser.positionalArguments(); }
    QString operand(int index) const { return operands().at(index); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    /// Each value of an option that may be repeated.
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    bool wantsJson() const { return has("json"); }
    /// The value of an option that is there, if it is a whole number in the range.
    Result<qint64> wholeNumber(const QString& option, qint64 minimum, qint64 maximum) const;
    /// Says that an option's value is not `expected`.
    Error wrongValue(const QString& option, const QString& expected) const;

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    /// One word, or two for a command of a group.
    QString name;
    /// As usage shows them. One in square brackets may be left out, and one that ends in "..." may be repeated.
    QStringList operands;
    QString summary;
    /// Beside --json and --help, which all commands take.
    QList<QCommandLineOption> options;
    std::function<Exit(const Arguments&)> run;

    QString usage() const;
    /// Parses what follows the name, and runs the command or prints its help.
    Exit invoke(const QStringList& words) const;
};

Command validateCommand();
Command solveCommand();
Command adviseCommand();
Command replayCommand();
Command convertCommand();
Command siteCommand();
Command generateCommand();
Command serveCommand();
Command clubCommand();
QList<Command> libraryCommands();

} // namespace lc::cli
