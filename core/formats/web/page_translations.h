#pragma once

#include <QJsonObject>

namespace lc::formats {

/// The playable page's words in every language but English: by the language's code, then by the English. The page
/// chooses among them as the reader's browser asks, so it is the same file whoever exports it.
QJsonObject pageWords();

} // namespace lc::formats
