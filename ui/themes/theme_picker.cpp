#include "ui/themes/theme_picker.h"

#include "ui/art/built_in_themes.h"
#include "ui/themes/theme_editor.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>

namespace lc {

ThemePicker::ThemePicker(QWidget* parent) : QWidget(parent), m_names(new QComboBox) {
    m_names->setAccessibleName(tr("Theme"));
    m_names->addItem(tr("Arcade"), QString());
    for (const BuiltInTheme& theme : builtInThemes())
        m_names->addItem(theme.translatedTitle(), QString(theme.name));
    connect(m_names, &QComboBox::activated, this, [this] {
        QJsonObject theme = m_theme;
        theme.remove("name");
        if (const QString name = m_names->currentData().toString(); !name.isEmpty())
            theme.insert("name", name);
        choose(theme);
    });
    QToolButton* repaint = iconButton("brush", tr("Repaint tiles and choose music…"));
    connect(repaint, &QToolButton::clicked, this, &ThemePicker::openEditor);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_names, 1);
    layout->addWidget(repaint);
    setFocusProxy(m_names);
}

void ThemePicker::setTheme(const QJsonObject& theme, std::function<QList<Level>()> levels) {
    m_theme = theme;
    m_levels = std::move(levels);
    m_names->setCurrentIndex(std::max(0, m_names->findData(theme["name"].toString())));
}

void ThemePicker::choose(const QJsonObject& theme) {
    if (std::exchange(m_theme, theme) != theme)
        emit chosen(theme);
}

void ThemePicker::openEditor() {
    const QList<Level> levels = m_levels ? m_levels() : QList<Level>();
    if (levels.isEmpty())
        return;
    auto* editor = new ThemeEditor(m_theme, levels, this);
    editor->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor, &ThemeEditor::changed, this, &ThemePicker::choose);
    editor->open();
}

} // namespace lc
