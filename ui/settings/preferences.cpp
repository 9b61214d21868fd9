#include "ui/settings/preferences.h"

#include <QDir>
#include <QKeySequence>

namespace lc {
namespace {

/// In the order of ThemeChoice.
QStringList themeIds() {
    return {"dark", "light", "system"};
}

} // namespace

Preferences::Preferences(const QString& folder, QObject* parent)
    : QObject(parent), m_settings(QDir(folder).filePath("settings.ini")) {
    const auto readPercent = [this](const char* key, int& percent) {
        bool isNumber = false;
        if (const int stored = m_settings.value(key).toInt(&isNumber); isNumber)
            percent = std::clamp(stored, 0, 100);
    };
    if (const qsizetype theme = themeIds().indexOf(m_settings.value("look/theme").toString()); theme >= 0)
        m_values.theme = static_cast<ThemeChoice>(theme);
    readPercent("sound/music", m_values.musicPercent);
    readPercent("sound/effects", m_values.effectsPercent);
    m_values.muted = m_settings.value("sound/muted", m_values.muted).toBool();
    m_values.racesGhost = m_settings.value("play/ghost", m_values.racesGhost).toBool();
    m_values.reducesMotion = m_settings.value("look/reducedMotion", m_values.reducesMotion).toBool();
    m_values.language = m_settings.value("look/language").toString();
    m_values.communityOn = m_settings.value("community/on", m_values.communityOn).toBool();
    m_values.server = {m_settings.value("community/url").toString(), m_settings.value("community/key").toString()};
    for (const Control control : allControls) {
        const QKeySequence stored(m_settings.value("keys/" + KeyMap::idOf(control)).toString(),
                                  QKeySequence::PortableText);
        if (!stored.isEmpty())
            m_values.keys.bind(control, stored[0].key());
    }
}

void Preferences::keep() {
    m_settings.setValue("look/theme", themeIds().at(static_cast<int>(m_values.theme)));
    m_settings.setValue("look/reducedMotion", m_values.reducesMotion);
    m_settings.setValue("look/language", m_values.language);
    m_settings.setValue("sound/music", m_values.musicPercent);
    m_settings.setValue("sound/effects", m_values.effectsPercent);
    m_settings.setValue("sound/muted", m_values.muted);
    m_settings.setValue("play/ghost", m_values.racesGhost);
    m_settings.setValue("community/on", m_values.communityOn);
    m_settings.setValue("community/url", m_values.server.url);
    m_settings.setValue("community/key", m_values.server.key);
    for (const Control control : allControls)
        m_settings.setValue("keys/" + KeyMap::idOf(control), QKeySequence(m_values.keys.key(control)).toString());
    emit changed();
}

} // namespace lc
