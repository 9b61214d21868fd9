#pragma once

#include <QList>

namespace lc {

/// The English texts that the solver's module gives a browser's editor, and their context in the catalogs.
struct WebEditorTexts {
    const char* context = nullptr;
    QList<const char*> texts;
};

/// Those of the default game, which is the one that a browser edits.
WebEditorTexts webEditorTexts();

} // namespace lc
