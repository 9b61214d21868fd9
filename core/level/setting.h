#pragma once

#include <QList>
#include <QString>
#include <QVariant>

namespace lc {

/// One field of a property panel, with the value that it has now.
struct Setting {
    /// The value is a double, a bool, a choice's id, a QString, or a colour as the int 0xRRGGBB.
    enum Type { Number, Flag, Choice, Text, Colour };

    struct Option {
        QString id;
        QString title;

        bool operator==(const Option&) const = default;
    };

    QString key;
    QString title;
    QString tip;
    Type type = Number;
    QVariant value;
    QString unit;
    /// For a text, `maximum` is its length.
    double minimum = 0;
    double maximum = 0;
    int decimals = 0;
    /// Shown in place of the minimum, such as "None".
    QString minimumTitle;
    QList<Option> options;

    bool operator==(const Setting&) const = default;
};

} // namespace lc
