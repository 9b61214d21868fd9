#include "core/formats/web/page_translations.h"

#include "core/level/language.h"

#include <QRegularExpression>
#include <QTranslator>

namespace lc::formats {

QJsonObject wordsInEachLanguage(const std::function<QJsonObject(const QTranslator&)>& wordsOf) {
    QJsonObject languages;
    for (const QString& code : allLanguages()) {
        QTranslator catalog;
        if (catalog.load(":/translations/levelcrafter_" + code))
            languages.insert(code, wordsOf(catalog));
    }
    return languages;
}

QJsonObject pageWords(const QByteArray& sources) {
    // translations/catalogs.py collects the same texts.
    // Apart, or a script's “greater than” would pass for the end of a tag, and hide the text that follows it.
    static const QRegularExpression inScript(R"re(\bsay\(\s*"([^"]+)")re");
    static const QRegularExpression inMarkup(R"re((?:title="|aria-label="|>)([A-Z][^"<>\n{}]*)["<])re");
    const QString text = QString::fromUtf8(sources);
    QStringList texts;
    for (const QRegularExpression& shown : {inScript, inMarkup}) {
        for (const QRegularExpressionMatch& match : shown.globalMatch(text))
            texts.append(match.captured(1));
    }
    return wordsInEachLanguage([&](const QTranslator& catalog) {
        QJsonObject words;
        for (const QString& english : std::as_const(texts)) {
            if (const QString translation = catalog.translate("Page", english.toUtf8()); !translation.isEmpty())
                words.insert(english, translation);
        }
        return words;
    });
}

} // namespace lc::formats
