#include "core/formats/web/editor_words.h"

#include "core/formats/web/page_translations.h"
#include "core/games/games.h"

#include <QJsonArray>
#include <QTranslator>

namespace lc::formats {

QJsonObject editorWords() {
    const FormatTraits& source = defaultGame().traits.formats;
    return wordsInEachLanguage([&](const QTranslator& catalog) {
        QJsonObject words;
        for (const char* english : source.webEditorTexts) {
            const auto translated = [&](int count) {
                return catalog.translate(source.webEditorContext, english, nullptr, count);
            };
            if (QByteArray(english).contains("%n"))
                words.insert(english, QJsonArray{translated(1), translated(2)});
            else
                words.insert(english, translated(-1));
        }
        return words;
    });
}

} // namespace lc::formats
