#include "core/level/level.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonDocument>

namespace lc {

QString difficultyId(Difficulty difficulty) {
    return difficultyIds.at(static_cast<size_t>(difficulty));
}

QString difficultyTitle(Difficulty difficulty) {
    static constexpr std::array titles{
        QT_TRANSLATE_NOOP("Difficulty", "Easy"), QT_TRANSLATE_NOOP("Difficulty", "Medium"),
        QT_TRANSLATE_NOOP("Difficulty", "Hard"), QT_TRANSLATE_NOOP("Difficulty", "Custom")};
    return QCoreApplication::translate("Difficulty", titles.at(static_cast<size_t>(difficulty)));
}

std::optional<Difficulty> difficultyFromId(const QString& id) {
    for (const Difficulty difficulty : allDifficulties) {
        if (difficultyId(difficulty) == id.trimmed().toLower())
            return difficulty;
    }
    return std::nullopt;
}

QString revisionHash(const Level& level) {
    const QStringList head{level.mode, QString::number(level.rules), difficultyId(level.difficulty),
                           QString::number(level.grid.width()), QString::number(level.grid.height())};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(head.join(' ').toUtf8());
    hash.addData(QJsonDocument(level.properties).toJson(QJsonDocument::Compact));
    hash.addData(QByteArrayView(level.grid.tiles().constData(), level.grid.cellCount()));
    return QString::fromLatin1(hash.result().toHex());
}

int characterCount(const QString& text) {
    return static_cast<int>(std::count_if(text.begin(), text.end(), [](QChar c) { return !c.isLowSurrogate(); }));
}

QString leftCharacters(const QString& text, int count) {
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!text.at(at).isLowSurrogate() && count-- == 0)
            return text.left(at);
    }
    return text;
}

} // namespace lc
