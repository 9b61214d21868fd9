#include "ui/editor/setting_rows.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace lc {
namespace {

/// Whether one field can show both.
bool fitsSameField(Setting one, const Setting& other) {
    one.value = other.value;
    one.decimals = other.decimals;
    one.minimum = other.minimum;
    one.maximum = other.maximum;
    return one == other;
}

QColor colourOf(const Setting& setting) {
    return QColor::fromRgb(static_cast<QRgb>(setting.value.toInt()));
}

} // namespace

bool claimsHistoryKey(const QEvent& event) {
    const auto* key = event.type() == QEvent::ShortcutOverride ? static_cast<const QKeyEvent*>(&event) : nullptr;
    return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

SettingRows::SettingRows(QFormLayout& form, LevelModel& model) : QObject(&form), m_form(form), m_model(model) {}

QWidget* SettingRows::makeField(const Setting& setting) {
    if (setting.type == Setting::Number) {
        auto* number = new QDoubleSpinBox;
        number->setSingleStep(setting.decimals > 0 && setting.maximum - setting.minimum <= 100 ? 0.1 : 1);
        number->setAccelerated(true);
        number->setSuffix(setting.unit.isEmpty() ? QString() : ' ' + setting.unit.trimmed());
        number->setSpecialValueText(setting.minimumTitle);
        connect(number, &QDoubleSpinBox::valueChanged, this, [this, number](double value) { edit(number, value); });
        return number;
    }
    if (setting.type == Setting::Flag) {
        auto* flag = new QCheckBox(setting.title);
        connect(flag, &QCheckBox::toggled, this, [this, flag](bool on) { edit(flag, on); });
        return flag;
    }
    if (setting.type == Setting::Choice) {
        auto* choice = new QComboBox;
        for (const Setting::Option& option : setting.options)
            choice->addItem(option.title, option.id);
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice] { edit(choice, choice->currentData()); });
        return choice;
    }
    if (setting.type == Setting::Text) {
        auto* text = new QLineEdit;
        connect(text, &QLineEdit::textEdited, this, [this, text](const QString& typed) { edit(text, typed); });
        return text;
    }
    QPushButton* colour = pushButton({});
    connect(colour, &QPushButton::clicked, this, [this, colour] { askForColour(colour); });
    return colour;
}

void SettingRows::askForColour(QWidget* field) {
    const auto row = std::ranges::find(m_rows, field, &Row::field);
    // A child of the field, so that it goes if the setting does.
    auto* dialog = new QColorDialog(colourOf(row->setting), field);
    dialog->setWindowTitle(row->setting.title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this, field](const QColor& colour) { edit(field, static_cast<int>(colour.rgb() & RGB_MASK)); });
    dialog->open();
}

void SettingRows::edit(const QWidget* field, const QVariant& value) {
    const auto row = std::ranges::find(m_rows, field, &Row::field);
    if (m_showing || row == m_rows.end())
        return;
    const Setting setting = row->setting;
    const bool isTyped = setting.type == Setting::Number || setting.type == Setting::Text;
    if (std::exchange(m_gestureKey, setting.key) != setting.key || !isTyped)
        m_gesture = m_model.newGesture();
    const QScopedValueRollback<const QWidget*> typing(m_typing, setting.type == Setting::Number ? field : nullptr);
    const bool isText = setting.type == Setting::Text && setting.maximum > 0;
    emit edited(setting, isText ? leftCharacters(value.toString(), qRound(setting.maximum)) : value, m_gesture);
}

void SettingRows::dropRowsFrom(qsizetype first) {
    while (m_rows.size() > first) {
        const QFormLayout::TakeRowResult taken = m_form.takeRow(m_rows.takeLast().field);
        for (QLayoutItem* part : {taken.labelItem, taken.fieldItem}) {
            // Later, since it may be the field whose edit is being answered.
            if (const std::unique_ptr<QLayoutItem> item{part}) {
                item->widget()->hide();
                item->widget()->setObjectName({});
                item->widget()->deleteLater();
            }
        }
    }
}

void SettingRows::show(const QList<Setting>& settings) {
    const QScopedValueRollback showing(m_showing, true);
    qsizetype kept = 0;
    while (kept < std::min(m_rows.size(), settings.size()) && fitsSameField(m_rows[kept].setting, settings[kept]))
        ++kept;
    dropRowsFrom(kept);
    for (const Setting& setting : settings.mid(kept)) {
        QWidget* field = makeField(setting);
        field->setObjectName(setting.key);
        field->setAccessibleName(setting.title);
        field->setToolTip(setting.tip);
        field->setFocusPolicy(Qt::StrongFocus);
        // A wide range or a long choice must not widen the panel.
        field->setMinimumWidth(80);
        field->installEventFilter(this);
        if (setting.type == Setting::Flag)
            m_form.addRow(field);
        else
            addField(m_form, setting.title, field);
        // The form would show it only later, and until then it could not take the focus.
        field->show();
        m_rows.append({setting, field});
    }
    for (qsizetype at = 0; at < settings.size(); ++at) {
        m_rows[at].setting = settings[at];
        if (m_rows[at].field != m_typing)
            showValue(m_rows[at]);
    }
}

void SettingRows::showValue(const Row& row) {
    const QScopedValueRollback showing(m_showing, true);
    const Setting& setting = row.setting;
    if (auto* number = qobject_cast<QDoubleSpinBox*>(row.field)) {
        if (number->decimals() != setting.decimals)
            number->setDecimals(setting.decimals);
        if (number->minimum() != setting.minimum || number->maximum() != setting.maximum)
            number->setRange(setting.minimum, setting.maximum);
        if (number->value() != setting.value.toDouble())
            number->setValue(setting.value.toDouble());
    } else if (auto* flag = qobject_cast<QCheckBox*>(row.field)) {
        flag->setChecked(setting.value.toBool());
    } else if (auto* choice = qobject_cast<QComboBox*>(row.field)) {
        choice->setCurrentIndex(choice->findData(setting.value));
    } else if (auto* text = qobject_cast<QLineEdit*>(row.field)) {
        // Setting the same text again would move the cursor.
        if (text->text() != setting.value.toString())
            text->setText(setting.value.toString());
        if (!text->hasFocus())
            text->setCursorPosition(0);
    } else if (auto* colour = qobject_cast<QPushButton*>(row.field)) {
        QPixmap swatch(32, 32);
        swatch.fill(colourOf(setting));
        colour->setIcon(swatch);
        colour->setText(colourOf(setting).name());
    }
}

void SettingRows::focusFirst() {
    if (!m_rows.isEmpty())
        m_rows.first().field->setFocus(Qt::TabFocusReason);
}

bool SettingRows::eventFilter(QObject* watched, QEvent* event) {
    const auto row = std::ranges::find(m_rows, watched, &Row::field);
    if (row == m_rows.end())
        return false;
    if (event->type() == QEvent::FocusIn)
        endGesture();
    // The game may have made something else of what was typed.
    if (event->type() == QEvent::FocusOut)
        showValue(*row);
    return claimsHistoryKey(*event);
}

} // namespace lc
