#pragma once

#include "core/files/settings_file.h"
#include "ui/settings/key_map.h"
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

signals:
    void changed();

private:
    void store(const PreferenceValues& before);

    SettingsFile m_settings;
    PreferenceValues m_values;
};

} // namespace lc
