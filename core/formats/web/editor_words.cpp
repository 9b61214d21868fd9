#include "core/formats/web/editor_words.h"

#include "core/formats/web/page_translations.h"
#include "core/games/web_editor_texts.h"

#include <QJsonArray>
#include <QTranslator>

namespace lc::formats {

QJsonObject editorWords() {
    const WebEditorTexts source = webEditorTexts();
    return wordsInEachLanguage([&](const QTranslator& catalog) {
        QJsonObject words;
        for (const char* english : source.texts) {
            const auto translated = [&](int count) {
                return catalog.translate(source.context, english, nullptr, count);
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
