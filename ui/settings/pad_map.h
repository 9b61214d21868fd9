#pragma once

#include "ui/settings/key_map.h"

namespace lc {

/// Named as on an Xbox pad. A Nintendo pad's A, B, X and Y go by their letters, and not by their places.
enum class PadButton {
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Back,
    Start,
    LeftStick,
    RightStick
};

/// Decides what the buttons are called.
enum class PadFamily { Xbox360, Xbox, PlayStation3, PlayStation4, PlayStation5, Nintendo };

/// The directions are not among these: the d-pad and the left stick always move.
constexpr std::array padControls{Control::Use,   Control::Choose, Control::Retry, Control::Hint,
                                 Control::Pause, Control::Undo,   Control::Redo};

/// One button of a gamepad for each of `padControls`.
class PadMap {
public:
    /// The name in the settings file.
    static QString idOf(PadButton button);
    static std::optional<PadButton> buttonWithId(const QString& id);
    /// What is printed on it.
    static QString nameOf(PadButton button, PadFamily family);

    PadButton button(Control control) const;
    /// A control that had the button takes this one's old button, so that none is left without. Gives that control.
    std::optional<Control> bind(Control control, PadButton button);
    std::optional<Control> controlOf(PadButton button) const;
    /// One for each of `allControls`.
    QStringList names(PadFamily family) const;

    bool operator==(const PadMap&) const = default;

private:
    std::array<PadButton, padControls.size()> m_buttons{PadButton::A,
                                                        PadButton::X,
                                                        PadButton::Back,
                                                        PadButton::Y,
                                                        PadButton::Start,
                                                        PadButton::LeftShoulder,
                                                        PadButton::RightShoulder};
};

} // namespace lc
