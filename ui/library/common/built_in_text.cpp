#include "ui/library/common/built_in_text.h"

#include "ui/library/common/captions.h"

#include <QCoreApplication>

namespace lc::captions {

QString builtInText(const QString& text) {
    const QByteArray source = text.toUtf8();
    const QString found = QCoreApplication::translate("BuiltIn", source.constData());
    // Without a translation, Qt gives the source back only as far as its first NUL.
    return found == QString::fromUtf8(source.constData()) ? text : found;
}

QString builtInName(const QString& name, const QString& companion) {
    return builtInText(companion) == companion ? name : builtInText(name);
}

QString shownName(const LevelEntry& entry) {
    return shownName(entry.name, entry.id);
}

QString shownName(const QString& name, const QString& levelId) {
    return levelName(levelId.startsWith(QLatin1String("builtin-")) ? builtInText(name) : name);
}

} // namespace lc::captions
