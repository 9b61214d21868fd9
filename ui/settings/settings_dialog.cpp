#include "ui/settings/settings_dialog.h"

#include "core/level/language.h"
#include "ui/widgets/binding_button.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QSlider>
#include <QStackedWidget>
#include <QTabBar>

namespace lc {
namespace {

/// Shows a control's key. Once clicked, it takes the next key pressed. QKeySequenceEdit would wait for chords, and
/// cannot take Tab.
class KeyBindingButton : public BindingButton {
public:
    KeyBindingButton(Preferences& preferences, Control control, QLabel& note)
        : BindingButton(KeyMap::titleOf(control), SettingsDialog::tr("Press a key"), note), m_preferences(preferences),
          m_control(control) {
        setObjectName("key-" + KeyMap::idOf(control));
        connect(&preferences, &Preferences::changed, this, &KeyBindingButton::showBinding);
        showBinding();
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::KeyPress || !isChecked())
            return BindingButton::event(event);
        const int key = KeyMap::keyOf(*static_cast<QKeyEvent*>(event));
        KeyMap keys = m_preferences->keys;
        const std::optional<Control> displaced = keys.bind(m_control, key);
        m_preferences.set(&PreferenceValues::keys, keys);
        const bool isAnswered = KeyMap::canBind(key) || key == Qt::Key_Escape;
        const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr;
        if (displaced) {
            showNote(SettingsDialog::tr("%1 was the key for “%2”, which now has %3.")
                         .arg(keys.keyName(m_control), KeyMap::titleOf(*displaced), keys.keyName(*displaced)));
        } else {
            showNote(isAnswered || isModifier ? QString()
                                              : SettingsDialog::tr("That key cannot be bound. Press another, or Esc."));
        }
        setChecked(!isAnswered);
        return true;
    }

private:
    QString boundName() const override { return plainCaption(m_preferences->keys.keyName(m_control)); }

    Preferences& m_preferences;
    Control m_control;
};

} // namespace

SettingsDialog::SettingsDialog(Preferences& preferences, QWidget* parent)
    : QDialog(parent), m_preferences(preferences), m_tabs(new QTabBar), m_pages(new QStackedWidget) {
    setWindowTitle(tr("Settings"));
    m_tabs->setExpanding(false);
    // The dialog widens for a language with longer titles.
    m_tabs->setUsesScrollButtons(false);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    const auto addOwn = [this](const QString& title, QLayout* content, const QList<QWidget*>& extras) {
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins({});
        column->setSpacing(12);
        column->addLayout(content);
        for (QWidget* extra : extras)
            column->addWidget(extra);
        column->addStretch();
        addPage(title, page);
    };
    QPushButton* reset = pushButton(tr("Usual Keys"));
    reset->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    // Last on its page, so that it shifts nothing.
    QLabel* keyNote = plainLabel();
    keyNote->setWordWrap(true);
    connect(reset, &QPushButton::clicked, this, [this, keyNote] {
        m_preferences.set(&PreferenceValues::keys, KeyMap());
        keyNote->clear();
    });
    addOwn(tr("Look and sound"), makeLookAndSound(), {});
    addOwn(tr("Keys in play"), makeKeys(*keyNote),
           {mutedLabel(tr("The arrows always move, and the digits always choose a vent.")), reset, keyNote});
    addOwn(tr("Language"), makeLanguage(), {});

    QPushButton* done = primaryButton(tr("Done"));
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(22, 16, 22, 18);
    layout->setSpacing(16);
    layout->addWidget(m_tabs);
    layout->addWidget(m_pages, 1);
    layout->addWidget(done, 0, Qt::AlignRight);
    resize(560, 470);
}

void SettingsDialog::addPage(const QString& title, QWidget* page, bool shown, const std::function<bool()>& commit) {
    m_commits.append(commit);
    m_pages->addWidget(page);
    const int tab = m_tabs->addTab(title);
    if (shown)
        m_tabs->setCurrentIndex(tab);
}

