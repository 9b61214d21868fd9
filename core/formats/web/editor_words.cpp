#include "core/formats/web/editor_words.h"

#include "core/formats/web/page_translations.h"
#include "core/games/puzzle/rules/tile_rows.h"
#include "core/games/puzzle/solver/flaw.h"

#include <QJsonArray>
#include <QTranslator>

namespace lc::formats {

QJsonObject editorWords() {
    QList<const char*> texts;
    for (const auto& row : puzzle::paletteTiles)
        texts << row.title << row.group << row.tip;
    for (int kind = puzzle::Flaw::None + 1; kind < puzzle::Flaw::KindCount; ++kind)
        texts << puzzle::textOf(static_cast<puzzle::Flaw::Kind>(kind));
    return wordsInEachLanguage([&](const QTranslator& catalog) {
        QJsonObject words;
        for (const char* english : std::as_const(texts)) {
            const auto translated = [&](int count) { return catalog.translate("Puzzle", english, nullptr, count); };
            if (QByteArray(english).contains("%n"))
                words.insert(english, QJsonArray{translated(1), translated(2)});
            else
                words.insert(english, translated(-1));
        }
        return words;
    });
}

} // namespace lc::formats
