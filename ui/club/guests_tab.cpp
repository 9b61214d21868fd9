#include "ui/club/guests_tab.h"

#include "core/club/names.h"
#include "ui/art/avatars.h"
#include "ui/art/sprites.h"
#include "ui/club/club_captions.h"
#include "ui/club/club_widgets.h"
#include "ui/club/run_list.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/play/frame/clock_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>

namespace lc {
namespace {

enum GuestColumn { GuestName, GuestPlace, GuestState, GuestWins, GuestRuns, GuestPoints };

/// Lower comes first: who needs the host most.
int urgencyOf(const club::Guest& guest) {
    return guest.isRemoved ? 3 : !guest.isPresent ? 2 : guest.isStuck ? 0 : 1;
}

LiveTable::Cell stateCellOf(const club::Snapshot& club, const club::Guest& guest) {
    LiveTable::Cell cell{.order = urgencyOf(guest)};
    if (guest.isRemoved || !guest.isPresent) {
        cell.text = guest.isRemoved ? GuestsTab::tr("Removed") : GuestsTab::tr("Away");
    } else if (club.findLevel(guest.place) != nullptr) {
        cell.text = guest.isStuck       ? GuestsTab::tr("Stuck")
                    : guest.hasWonThere ? GuestsTab::tr("Has won it")
                                        : GuestsTab::tr("Playing");
        cell.note =
            GuestsTab::tr("%Ln run(s)", nullptr, guest.triesThere) + " · " + minutesAndSeconds(guest.secondsThere);
        cell.sprite = guest.isStuck ? "skull" : "";
    }
    return cell;
}

LiveTable::Cell guestCellOf(const club::Snapshot& club, const club::Guest& guest, int column) {
    switch (column) {
    case GuestName:
        return LiveTable::Cell::ofPlayer(guest.nickname, guest.hero);
    case GuestPlace:
        return {.text = urgencyOf(guest) <= 1 ? captions::clubPlace(club, guest.place) : QString()};
    case GuestState:
        return stateCellOf(club, guest);
    default:
        return LiveTable::Cell::ofNumber(column == GuestWins   ? guest.levelsWon
                                         : column == GuestRuns ? guest.runs
                                                               : guest.points);
    }
}

bool canMerge(const club::Guest& one, const club::Guest& other) {
    return one.id != other.id && !one.isRemoved && !other.isRemoved && !(one.isPresent && other.isPresent);
}

/// The likeliest first, and then by nickname.
QList<club::Guest> mergeChoicesOf(const club::Snapshot& club, const club::Guest& guest) {
    QList<club::Guest> choices = club.guests;
    choices.removeIf([&guest](const club::Guest& other) { return !canMerge(guest, other); });
    const auto orderOf = [&guest](const club::Guest& other) {
        const bool isNamesake = club::isNumberedNickname(guest.nickname, other.nickname) ||
                                club::isNumberedNickname(other.nickname, guest.nickname);
        return std::pair(!isNamesake, other.nickname.toCaseFolded());
    };
    std::ranges::sort(choices, {}, orderOf);
    return choices;
}

QString stuckSummaryOf(const club::Snapshot& club) {
    QMap<QString, int> stuckAt;
    int stuck = 0;
    for (const club::Guest& guest : club.guests) {
        if (urgencyOf(guest) == 0) {
            ++stuck;
            ++stuckAt[guest.place];
        }
    }
    if (stuck == 0)
        return GuestsTab::tr("Nobody is stuck.");
    const auto worst = std::max_element(stuckAt.cbegin(), stuckAt.cend());
    if (*worst == stuck)
        return GuestsTab::tr("%Ln guest(s) stuck on “%1”.", nullptr, stuck).arg(captions::clubPlace(club, worst.key()));
    return GuestsTab::tr("%Ln guest(s) stuck, %1 of them on “%2”.", nullptr, stuck)
        .arg(captions::number(*worst), captions::clubPlace(club, worst.key()));
}

} // namespace

GuestsTab::GuestsTab(club::Host& host, Banner& banner, QWidget* parent)
    : QWidget(parent), m_host(host), m_banner(banner), m_summary(new ElidedLabel),
      m_table(new LiveTable(tr("Guests"), {{tr("Guest"), LiveTable::Column::Wide},
                                           {tr("Where"), LiveTable::Column::Wide},
                                           {tr("How it goes"), LiveTable::Column::Wide},
                                           {tr("Won"), LiveTable::Column::Amount},
                                           {tr("Runs"), LiveTable::Column::Amount},
                                           {tr("Points"), LiveTable::Column::Amount}})),
      m_hero(new PixelLabel(sprite(avatarSprite({})), 2)), m_name(new ElidedLabel),
      m_rename(pushButton(tr("Rename…"), "rename")), m_merge(pushButton(tr("Merge…"), "people")),
      m_remove(pushButton(tr("Remove…"), "ban")), m_delete(pushButton(tr("Delete data…"), "trash")),
      m_level(new QComboBox), m_runs(new ClubRunList(host, ClubRunList::Subject::Level)) {
    m_table->setObjectName("guests");
    m_table->setOptionalColumns({GuestRuns, GuestPoints, GuestWins});
    m_summary->setFont(scaledFont(font(), 1.1, true));
    m_summary->setContentsMargins(10, 8, 10, 0);
    QWidget* list = onPanel(m_table);
    qobject_cast<QBoxLayout*>(list->layout())->insertWidget(0, m_summary);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 8, 0, 0);
    row->addWidget(list, 2);
    row->addWidget(makeDetails(), 1);

