#pragma once

#include "core/files/settings_file.h"
#include "ui/settings/pad_map.h"
#include "ui/widgets/theme.h"

namespace lc {

/// As it was given in Settings.
struct ServerChoice {
    QString url;
    QString key;

    bool operator==(const ServerChoice&) const = default;
};

struct PreferenceValues {
    ThemeChoice theme = ThemeChoice::Dark;
    int musicPercent = 50;
    int effectsPercent = 80;
    bool muted = false;
    bool racesGhost = true;
    KeyMap keys;
    PadMap pad;
    bool communityOn = true;
    ServerChoice server;
    /// No shaking, gliding, fading or flying particles.
    bool reducesMotion = false;
    /// A code such as "de", or empty to follow the system.
    QString language;

    bool operator==(const PreferenceValues&) const = default;
};

/// What the person has chosen, kept in a file beside the library. A value that makes no sense there reads as its
/// default.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(const QString& folder, QObject* parent = nullptr);

    const PreferenceValues* operator->() const { return &m_values; }
    template <typename Value>
    void set(Value PreferenceValues::*choice, const Value& value) {
        const PreferenceValues before = m_values;
        if (std::exchange(m_values.*choice, value) != value)
            store(before);
    }

    /// For what the program remembers unasked, such as its layout.
    SettingsFile& settings() { return m_settings; }

    /// Nothing for the keyboard and the mouse. It is not stored.
    void setPadInUse(std::optional<PadFamily> family);
    bool usesPad() const { return m_usesPad; }
    /// With the names of the device that was last used.
    KeyMap promptKeys() const;
    /// As on the pad that was last used.
    QString padButtonName(PadButton button) const { return PadMap::nameOf(button, m_padFamily); }

signals:
    void changed();
    /// A key, a button or the device in use has changed.
    void promptsChanged();

private:
    void store(const PreferenceValues& before);

    SettingsFile m_settings;
    PreferenceValues m_values;
    bool m_usesPad = false;
    PadFamily m_padFamily = PadFamily::Xbox;
};

} // namespace lc
