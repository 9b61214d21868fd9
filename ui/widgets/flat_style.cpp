#include "ui/widgets/flat_style.h"

#include "ui/art/sprites.h"
#include "ui/widgets/global_input_filter.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/keyboard_focus.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QPainter>
#include <QStyleOption>

namespace lc {
namespace {

constexpr qreal controlRadius = 6;
constexpr int controlHeight = 30;
constexpr int iconGap = 7;

bool hasState(const QStyleOption* option, QStyle::State state) {
    return option->state.testAnyFlags(state);
}

bool isPrimary(const QStyleOption* option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool marked = widget && widget->property("primary").toBool();
    return hasState(option, QStyle::State_Enabled) &&
           (marked || (button && button->features.testFlag(QStyleOptionButton::DefaultButton)));
}

/// Qt's own flag is set only once Tab has been pressed in that window.
bool showsFocus(const QStyleOption* option) {
    return hasState(option, QStyle::State_HasFocus) &&
           (hasState(option, QStyle::State_KeyboardFocusChange) || GlobalInputFilter::lastKey() != 0);
}

void drawButtonPanel(const QStyleOption* option, QPainter& painter, const QWidget* widget) {
    const bool primary = isPrimary(option, widget);
    const bool on = hasState(option, QStyle::State_On);
    QColor fill = primary ? theme().accent : mixed(theme().button, theme().accent, on ? 0.3 : 0);
    if (!hasState(option, QStyle::State_Enabled))
        fill = mixed(fill, theme().window, 0.6);
    else if (hasState(option, QStyle::State_Sunken))
        fill = fill.darker(115);
    else if (hasState(option, QStyle::State_MouseOver))
        fill = mixed(fill, primary ? theme().onAccent : theme().accent, 0.14);
    const QColor line = primary ? fill : on ? theme().accent : theme().border;
    drawRounded(painter, option->rect, controlRadius, fill, showsFocus(option) ? theme().text : line);
}

void drawToolPanel(const QStyleOption* option, QPainter& painter, const QWidget* widget) {
    if (!hasState(option, QStyle::State_AutoRaise) || isPrimary(option, widget))
        drawButtonPanel(option, painter, widget);
    else if (hasState(option, QStyle::State_On))
        drawRounded(painter, option->rect, controlRadius, withAlpha(theme().accent, 0.28), theme().accent);
    else if (hasState(option, QStyle::State_Enabled) &&
             hasState(option, QStyle::State_MouseOver | QStyle::State_Sunken))
        drawRounded(painter, option->rect, controlRadius, withAlpha(theme().text, 0.1));
}

/// An icon and a text in the middle of a button, with room between them.
template <typename Option>
void drawButtonLabel(const Option& option, Qt::Orientation order, QPainter& painter, const QWidget* widget) {
    const bool enabled = hasState(&option, QStyle::State_Enabled);
    const QSize picture = option.icon.isNull() ? QSize(0, 0) : option.iconSize;
    const QSize words = option.fontMetrics.size(Qt::TextShowMnemonic, option.text);
    const int gap = picture.isEmpty() || option.text.isEmpty() ? 0 : iconGap;
    QRect pictureBox = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, picture, option.rect);
    QRect wordBox = option.rect;
    if (order == Qt::Horizontal) {
        pictureBox.translate(-(words.width() + gap) / 2, 0);
        wordBox.translate((picture.width() + gap) / 2, 0);
    } else {
        pictureBox.translate(0, -(words.height() + gap / 2) / 2);
        wordBox.translate(0, (picture.height() + gap / 2) / 2);
    }
    option.icon.paint(&painter, pictureBox, Qt::AlignCenter, enabled ? QIcon::Normal : QIcon::Disabled);
    painter.save();
    painter.setPen(isPrimary(&option, widget) ? theme().onAccent : option.palette.color(QPalette::ButtonText));
    painter.drawText(wordBox, Qt::AlignCenter | Qt::TextShowMnemonic | Qt::TextDontClip, option.text);
    painter.restore();
}

void drawField(const QStyleOption* option, QPainter& painter) {
    drawRounded(painter, option->rect, controlRadius, theme().base,
                hasState(option, QStyle::State_HasFocus) ? theme().accent : theme().border);
}

void drawTick(const QStyleOption* option, QPainter& painter, bool round) {
    const bool on = hasState(option, QStyle::State_On);
    const QRectF box = option->rect;
    const QColor accent = hasState(option, QStyle::State_Enabled) ? theme().accent : theme().border;
    drawRounded(painter, box, round ? box.width() / 2 : 4, on ? accent : theme().base,
                on ? accent : mixed(theme().border, theme().muted, 0.5));
    if (on && round)
        drawRounded(painter, box.adjusted(5, 5, -5, -5), box.width(), theme().onAccent);
    else if (on)
        icon("check", theme().onAccent).paint(&painter, option->rect.adjusted(1, 1, -1, -1));
}

void drawChevron(QPainter& painter, const QRect& area, const QString& name, bool enabled) {
    QRect box(0, 0, 13, 13);
    box.moveCenter(area.center());
    icon(name).paint(&painter, box, Qt::AlignCenter, enabled ? QIcon::Normal : QIcon::Disabled);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {
    QCoreApplication::instance()->installEventFilter(new GlobalInputFilter(this));
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    const bool isView = qobject_cast<QAbstractScrollArea*>(widget) != nullptr && !widget->inherits("QPlainTextEdit");
    if (isView && widget->focusPolicy() != Qt::NoFocus &&
        !widget->findChild<FocusRing*>({}, Qt::FindDirectChildrenOnly))
        new FocusRing(widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButtonPanel(option, *painter, widget);
    case PE_PanelButtonTool:
        return drawToolPanel(option, *painter, widget);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            drawField(option, *painter);
        else if (widget && widget->parentWidget() && qobject_cast<QAbstractItemView*>(widget->parent()->parent()))
            painter->fillRect(option->rect, theme().base);
        return;
    case PE_Frame:
        if (widget && widget->inherits("QPlainTextEdit"))
            return drawField(option, *painter);
        return drawRounded(*painter, option->rect, 0, Qt::transparent, theme().border);
    case PE_PanelMenu:
        return drawRounded(*painter, option->rect, 0, theme().card, mixed(theme().border, theme().muted, 0.35));
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        return drawTick(option, *painter, element == PE_IndicatorRadioButton);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(QRect(option->rect.center() - QPoint(0, 9), QSize(1, 20)), theme().border);
    case PE_FrameFocusRect:
        if (hasState(option, State_KeyboardFocusChange) && !(widget && widget->inherits("QPushButton")))
            drawRounded(*painter, option->rect, 3, Qt::transparent, theme().muted);
        return;
    case PE_IndicatorDockWidgetResizeHandle:
    case PE_FrameMenu:
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
    case PE_FrameLineEdit:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect rect = option->rect;
    const auto* push = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (element == CE_PushButtonLabel && push) {
        drawButtonLabel(*push, Qt::Horizontal, *painter, widget);
    } else if (element == CE_ToolButtonLabel && tool && tool->toolButtonStyle != Qt::ToolButtonIconOnly) {
        const bool under = tool->toolButtonStyle == Qt::ToolButtonTextUnderIcon;
        drawButtonLabel(*tool, under ? Qt::Vertical : Qt::Horizontal, *painter, widget);
    } else if (element == CE_ToolBar && !hasState(option, State_Horizontal)) {
        painter->fillRect(rect, theme().card);
    } else if (element == CE_ToolBar || element == CE_MenuBarEmptyArea || element == CE_Splitter) {
        painter->fillRect(rect, theme().window);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, theme().card);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().border);
    } else if (element == CE_TabBarTabShape) {
        if (hasState(option, State_Selected))
            drawRounded(*painter, rect.adjusted(2, 2, -2, -2), controlRadius, withAlpha(theme().accent, 0.28),
                        showsFocus(option) ? theme().text : QColor(Qt::transparent));
    } else if (const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option)) {
        painter->save();
        QFont font = painter->font();
        font.setBold(true);
        painter->setFont(font);
        painter->setPen(theme().muted);
        painter->drawText(rect.adjusted(10, 0, 0, 0), Qt::AlignVCenter | Qt::AlignLeft, dock->title);
        painter->restore();
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option); element == CE_MenuBarItem) {
        painter->fillRect(rect, theme().window);
        if (hasState(option, State_Selected))
            drawRounded(*painter, rect.adjusted(0, 1, 0, -1), 4, withAlpha(theme().accent, 0.28));
        drawItemText(painter, rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                     hasState(option, State_Enabled), item->text, QPalette::WindowText);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawSpinBox(const QStyleOptionComplex* option, QPainter* painter, const QWidget* widget) const {
    const QAbstractSpinBox::StepEnabled steps = qstyleoption_cast<const QStyleOptionSpinBox*>(option)->stepEnabled;
    drawField(option, *painter);
    drawChevron(*painter, subControlRect(CC_SpinBox, option, SC_SpinBoxUp, widget).translated(-2, 2), "chevron-up",
                steps.testFlag(QAbstractSpinBox::StepUpEnabled));
    drawChevron(*painter, subControlRect(CC_SpinBox, option, SC_SpinBoxDown, widget).translated(-2, -1), "chevron-down",
                steps.testFlag(QAbstractSpinBox::StepDownEnabled));
}

void FlatStyle::drawSlider(const QStyleOptionComplex* option, QPainter* painter, const QWidget* widget) const {
    const QRectF handle = subControlRect(CC_Slider, option, SC_SliderHandle, widget);
    const QColor accent = hasState(option, State_Enabled) ? theme().accent : theme().border;
    QRectF groove(option->rect.left() + 2, handle.center().y() - 2, option->rect.width() - 4, 4);
    drawRounded(*painter, groove, 2, theme().border);
    groove.setRight(handle.center().x());
    drawRounded(*painter, groove, 2, accent);
    drawRounded(*painter, QRectF(handle.center() - QPointF(7, 7), QSizeF(14, 14)), 7,
                showsFocus(option) ? accent : theme().onAccent, showsFocus(option) ? theme().text : accent, 2);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control == CC_ComboBox) {
        drawButtonPanel(option, *painter, nullptr);
        drawChevron(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget).translated(-2, 0),
                    "chevron-down", hasState(option, State_Enabled));
    } else if (control == CC_SpinBox) {
        drawSpinBox(option, painter, widget);
    } else if (control == CC_Slider && hasState(option, State_Horizontal)) {
        drawSlider(option, painter, widget);
    } else if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        QStyleOptionToolButton plain = *tool;
        // Qt draws no panel for a flat button at rest, and an arrow in the corner of one with a menu.
        if (isPrimary(option, widget))
            plain.state = (plain.state | State_Raised) & ~State_AutoRaise;
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    } else if (control == CC_ScrollBar) {
        // One that only keeps its room, with nothing to scroll.
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && bar->minimum == bar->maximum)
            return;
        painter->fillRect(option->rect, theme().window);
        drawRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 3,
                    withAlpha(theme().muted, hasState(option, State_MouseOver) ? 0.9 : 0.5));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool field = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                       (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return field ? rect.adjusted(5, 0, 0, 0) : rect;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(4, 0, -4, 0) : rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return {std::max(size.width(), contents.width() + 28), std::max(size.height(), controlHeight)};
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
    case CT_TabBarTab:
        return {size.width() + 8, std::max(size.height(), controlHeight)};
    case CT_ToolButton: {
        const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        return size + QSize(tool && tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon ? 8 : 4, 4);
    }
    case CT_MenuItem:
        return size + QSize(16, size.height() > 14 ? 5 : 0);
    default:
        return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_DefaultFrameWidth:
        // Keeps the square viewport inside the rounded field.
        return widget && widget->inherits("QPlainTextEdit") ? 3 : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_ScrollBarExtent:
        return 12;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return 16;
    case PM_ToolBarIconSize:
        return 20;
    case PM_ToolBarSeparatorExtent:
        return 11;
    case PM_DockWidgetTitleMargin:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    if (which == SP_LineEditClearButton || which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton)
        return icon("close");
    if (which == SP_ToolBarHorizontalExtensionButton)
        return icon("chevron-down");
    return QProxyStyle::standardIcon(which, option, widget);
}

void drawRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill, const QColor& line,
                 qreal lineWidth) {
    const qreal inset = line.alpha() == 0 ? 0 : lineWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line.alpha() == 0 ? QPen(Qt::NoPen) : QPen(line, lineWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

} // namespace lc
