#include "ui/editor/mechanic_picker.h"

#include "ui/art/board_painter.h"
#include "ui/widgets/icons.h"

#include <QCheckBox>
#include <QGridLayout>

namespace lc {
namespace {

constexpr int mechanicsInRow = 3;

} // namespace

MechanicPicker::MechanicPicker(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(4);
}

void MechanicPicker::offer(const Game& game, const QList<GeneratorMechanic>& mechanics, QWidget* before) {
    const QStringList kept = ticked();
    qDeleteAll(std::exchange(m_boxes, {}));
    for (const GeneratorMechanic& mechanic : mechanics) {
        auto* box = new QCheckBox(mechanic.title);
        box->setObjectName(mechanic.id);
        box->setIcon(spriteIcon(spriteOf(game, mechanic.tile)));
        box->setChecked(kept.contains(mechanic.id));
        connect(box, &QCheckBox::toggled, this, &MechanicPicker::changed);
        const int place = static_cast<int>(m_boxes.size());
        m_grid->addWidget(box, place / mechanicsInRow, place % mechanicsInRow);
        setTabOrder(std::exchange(before, box), box);
        m_boxes.append(box);
    }
}

QStringList MechanicPicker::ticked() const {
    QStringList ids;
    for (const QCheckBox* box : m_boxes) {
        if (box->isChecked())
            ids.append(box->objectName());
    }
    return ids;
}

} // namespace lc
