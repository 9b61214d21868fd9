#include "ui/gamepad/pad_settings.h"

#include "ui/gamepad/gamepads.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/binding_button.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QFormLayout>
#include <QKeyEvent>

namespace lc {
namespace {

/// Shows a control's button. Once pressed, it takes the next button of any pad, until Esc or a move of the focus.
class PadBindingButton : public BindingButton, public PadTarget {
public:
    PadBindingButton(Preferences& preferences, Control control, QLabel& note)
        : BindingButton(KeyMap::titleOf(control), PadSettings::tr("Press a button"), note), m_preferences(preferences),
          m_control(control) {
        setObjectName("pad-" + KeyMap::idOf(control));
        connect(&preferences, &Preferences::promptsChanged, this, &PadBindingButton::showBinding);
        showBinding();
    }

    bool takePadButton(PadButton button) override {
        if (!isChecked())
            return false;
        PadMap pad = m_preferences->pad;
        const std::optional<Control> displaced = pad.bind(m_control, button);
        m_preferences.set(&PreferenceValues::pad, pad);
        setChecked(false);
        showNote(displaced ? PadSettings::tr("%1 was the button for “%2”, which now has %3.")
                                 .arg(nameFor(m_control), KeyMap::titleOf(*displaced), nameFor(*displaced))
                           : QString());
        return true;
    }

protected:
    bool event(QEvent* event) override {
        const bool cancels =
            isChecked() && event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
        if (cancels)
            setChecked(false);
        return cancels || BindingButton::event(event);
    }

private:
    QString nameFor(Control control) const { return m_preferences.padButtonName(m_preferences->pad.button(control)); }

    QString boundName() const override { return nameFor(m_control); }

    Preferences& m_preferences;
    Control m_control;
};

} // namespace

PadSettings::PadSettings(Preferences& preferences, const Gamepads& gamepads) {
    QLabel* status = plainLabel();
    status->setWordWrap(true);
    const auto showStatus = [status, &gamepads] {
        const QStringList names = gamepads.names();
        status->setText(!gamepads.error().isEmpty()
                            ? tr("Gamepads need the SDL2 library, which did not start. %1").arg(gamepads.error())
                        : names.isEmpty() ? tr("No gamepad is plugged in. You can plug one in at any time.")
                                          : tr("Plugged in: %1").arg(QLocale().createSeparatedList(names)));
    };
    connect(&gamepads, &Gamepads::changed, this, showStatus);
    showStatus();

    QLabel* fixed = mutedLabel();
    const auto showFixed = [fixed, &preferences] {
        fixed->setText(tr("The d-pad and the left stick always move. In menus, %1 chooses and %2 goes back.")
                           .arg(preferences.padButtonName(PadButton::A), preferences.padButtonName(PadButton::B)));
    };
    connect(&preferences, &Preferences::promptsChanged, this, showFixed);
    showFixed();

    QLabel* note = plainLabel();
    note->setWordWrap(true);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    const std::array forms{new QFormLayout, new QFormLayout};
    for (QFormLayout* form : forms) {
        form->setSpacing(8);
        columns->addLayout(form);
    }
    for (const Control control : padControls)
        addField(*forms.at(control >= Control::Pause ? 1 : 0), KeyMap::titleOf(control),
                 new PadBindingButton(preferences, control, *note));

    QPushButton* reset = pushButton(tr("Usual Buttons"));
    connect(reset, &QPushButton::clicked, this, [&preferences, note] {
        preferences.set(&PreferenceValues::pad, PadMap());
        note->clear();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(status);
    column->addLayout(columns);
    column->addWidget(fixed);
    column->addWidget(reset, 0, Qt::AlignLeft);
    column->addWidget(note);
    column->addStretch();
}

} // namespace lc
