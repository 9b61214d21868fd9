#pragma once

#include <QJsonObject>

namespace lc::formats {

/// For each language, the translations of the texts in these sources of the page.
QJsonObject pageWords(const QByteArray& sources);

} // namespace lc::formats
