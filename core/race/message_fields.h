#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

/// The pieces that messages in both directions are made of.
namespace lc::race {

constexpr char stepsKind = 1;
constexpr char snapshotKind = 2;

inline QString textMessage(const char* type, QJsonObject fields = {}) {
    fields.insert("type", type);
    return QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact));
}

/// The low 16 bits, big-endian.
inline void appendWord(QByteArray& bytes, int value) {
    bytes.append(static_cast<char>(value >> 8)).append(static_cast<char>(value));
}

inline quint16 wordAt(const QByteArray& bytes, qsizetype at) {
    return qFromBigEndian<quint16>(bytes.constData() + at);
}

} // namespace lc::race