    new ClubWatcher(host, this, [this] { refresh(); });
    connect(m_table, &LiveTable::selectedKeyChanged, this, &GuestsTab::showSelected);
    connect(m_level, &QComboBox::activated, this, &GuestsTab::showSelected);
    connect(m_runs, &ClubRunList::watchRequested, this, &GuestsTab::watchRequested);
    connect(m_rename, &QPushButton::clicked, this, &GuestsTab::askToRename);
    connect(m_merge, &QPushButton::clicked, this, &GuestsTab::askToMerge);
    connect(m_remove, &QPushButton::clicked, this, &GuestsTab::askToRemove);
    connect(m_delete, &QPushButton::clicked, this, &GuestsTab::askToDelete);
}

QWidget* GuestsTab::makeDetails() {
    m_name->setFont(scaledFont(font(), 1.25, true));
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_level->setAccessibleName(tr("Level"));
    m_level->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_level->addItem(tr("Runs on every level"));
    m_runs->setObjectName("guestRuns");
    auto* head = new QHBoxLayout;
    head->addWidget(m_hero);
    head->addWidget(m_name, 1);
    m_merge->setToolTip(tr("Give a guest who has joined twice their place back"));
    auto* buttons = new QGridLayout;
    buttons->addWidget(m_rename, 0, 0);
    buttons->addWidget(m_merge, 0, 1);
    buttons->addWidget(m_remove, 1, 0);
    buttons->addWidget(m_delete, 1, 1);
    auto* panel = new Panel;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 12, 12, 8);
    column->addLayout(head);
    column->addLayout(buttons);
    column->addWidget(m_level);
    column->addWidget(m_runs, 1);
    return panel;
}

void GuestsTab::refresh() {
    club::Snapshot club = m_host.snapshot();
    std::ranges::stable_sort(club.guests, {}, urgencyOf);
    LiveTable::Rows rows;
    for (const club::Guest& guest : std::as_const(club.guests))
        rows.keys.append(guest.id);
    rows.cellAt = [club](qsizetype place, int column) { return guestCellOf(club, club.guests[place], column); };
    m_table->setRows(rows, tr("Nobody has joined yet. The projector shows them how."));
    m_summary->setText(stuckSummaryOf(club));

    if (m_level->count() != club.levels.size() + 1 && !m_level->view()->isVisible()) {
        const QVariant chosen = m_level->currentData();
        while (m_level->count() > 1)
            m_level->removeItem(1);
        for (qsizetype place = 0; place < club.levels.size(); ++place)
            m_level->addItem(captions::numberedLevel(club, place), club.levels.at(place).id);
        m_level->setCurrentIndex(std::max(0, m_level->findData(chosen)));
    }
    showSelected();
}

