#include "core/formats/web/page_translations.h"

#include "core/level/language.h"

#include <QRegularExpression>
#include <QTranslator>

namespace lc::formats {

QJsonObject pageWords(const QByteArray& sources) {
    // translations/catalogs.py collects the same texts.
    static const QRegularExpression shown(R"re((?:\bsay\(\s*"|title="|aria-label="|(?<!=)>)([^"<>\n{}]+)["<])re");
    QStringList texts;
    for (const QRegularExpressionMatch& match : shown.globalMatch(QString::fromUtf8(sources)))
        texts.append(match.captured(1));
    QJsonObject languages;
    for (const QString& code : allLanguages()) {
        QTranslator catalog;
        if (!catalog.load(":/translations/levelcrafter_" + code))
            continue;
        QJsonObject words;
        for (const QString& english : std::as_const(texts)) {
            if (const QString translation = catalog.translate("Page", english.toUtf8()); !translation.isEmpty())
                words.insert(english, translation);
        }
        languages.insert(code, words);
    }
    return languages;
}

} // namespace lc::formats
