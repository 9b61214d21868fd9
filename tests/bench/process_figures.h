#pragma once

#include <QFile>
#include <QRegularExpression>

/// What Linux says of a running process.
namespace lc::bench {

inline QString processFile(qint64 process, const char* name) {
    QFile file(QString("/proc/%1/%2").arg(process).arg(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(file.fileName()));
    return file.readAll();
}

/// `field` is VmRSS for now, or VmHWM for the peak.
inline double mebibytesOf(qint64 process, const QString& field) {
    return QRegularExpression(field + R"(:\s*(\d+))").match(processFile(process, "status")).captured(1).toDouble() /
           1024;
}

inline double cpuSecondsOf(qint64 process) {
    const QStringList fields = processFile(process, "stat").section(") ", -1).split(' ');
    return (fields.at(11).toDouble() + fields.at(12).toDouble()) / 100;
}

} // namespace lc::bench
