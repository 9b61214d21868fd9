#pragma once

#include <QStringList>

namespace lc {

/// Sets up the words of the running application. In English, a count makes “coin(s)” into “coin” or “coins”.
void installLanguage();

/// The codes of the languages that the program speaks, English first.
QStringList allLanguages();
/// What a language calls itself.
QString languageTitle(const QString& code);
/// The language that a choice stands for. An empty or unknown one stands for the first of the system's that we speak.
QString languageFor(const QString& choice);
/// Puts our words, Qt's own, numbers and dates into that language. Text that was made before stays as it is, so call it
/// right after `installLanguage`.
void useLanguage(const QString& choice);
QString languageInUse();

} // namespace lc
