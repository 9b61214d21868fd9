#include "ui/editor/resize_dialog.h"

#include "core/editing/object_edits.h"
#include "ui/editor/minimap.h"
#include "ui/editor/size_fields.h"
#include "ui/widgets/labels.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QToolButton>

namespace lc {

ResizeDialog::ResizeDialog(const Level& level, QWidget* parent)
    : QDialog(parent), m_level(level), m_size(new SizeFields(level.grid.size())), m_anchors(new QButtonGroup(this)),
      m_picture(plainLabel()), m_loss(mutedLabel()) {
    setWindowTitle(tr("Resize the Board"));
    m_picture->setFixedSize(240, 240);
    m_picture->setAlignment(Qt::AlignCenter);
    const QStringList names{tr("Top left"), tr("Top"),         tr("Top right"), tr("Left"),        tr("Middle"),
                            tr("Right"),    tr("Bottom left"), tr("Bottom"),    tr("Bottom right")};
    auto* anchors = new QGridLayout;
    anchors->setSpacing(3);
    anchors->setAlignment(Qt::AlignLeft);
    for (int place = 0; place < names.size(); ++place) {
        auto* button = new QToolButton;
        button->setText(QString("↖↑↗←•→↙↓↘").at(place));
        button->setToolTip(names[place]);
        button->setAccessibleName(names[place]);
        button->setFixedSize(34, 34);
        button->setCheckable(true);
        button->setChecked(place == 0);
        m_anchors->addButton(button, place);
        anchors->addWidget(button, place / 3, place % 3);
    }
    auto* choices = new QVBoxLayout;
    choices->setSpacing(8);
    choices->addWidget(headingLabel(tr("Width and height"), 1.05));
    choices->addWidget(m_size);
    choices->addWidget(headingLabel(tr("Keep the board at"), 1.05));
    choices->addLayout(anchors);
    choices->addWidget(m_loss, 1, Qt::AlignTop);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Resize"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(20);
    layout->setColumnMinimumWidth(0, 220);
    layout->addLayout(choices, 0, 0);
    layout->addWidget(m_picture, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    connect(m_size, &SizeFields::changed, this, &ResizeDialog::showResult);
    connect(m_anchors, &QButtonGroup::idToggled, this, &ResizeDialog::showResult);
    m_size->setFocus();
    showResult();
}

QSize ResizeDialog::boardSize() const {
    return m_size->boardSize();
}

Qt::Alignment ResizeDialog::anchor() const {
    constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    return across.at(m_anchors->checkedId() % 3) | down.at(m_anchors->checkedId() / 3);
}

void ResizeDialog::showResult() {
    const ResizedLevel resized = resizedLevel(m_level, boardSize(), anchor());
    QStringList losses;
    if (resized.lostTiles > 0)
        losses << tr("%n tile(s) will be cut off.", nullptr, resized.lostTiles);
    if (resized.lostObjects > 0)
        losses << tr("%n object(s) will be cut off.", nullptr, resized.lostObjects);
    m_loss->setText(losses.join('\n'));
    m_picture->setPixmap(wholeLevelPixmap(resized.level, *m_picture));
}

} // namespace lc
