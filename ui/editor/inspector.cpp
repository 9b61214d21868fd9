#include "ui/editor/inspector.h"

#include "ui/editor/properties_panel.h"
#include "ui/editor/setting_rows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QFormLayout>

namespace lc {

Inspector::Inspector(EditSession& session, const QList<QAction*>& commands, QWidget* parent)
    : QScrollArea(parent), m_objects(session.objects()), m_model(session.model()),
      m_level(new PropertiesPanel(session.model())), m_title(new ElidedLabel), m_hint(mutedLabel()) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_level);
    layout->addWidget(m_object = makeObjectPage(commands));
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_level, &PropertiesPanel::resizeRequested, this, &Inspector::resizeRequested);
    connect(&m_objects, &ObjectEditor::changed, this, &Inspector::showSelection);
    connect(m_rows, &SettingRows::edited, this, [this](const Setting& setting, const QVariant& value, int gesture) {
        // The object may change its place in the list, and another be selected for a moment.
        m_editing = true;
        m_objects.changeSetting(setting, value, gesture);
        m_editing = false;
        m_shown = m_objects.single();
        showSelection();
    });
    showSelection();
}

QWidget* Inspector::makeObjectPage(const QList<QAction*>& commands) {
    m_title->setObjectName("objectTitle");
    m_title->setFont(scaledFont(font(), 1.05, true));
    QToolButton* back = iconButton("back", tr("Back to the level’s settings"));
    connect(back, &QToolButton::clicked, this, [this] { m_objects.select({}); });
    back->setFocusPolicy(Qt::TabFocus);
    auto* head = new QHBoxLayout;
    head->setSpacing(2);
    head->addWidget(back);
    head->addWidget(m_title, 1);
    for (QAction* command : commands) {
        QToolButton* button = iconButton("more", command->iconText());
        button->setDefaultAction(command);
        button->setFocusPolicy(Qt::TabFocus);
        head->addWidget(button);
    }
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->setHorizontalSpacing(10);
    form->setVerticalSpacing(4);
    m_rows = new SettingRows(*form, m_model);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 0, 10, 6);
    layout->setSpacing(4);
    layout->addLayout(head);
    layout->addWidget(fields);
    layout->addWidget(m_hint);
    return page;
}

void Inspector::showSelection() {
    if (m_editing)
        return;
    const int count = static_cast<int>(m_objects.selected().size());
    const int single = m_objects.single();
    if (std::exchange(m_shown, single) != single)
        m_rows->endGesture();
    // Hidden first, so that the panel never has to make room for both.
    (count > 0 ? static_cast<QWidget*>(m_level) : m_object)->hide();
    (count > 0 ? m_object : m_level)->show();
    m_rows->show(m_objects.settings());
    if (single < 0) {
        m_title->setText(tr("%n object(s)", nullptr, count));
        m_hint->setText(tr("They move, turn and are copied together. Select one alone to see its settings."));
        return;
    }
    const FreeObject& object = m_objects.model().objects().at(single);
    const ObjectKind kind = m_objects.model().kindOf(object.kind);
    m_title->setText(kind.title);
    m_hint->setText(object.hasFreeHandles       ? tr("Drag a gold point to move it, or a + to add one.")
                    : !object.handles.isEmpty() ? tr("Drag the gold point to set how far it goes.")
                                                : kind.tip);
}

void Inspector::focusSettings() {
    m_rows->focusFirst();
}

int Inspector::levelHeight() const {
    return m_level->sizeHint().height();
}

} // namespace lc
