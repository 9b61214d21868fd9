#pragma once

#include "core/level/result.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <cstdio>

/// Standard output and error. Text goes out as UTF-8.
namespace lc::cli {

struct CliStrings {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

/// The exit status. Over several inputs, the highest holds.
enum class Exit { Done = 0, FoundProblem = 1, Failed = 2 };

/// The file name that stands for standard input or output.
constexpr auto standardStream = "-";

void printBytes(const QByteArray& bytes);
/// Control characters in users' text are replaced, so that a level's name cannot steer the terminal.
void printLine(const QString& line);
void printJson(const QJsonObject& object);
/// An error, with the cause, if anything printed was lost, as on a full disk.
Status outputStatus();

void warn(const QString& message);
Exit fail(const QString& message);

/// With no translation of line ends, which Windows would otherwise make.
FILE* asBinary(FILE* stream);

} // namespace lc::cli
