#pragma once

#include <QAction>

class QHBoxLayout;

namespace lc {

QAction* commandAction(const QString& name, const QString& iconName, const QString& text, QObject* parent);
/// Rows of buttons, each shown and enabled while its action is. An action's `primary` property gives it the accent.
QHBoxLayout* captionedButtons(const QList<QAction*>& actions);
QHBoxLayout* iconButtons(const QList<QAction*>& actions);

} // namespace lc
