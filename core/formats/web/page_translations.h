#pragma once

#include <QJsonObject>

#include <functional>

class QTranslator;

namespace lc::formats {

/// By language code, what `wordsOf` takes from each catalog.
QJsonObject wordsInEachLanguage(const std::function<QJsonObject(const QTranslator&)>& wordsOf);

/// For each language, the translations of the texts in these sources of the page.
QJsonObject pageWords(const QByteArray& sources);

} // namespace lc::formats
