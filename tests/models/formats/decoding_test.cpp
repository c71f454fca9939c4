// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/decoding.h"
#include "models/formats/wording.h"
#include "models/text/names.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace Qt::StringLiterals;

namespace muster::testing {

class DecodingTest : public QObject
{
    Q_OBJECT

    static QByteArray wide(const QString& text, QStringConverter::Encoding encoding, bool isMarked)
    {
        return QStringEncoder(encoding, isMarked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)(
            text);
    }

private slots:
    void anyEncodingButUtf8IsNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("named");
        const QString table = u"Name;Firepower\nZoë;25\n"_s;
        QTest::newRow("one accent") << table.toUtf8() << table << QString();
        QTest::newRow("marked") << "\xEF\xBB\xBF" + table.toUtf8() << table << QString();
        QTest::newRow("Western") << QByteArray("Name\r\nFr\xE8re \x80\r\n") << u"Name\nFrère €\n"_s << u"Line 2"_s;
        QTest::newRow("one bad byte") << QByteArray("Zoë\nJosé\x92s") << u"Zoë\nJosé’s"_s << u"windows-1252"_s;
        QTest::newRow("a letter cut short") << QByteArray("Zoë \xC3 Müller") << u"Zoë Ã Müller"_s << u"Line 1"_s;
        QTest::newRow("UTF-16") << wide(table, QStringConverter::Utf16LE, true) << table << u"UTF-16LE"_s;
        QTest::newRow("unmarked") << wide(table, QStringConverter::Utf16BE, false) << table << u"UTF-16BE"_s;
        QTest::newRow("UTF-32") << wide(table, QStringConverter::Utf32LE, true) << table << u"UTF-32LE"_s;
        QTest::newRow("empty") << QByteArray() << QString() << QString();
    }

    void anyEncodingButUtf8IsNamed()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, text);
        QFETCH(const QString, named);
        const DecodedText decoded = decodeText(bytes);
        QCOMPARE(decoded.text, text);
        QCOMPARE(decoded.remark.empty(), named.isEmpty());
        QVERIFY(say(decoded.remark).contains(named));
    }

    void namesAgreeWithQtOnTheCaseOfEveryLetter()
    {
        for (char32_t code = 0x100; code < 0x2000; ++code) {
            const QString letter = QString::fromUcs4(&code, 1);
            if (letter.front().isLetter() && letter.normalized(QString::NormalizationForm_C) == letter)
                QCOMPARE(toQt(folded(letter.toStdString())), letter.toCaseFolded());
        }
        QCOMPARE(folded("E\u0301PÉE_Longue"), folded("épée longue"));
        QCOMPARE(folded("ΟΔΥΣΣΕΥΣ"), folded("οδυσσευς"));
    }
};

MUSTER_SUITE(DecodingTest)

} // namespace muster::testing

#include "decoding_test.moc"
