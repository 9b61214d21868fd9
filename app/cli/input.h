#pragma once

#include "app/cli/command.h"
#include "core/formats/reading.h"

/// The files that a command reads levels from. An error has the input's name in front, and warnings are printed.
namespace lc::cli {

/// `--tile`, which every command takes that reads levels.
QCommandLineOption tileOption();
Result<TileMeanings> tileMeanings(const Arguments& arguments);

/// The message with the name of its input in front.
QString aboutInput(const QString& path, const QString& message);
/// An error unless all of the input can be read, or it is a collection, whose broken levels get a warning.
Result<ReadContents> readInput(const Arguments& arguments, const QString& path);
/// The same, for an input that must hold a level.
Result<ReadContents> readLevels(const Arguments& arguments, const QString& path);
QCommandLineOption indexOption();
/// The input with only the level that `--index` picks, whatever is wrong with the others.
Result<ReadContents> readLevelByIndex(const Arguments& arguments, const QString& path);
/// Calls `work` on each level of each operand with a label for it. What cannot be read does not stop the rest.
Exit forEachLevel(const Arguments& arguments, const std::function<Exit(const Level&, const QString& label)>& work);

/// Puts all of standard input, however long, in a file.
Status copyStandardInput(const QString& path);

} // namespace lc::cli
