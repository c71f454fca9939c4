// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/html.h"
#include "models/formats/tables/sheet.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

class HtmlTest : public QObject
{
    Q_OBJECT

    static QString shown(const QString& page) { return html::visibleText(html::tagsOf(page), {}); }

private slots:
    void aPageShowsOnlyItsText()
    {
        QCOMPARE(
            shown(
                u"<style>p{}</style><script>a='</p>'</script><!-- b --><![if a]>1&nbsp;&euro;<![endif]> &unknown; &"_s),
            u"1 € &unknown; &"_s);
    }

    void theTextIsDecodedAlready() { QCOMPARE(shown(u"<meta charset='koi8-r'><p>Épée"_s), u"Épée"_s); }

    void aCopyMayBeginAndEndAnywhere()
    {
        QCOMPARE(shown(u"one</div>two</body></html><p>three<a hr"_s), u"one\ntwo\nthree"_s);
    }

    void eachLimitIsNamed()
    {
        const auto refusal
            = [](const QString& part, int times) { return refusalOf([&] { readHtmlTables(part.repeated(times)); }); };
        VERIFY_CONTAINS(refusal(u"<b>"_s, 20'000), "nests its elements");
        QString wide = u"<table><tr><td"_s;
        for (int attribute = 0; attribute < 200'000; ++attribute)
            wide += u" a%1=1"_s.arg(attribute);
        VERIFY_CONTAINS(refusal(wide + u">x</table>"_s, 1), "tags and attributes");
        VERIFY_CONTAINS(refusal(u"<table><tr><td>"_s, 70), "nests its tables");
        VERIFY_CONTAINS(refusal(u"<table><tr><td>a<tr><td>b</table>"_s, 10'001), "tables. Copy only");
    }
};

MUSTER_SUITE(HtmlTest)

} // namespace muster::testing

#include "html_test.moc"
