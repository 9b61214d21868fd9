#pragma once

#include <QCoreApplication>

#include <array>
#include <optional>

class QKeyEvent;

namespace lc {

/// What a player can ask for with a key or a button.
enum class Control { Up, Down, Left, Right, Use, Choose, Retry, Hint, Pause, Undo, Redo };
constexpr std::array allControls{Control::Up,    Control::Down,   Control::Left,  Control::Right,
                                 Control::Use,   Control::Choose, Control::Retry, Control::Hint,
                                 Control::Pause, Control::Undo,   Control::Redo};

/// One key for each control. The arrows and Enter work besides, whatever is bound.
class KeyMap {
    Q_DECLARE_TR_FUNCTIONS(KeyMap)

public:
    /// The name in the settings file.
    static QString idOf(Control control);
    static QString titleOf(Control control);
    /// False for a key that has a fixed meaning, and for a modifier.
    static bool canBind(int key);
    /// Under a layout with no Latin letters, the letter that QWERTY has in that place.
    static int keyOf(const QKeyEvent& event);

    int key(Control control) const { return m_keys.at(static_cast<size_t>(control)); }
    QString keyName(Control control) const;
    /// For prompts: a copy whose `keyName` gives a gamepad's buttons, which are one for each of `allControls`.
    KeyMap withPadNames(const QStringList& names) const;
    /// Whether it is such a copy. A prompt then says nothing of arrows, digits or clicks.
    bool namesPad() const { return !m_padNames.isEmpty(); }
    /// A control that had the key takes this one's old key, so that none is left without. Gives that control.
    std::optional<Control> bind(Control control, int key);
    std::optional<Control> controlOf(const QKeyEvent& event) const;

    bool operator==(const KeyMap&) const = default;

private:
    std::array<int, allControls.size()> m_keys{Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D, Qt::Key_Space, Qt::Key_Tab,
                                               Qt::Key_R, Qt::Key_H, Qt::Key_P, Qt::Key_Z, Qt::Key_Y};
    QStringList m_padNames;
};

} // namespace lc
