#include "ui/settings/preferences.h"

#include <QDir>
#include <QKeySequence>

namespace lc {
namespace {

/// In the order of ThemeChoice.
QStringList themeIds() {
    return {"dark", "light", "system"};
}

QVariantMap asSettings(const PreferenceValues& values) {
    QVariantMap settings{{"look/theme", themeIds().at(static_cast<int>(values.theme))},
                         {"look/reducedMotion", values.reducesMotion},
                         {"look/language", values.language},
                         {"sound/music", values.musicPercent},
                         {"sound/effects", values.effectsPercent},
                         {"sound/muted", values.muted},
                         {"play/ghost", values.racesGhost},
                         {"community/on", values.communityOn},
                         {"community/url", values.server.url},
                         {"community/key", values.server.key}};
    for (const Control control : allControls)
        settings.insert("keys/" + KeyMap::idOf(control), QKeySequence(values.keys.key(control)).toString());
    for (const Control control : padControls)
        settings.insert("pad/" + KeyMap::idOf(control), PadMap::idOf(values.pad.button(control)));
    return settings;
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
    for (const Control control : padControls) {
        if (const auto button = PadMap::buttonWithId(m_settings.value("pad/" + KeyMap::idOf(control)).toString()))
            m_values.pad.bind(control, *button);
    }
}

void Preferences::setPadInUse(std::optional<PadFamily> family) {
    if (family == (m_usesPad ? std::optional(m_padFamily) : std::nullopt))
        return;
    m_usesPad = family.has_value();
    m_padFamily = family.value_or(m_padFamily);
    emit promptsChanged();
}

KeyMap Preferences::promptKeys() const {
    return m_usesPad ? m_values.keys.withPadNames(m_values.pad.names(m_padFamily)) : m_values.keys;
}

void Preferences::store(const PreferenceValues& before) {
    // Only what differs, so that choices made in another running copy stay.
    const QVariantMap old = asSettings(before);
    const QVariantMap now = asSettings(m_values);
    const QVariantMap usual = asSettings({});
    for (const auto& [key, value] : now.asKeyValueRange()) {
        // A control whose usual key was taken in the file got another on reading, which must last too.
        if (value != old.value(key) || (value != usual.value(key) && !m_settings.value(key).isValid()))
            m_settings.setValue(key, value);
    }
    emit changed();
    if (before.keys != m_values.keys || before.pad != m_values.pad)
        emit promptsChanged();
}

} // namespace lc
