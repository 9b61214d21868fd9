#include "core/games/games.h"
#include "tests/ui/studio.h"
#include "ui/play/scene/game_view.h"

#include <QProcess>

namespace lc::test {

/// A scale is fixed when a program starts, so each gets a copy of this one.
class SeamsTest : public QObject {
    Q_OBJECT

    /// With no seam and no stretching, a wall's picture repeats exactly from one cell to the next but one.
    static bool repeats(const QImage& picture, QPoint inside, int side) {
        const QImage first = picture.copy(QRect(inside, QSize(2 * side, 2 * side)));
        QImage plain = first;
        plain.fill(first.pixel(0, 0));
        for (const QPoint step : {QPoint(2, 0), QPoint(0, 2), QPoint(4, 4)}) {
            if (picture.copy(QRect(inside + step * side, first.size())) != first)
                return false;
        }
        return first != plain;
    }

private slots:
    void wallsRepeatExactlyAtThisScale() {
        const Studio studio;
        const qreal scale = studio.window().devicePixelRatioF();
        QCOMPARE(scale, qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        QStringList rows(13, QString(13, '#'));
        rows.first().replace(0, 2, "PE");
        studio.edit(drawnLevel(rows));
        const int span = studio.placeOf({12, 0}).x() - studio.placeOf({0, 0}).x();
        const QPoint inEditor = studio.find<Canvas>().viewport()->mapTo(&studio.window(), studio.placeOf({2, 2}));
        QVERIFY(repeats(studio.window().grab().toImage(), inEditor * scale, qRound(span * scale / 12)));

        Studio::press(Qt::Key_F5);
        QCoreApplication::processEvents();
        studio.tick(30);
        const Camera& camera = studio.find<PlayPage>().scene()->camera();
        const QPoint corner = studio.page()->findChild<GameView*>()->mapTo(&studio.window(), QPoint()) * scale;
        QVERIFY(
            repeats(studio.window().grab().toImage(), corner + camera.pixelOf({2.5, 2.5}).toPoint(), camera.side()));
    }

    void andAtOtherScales_data() {
        QTest::addColumn<QString>("scale");
        for (const char* scale : {"1.25", "1.5", "2"})
            QTest::newRow(scale) << scale;
    }

    void andAtOtherScales() {
        QFETCH(const QString, scale);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", scale);
        QProcess copy;
        copy.setProcessEnvironment(environment);
        copy.start(QCoreApplication::applicationFilePath(), {"seams_test", "wallsRepeatExactlyAtThisScale"});
        QVERIFY(copy.waitForFinished(120'000));
        const QByteArray report = copy.readAllStandardOutput();
        QVERIFY2(copy.exitStatus() == QProcess::NormalExit && copy.exitCode() == 0, report.constData());
    }
};

LC_TEST_SUITE(SeamsTest)

} // namespace lc::test

#include "seams_test.moc"
