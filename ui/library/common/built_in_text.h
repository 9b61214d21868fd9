#pragma once

#include "core/library/levels.h"

/// The words of the built-in levels in the language in use. They are stored in English, and only shown translated.
namespace lc::captions {

/// For a description or an instruction. Any sentence but one of ours comes back as it is.
QString builtInText(const QString& text);
/// A user may choose one of our names by chance, so it is translated only if the text that goes with it is ours too.
QString builtInName(const QString& name, const QString& companion);

/// These two also stand in for an empty name.
QString shownName(const LevelEntry& entry);
QString shownName(const QString& name, const QString& levelId);

} // namespace lc::captions
