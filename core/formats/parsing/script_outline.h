#pragma once

#include <QString>

#include <vector>

/// Where the objects and lists of a script or of JSON lie, and what they are called. Nothing is run or checked.
namespace lc::formats {

/// An object, a block, a list, or a text of several lines that has a key. The views lie inside the script.
struct Literal {
    /// With its brackets or quotes. One that is never closed runs to the end.
    QStringView text;
    /// The following three are as typed, perhaps in quotes, and empty if there is none.
    QStringView key;
    QStringView variable;
    /// An object's `name` or `title`, or a list's first text.
    QStringView title;
    bool isClosed = false;
    /// In the order of the script.
    std::vector<Literal> inner;

    bool isObject() const { return text.startsWith(u'{'); }
    bool isList() const { return text.startsWith(u'['); }
    /// What a level kept here is called: its key, or `outerName` if the key is a word such as `plan` or `data`.
    QString levelName(const QString& outerName) const;
    /// What `levelName` of the literals inside takes as the outer name.
    QString nameForInner(const QString& outerName) const;
};

/// The outermost literals. What is nested past the limit counts as never closed.
std::vector<Literal> outlineOf(QStringView script);
/// Whether a line of the text begins as JavaScript does.
bool isScript(QStringView text);

} // namespace lc::formats