const club::Guest* GuestsTab::selected() const {
    return m_host.snapshot().findGuest(m_table->selectedKey());
}

void GuestsTab::showSelected() {
    const club::Guest* guest = selected();
    const club::Guest shown = guest != nullptr ? *guest : club::Guest{.nickname = tr("Choose a guest")};
    m_hero->setArt(sprite(avatarSprite(shown.hero)));
    m_hero->setVisible(guest != nullptr);
    m_name->setMinimumHeight(m_hero->height());
    m_name->setText(shown.nickname);
    for (QWidget* control : QList<QWidget*>{m_rename, m_delete, m_level})
        control->setEnabled(guest != nullptr);
    m_remove->setEnabled(guest != nullptr && !shown.isRemoved);
    m_merge->setEnabled(guest != nullptr &&
                        std::ranges::any_of(m_host.snapshot().guests,
                                            [&shown](const club::Guest& other) { return canMerge(shown, other); }));
    m_runs->follow(guest != nullptr ? m_level->currentData().toString() : QString(), shown.id, shown.runs);
}

void GuestsTab::askToRename() {
    const club::Guest* guest = selected();
    if (guest == nullptr)
        return;
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename a Guest"));
    dialog->setLabelText(tr("New nickname"));
    dialog->setOkButtonText(tr("Rename"));
    dialog->setTextValue(guest->nickname);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, id = guest->id](const QString& nickname) { m_host.renameGuest(id, nickname, reportTo(m_banner)); });
    dialog->resize(360, dialog->sizeHint().height());
    dialog->open();
}

void GuestsTab::askToMerge() {
    const club::Guest* guest = selected();
    const QList<club::Guest> choices =
        guest != nullptr ? mergeChoicesOf(m_host.snapshot(), *guest) : QList<club::Guest>();
    if (choices.isEmpty())
        return;
    QStringList names;
    for (const club::Guest& choice : choices)
        names.append(choice.nickname);
    askToChoose(this, tr("Merge Two Guests"),
                tr("Who else is “%1”? The two become one guest, with the older nickname and the runs and levels of "
                   "both. This cannot be undone.")
                    .arg(guest->nickname),
                names, tr("Merge"), [this, one = *guest, choices](qsizetype place) {
                    const club::Guest& other = choices.at(place);
                    const QString kept = one.id < other.id ? one.nickname : other.nickname;
                    m_host.mergeGuests(one.id, other.id,
                                       reportTo(m_banner, tr("“%1” has their place back.").arg(kept)));
                });
}

void GuestsTab::askToRemove() {
    if (const club::Guest* guest = selected()) {
        askToConfirm(this, tr("Remove “%1” from the club?").arg(guest->nickname),
                     tr("They leave the room and the boards, and their runs are kept. Lock the room too, or they can "
                        "join again as someone new."),
                     tr("Remove"), [this, id = guest->id] { m_host.removeGuest(id, reportTo(m_banner)); });
    }
}

void GuestsTab::askToDelete() {
    if (const club::Guest* guest = selected()) {
        askToConfirm(this, tr("Delete everything about “%1”?").arg(guest->nickname),
                     tr("Their nickname, their runs and the levels that they handed in are erased, also from the pack "
                        "and your library. This cannot be undone."),
                     tr("Delete"), [this, id = guest->id] {
                         m_host.deleteGuest(id, reportTo(m_banner, tr("The guest’s data is deleted.")));
                     });
    }
}

} // namespace lc