void SettingsDialog::accept() {
    for (int tab = 0; tab < m_commits.size(); ++tab) {
        if (m_commits[tab] && !m_commits[tab]()) {
            m_tabs->setCurrentIndex(tab);
            return;
        }
    }
    QDialog::accept();
}

QLayout* SettingsDialog::makeLookAndSound() {
    auto* form = new QFormLayout;
    form->setSpacing(14);
    auto* themes = new QComboBox;
    themes->addItems({tr("Dark"), tr("Light"), tr("As the system")});
    themes->setCurrentIndex(static_cast<int>(m_preferences->theme));
    connect(themes, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_preferences.set(&PreferenceValues::theme, static_cast<ThemeChoice>(index)); });
    addField(*form, tr("&Theme"), themes);

    const auto addVolume = [&](const QString& title, int PreferenceValues::*choice, int percent) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(0, 100);
        slider->setSingleStep(5);
        slider->setValue(percent);
        connect(slider, &QSlider::valueChanged, this, [this, choice](int value) { m_preferences.set(choice, value); });
        form->addRow(title, slider);
        return slider;
    };
    addVolume(tr("&Music"), &PreferenceValues::musicPercent, m_preferences->musicPercent);
    connect(addVolume(tr("&Effects"), &PreferenceValues::effectsPercent, m_preferences->effectsPercent),
            &QSlider::sliderReleased, this, &SettingsDialog::effectsVolumeTried);

    const auto addSwitch = [&](const QString& title, bool PreferenceValues::*choice, bool on) {
        auto* box = new QCheckBox(title);
        box->setChecked(on);
        connect(box, &QCheckBox::toggled, this, [this, choice](bool value) { m_preferences.set(choice, value); });
        form->addRow(QString(), box);
    };
    addSwitch(tr("M&ute all sound"), &PreferenceValues::muted, m_preferences->muted);
    addSwitch(tr("Race the &ghost of my best run"), &PreferenceValues::racesGhost, m_preferences->racesGhost);
    addSwitch(tr("&Reduce motion: no shaking, fading or flying sparks"), &PreferenceValues::reducesMotion,
              m_preferences->reducesMotion);
    return form;
}

QLayout* SettingsDialog::makeKeys(QLabel& note) {
    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    const std::array forms{new QFormLayout, new QFormLayout};
    for (QFormLayout* form : forms) {
        form->setSpacing(8);
        columns->addLayout(form);
    }
    for (const Control control : allControls)
        addField(*forms.at(control >= Control::Retry ? 1 : 0), KeyMap::titleOf(control),
                 new KeyBindingButton(m_preferences, control, note));
    return columns;
}

QLayout* SettingsDialog::makeLanguage() {
    auto* languages = new QComboBox;
    languages->setObjectName("language");
    languages->addItem(tr("As the system (%1)").arg(languageTitle(languageFor({}))), QString());
    for (const QString& code : allLanguages())
        languages->addItem(languageTitle(code), code);
    languages->setCurrentIndex(std::max(0, languages->findData(m_preferences->language)));

    QLabel* note = plainLabel(tr("The language changes when LevelCrafter next starts."), this);
    note->setWordWrap(true);
    QPushButton* restart = pushButton(tr("Restart Now"), {}, this);
    restart->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    restart->setAutoDefault(false);
    connect(restart, &QPushButton::clicked, this, [this] {
        accept();
        if (result() == Accepted)
            emit restartRequested();
    });
    const auto offerRestart = [this, note, restart] {
        for (QWidget* part : std::initializer_list<QWidget*>{note, restart})
            part->setVisible(languageFor(m_preferences->language) != languageInUse());
    };
    connect(languages, &QComboBox::currentIndexChanged, this, [this, languages, offerRestart] {
        m_preferences.set(&PreferenceValues::language, languages->currentData().toString());
        offerRestart();
    });

    auto* form = new QFormLayout;
    form->setSpacing(14);
    addField(*form, tr("&Language"), languages);
    form->addRow(mutedLabel(tr("Every language but English is machine-translated, and may have mistakes.")));
    form->addRow(note);
    form->addRow(restart);
    offerRestart();
    return form;
}

} // namespace lc
