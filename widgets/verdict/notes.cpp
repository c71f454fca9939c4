// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/verdict/notes.h"

#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/game/estimates.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QDialog>
#include <QTextBrowser>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// Quieter than the usual link blue, since these are always in sight.
QColor linkInk(const QPalette& palette)
{
    return blend(sideColour(Side::Attacker, palette), palette.color(QPalette::Text), 0.25);
}

QString anchor(const QString& target, const QString& text, const QColor& colour)
{
    return u"<a href='%1' style='color: %2; text-decoration: none'>%3</a>"_s.arg(
        target, colour.name(), text.toHtmlEscaped());
}

} // namespace

Notes::Notes(const Document& document, QWidget* parent)
    : QLabel(parent)
    , m_document(document)
{
    setObjectName(u"notes"_s);
    setAccessibleDescription(tr("Warnings and assumptions"));
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFont(scaled(font(), 0.95));
    setContentsMargins(4, 2, 4, 2);
    connect(this, &QLabel::linkActivated, this, &Notes::follow, Qt::QueuedConnection);
    connect(&document, &Document::planChanged, this, &Notes::refresh);
    refresh();
}

void Notes::showAll()
{
    QString html = m_document.problems().empty()
        ? QString()
        : u"<h3>%1</h3>"_s.arg(tr("Warnings")) + warningLines(m_document.problems(), m_document.problems().size());
    html += u"<h3>%1</h3>"_s.arg(tr("What the results assume"));
    for (const Assumption& assumption : allAssumptions(m_document.plan(), m_document.game(), m_document.review())) {
        const bool canChange = assumption.place.scope != Place::Scope::Plan;
        html += u"<p>%1 %2</p>"_s.arg(say(assumption.text).toHtmlEscaped(),
            canChange ? link(assumption.place, tr("Change"), linkInk(palette())) : QString());
    }
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Warnings and assumptions"));
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(dialog->windowTitle());
    browser->setOpenLinks(false);
    browser->document()->setDocumentMargin(14);
    browser->setHtml(html);
    column(dialog)->addWidget(browser);
    connect(browser, &QTextBrowser::anchorClicked, this, [this, dialog](const QUrl& target) {
        dialog->close();
        follow(target.toString());
    });
    dialog->resize(680, 560);
    dialog->open();
}

void Notes::refresh()
{
    constexpr std::size_t fewWarnings = 2;
    constexpr qsizetype fewEntries = 8;
    m_places.clear();
    const QColor linkColour = linkInk(palette());
    QStringList rules;
    QStringList entries;
    for (const Assumption& assumption : allAssumptions(m_document.plan(), m_document.game(), m_document.review())) {
        if (!assumption.brief.empty())
            (assumption.place.scope == Place::Scope::Entry ? entries : rules)
                << link(assumption.place, say(assumption.brief), linkColour);
    }
    if (entries.size() > fewEntries)
        entries = entries.first(fewEntries)
            << anchor(u"all"_s, tr("%n more", nullptr, static_cast<int>(entries.size() - fewEntries)), linkColour);
    rules << anchor(u"all"_s, rules.isEmpty() ? tr("see the list…") : tr("more…"), linkColour);

    // The verdict already says that a side is empty.
    Problems problems = m_document.problems();
    for (const Problem& empty : emptySides(m_document.plan()))
        std::erase_if(problems, [&](const Problem& problem) { return problem.text == empty.text; });
    QString html
        = warningLines(problems, fewWarnings) + u"<div>%1</div>"_s.arg(tr("Assumes: %1").arg(rules.join(u" · "_s)));
    if (!entries.isEmpty())
        html += u"<div>%1</div>"_s.arg(tr("≈ Estimated figures: %1").arg(entries.join(u" · "_s)));
    setText(html);
}

QString Notes::link(const Place& place, const QString& text, const QColor& colour)
{
    m_places.push_back(place);
    return anchor(place.scope == Place::Scope::Plan ? u"all"_s : QString::number(m_places.size() - 1), text, colour);
}

QString Notes::warningLines(const Problems& problems, std::size_t most)
{
    const QColor colour = warningColour(palette());
    QString html;
    for (std::size_t index = 0; index < std::min(most, problems.size()); ++index) {
        const int unlisted = index + 1 == most ? static_cast<int>(problems.size() - most) : 0;
        html += u"<div>%1 %2</div>"_s.arg(
            link(problems[index].place, u"⚠ "_s + say(describe(problems[index], m_document.plan())), colour),
            unlisted > 0 ? anchor(u"all"_s, tr("%n more warning(s)…", nullptr, unlisted), linkInk(palette()))
                         : QString());
    }
    return html;
}

void Notes::follow(const QString& target)
{
    if (target == u"all")
        showAll();
    else if (const std::size_t index = target.toULongLong(); index < m_places.size())
        emit placeChosen(Place(m_places[index]));
}

} // namespace muster
