#pragma once

class QListView;

namespace lc {

/// A number shown quietly at the end of a row.
constexpr int sideCountRole = 0x0200;
/// A quiet second line. If one row has it, all must.
constexpr int sideNoteRole = 0x0201;

/// Gives a list the look of a side bar: rounded rows with a picture `pictureSide` wide. A row that cannot be selected
/// is a heading.
void makeSideList(QListView* list, int pictureSide);

} // namespace lc
