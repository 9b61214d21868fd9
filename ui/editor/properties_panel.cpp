#include "ui/editor/properties_panel.h"

#include "core/level/limits.h"
#include "core/level/theme.h"
#include "ui/editor/setting_rows.h"
#include "ui/themes/theme_picker.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace lc {

PropertiesPanel::PropertiesPanel(LevelModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_form(new QFormLayout(this)), m_name(new QLineEdit),
      m_description(new QPlainTextEdit), m_difficulty(new QComboBox), m_size(pushButton({}, "resize")),
      m_theme(new ThemePicker), m_rows(new SettingRows(*m_form, model)) {
    m_form->setHorizontalSpacing(10);
    m_form->setVerticalSpacing(4);
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Name"));
    m_description->setAccessibleName(tr("Description"));
    m_description->setPlaceholderText(tr("A line for the player"));
    m_description->setTabChangesFocus(true);
    m_description->setFixedHeight(3 * fontMetrics().height() + 18);
    m_description->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_size->setToolTip(tr("Resize the board"));
    for (const Difficulty difficulty : allDifficulties)
        m_difficulty->addItem(difficultyTitle(difficulty));
    m_form->setContentsMargins(8, 4, 10, 6);
    m_form->addRow(m_name);
    m_form->addRow(m_description);
    addField(*m_form, tr("Difficulty"), m_difficulty);
    addField(*m_form, tr("Size"), m_size);
    addField(*m_form, tr("Theme"), m_theme);

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        edit(tr("Change the name"), [&](Level& level) { level.name = leftCharacters(text, limits::maxNameLength); });
    });
    connect(m_description, &QPlainTextEdit::textChanged, this, [this] {
        edit(tr("Change the description"), [&](Level& level) {
            level.description = leftCharacters(m_description->toPlainText(), limits::maxDescriptionLength);
        });
    });
    connect(m_difficulty, &QComboBox::currentIndexChanged, this, [this](int row) {
        edit(tr("Change the difficulty"), [&](Level& level) { level.difficulty = allDifficulties.at(row); });
    });
    connect(m_theme, &ThemePicker::chosen, this, [this](const QJsonObject& theme) {
        // Each stroke of the pixel editor is a step of its own.
        m_gestureTitle.clear();
        edit(tr("Change the theme"), [&](Level& level) { level = withTheme(level, theme); });
    });
    connect(m_size, &QPushButton::clicked, this, &PropertiesPanel::resizeRequested);
    connect(&model, &LevelModel::propertiesChanged, this, &PropertiesPanel::showLevel);
    connect(m_rows, &SettingRows::edited, this, &PropertiesPanel::changeSetting);
    m_name->installEventFilter(this);
    m_description->installEventFilter(this);
    showLevel();
}

bool PropertiesPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        m_gestureTitle.clear();
    return claimsHistoryKey(*event);
}

void PropertiesPanel::edit(const QString& title, const std::function<void(Level&)>& change) {
    if (m_showing)
        return;
    if (std::exchange(m_gestureTitle, title) != title)
        m_gesture = m_model.newGesture();
    Level level = m_model.level();
    change(level);
    m_model.replace(title, level, m_gesture);
    showLevel();
}

void PropertiesPanel::changeSetting(const Setting& setting, const QVariant& value, int gesture) {
    const Level level = m_model.game().schema->withSetting(m_model.level(), setting.key, value);
    m_model.replace(tr("Change: %1").arg(setting.title), level, gesture);
    showLevel();
}

void PropertiesPanel::showLevel() {
    const QScopedValueRollback showing(m_showing, true);
    const Level& level = m_model.level();
    // Setting the same text again would move the cursor.
    if (m_name->text() != level.name)
        m_name->setText(level.name);
    if (!m_name->hasFocus())
        m_name->setCursorPosition(0);
    if (m_description->toPlainText() != level.description) {
        m_description->setPlainText(level.description);
        m_description->moveCursor(m_description->hasFocus() ? QTextCursor::End : QTextCursor::Start);
    }
    m_difficulty->setCurrentIndex(static_cast<int>(level.difficulty));
    m_size->setText(tr("%1 × %2").arg(level.grid.width()).arg(level.grid.height()));
    m_theme->setTheme(themeOf(level), [this] { return QList{m_model.level()}; });
    m_rows->show(m_model.game().schema->settings(level));
}

} // namespace lc
