// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/help/manual_window.h"

#include "models/formats/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr int pictureWidth = 700;

QString bundledPage(const QString& page)
{
    return u":/manual/"_s + page;
}

QString resolvedLink(const QString& page, const QString& path)
{
    return QDir::cleanPath(QFileInfo(page).path() + u'/' + path);
}

void styleTables(QTextDocument& document, const QPalette& palette)
{
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette.mid());
            format.setBorderCollapse(true);
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(12);
            table->setFormat(format);
        }
    }
}

void spaceHeadings(QTextDocument& document)
{
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(22);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent)
    , m_search(searchBox(tr("Search the manual")))
    , m_contents(new QListWidget)
    , m_text(new QTextBrowser)
{
    setWindowTitle(tr("Manual"));
    m_search->setObjectName(u"manualSearch"_s);
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setSpacing(2);
    m_text->setObjectName(u"manualText"_s);
    m_text->setAccessibleName(tr("Page"));
    m_text->setOpenLinks(false);
    m_text->setFont(scaled(font(), 1.08));
    listPages();

    auto* side = new QWidget;
    QBoxLayout* lines = column(side);
    lines->addWidget(m_search);
    lines->addWidget(m_contents, 1);
    if (QLocale().language() != QLocale::English)
        lines->addWidget(noteLabel(tr("The manual is in English only.")));
    side->setFixedWidth(fontMetrics().averageCharWidth() * 36);
    column(this, 8)->addLayout(row({side, m_text}));
    resize(parent->size().boundedTo({side->width() + pictureWidth + 110, 900}) - QSize(0, 30));

    addAction(QString(), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus));
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_contents, &QListWidget::currentItemChanged, this,
        [this](const QListWidgetItem* item) { load(item->data(Qt::UserRole).toString()); });
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.isRelative())
            showPage((link.path().isEmpty() ? m_page : resolvedLink(m_page, link.path())) + u'#' + link.fragment());
        else
            QDesktopServices::openUrl(link);
    });
}

void ManualWindow::showPage(const QString& link)
{
    const QString page = link.section(u'#', 0, 0);
    for (int index = 0; index < m_contents->count(); ++index) {
        if (m_contents->item(index)->data(Qt::UserRole).toString() == page)
            m_contents->setCurrentRow(index);
    }
    load(page);
    show();
    raise();
    activateWindow();
    m_text->setFocus();
    scrollToHeading(link.section(u'#', 1));
}

void ManualWindow::listPages()
{
    // In the order in which a player comes to need them. Any other page follows.
    QStringList pages;
    for (const char* name : {"manual", "workshop", "advice", "targets", "luck", "reports", "importing"})
        pages << u"docs/%1.md"_s.arg(QLatin1StringView(name));
    for (const QString& folder : {u"docs/games/"_s, u"docs/"_s}) {
        for (const QString& name : QDir(bundledPage(folder)).entryList({u"*.md"_s}))
            pages << folder + name;
    }
    pages.removeDuplicates();
    for (const QString& page : std::as_const(pages)) {
        const QString title = QString::fromUtf8(readFile(bundledPage(page))).section(u'\n', 0, 0).mid(2);
        (new QListWidgetItem(title, m_contents))->setData(Qt::UserRole, page);
    }
}

void ManualWindow::load(const QString& page)
{
    if (page == m_page || !QFile::exists(bundledPage(page)))
        return;
    m_page = page;
    const QString markdown = QString::fromUtf8(readFile(bundledPage(page)));
    auto* document = new QTextDocument(m_text);
    document->setDefaultFont(m_text->font());
    document->setMarkdown(markdown);
    document->setDocumentMargin(20);
    styleTables(*document, palette());
    spaceHeadings(*document);

    // The text layout would show pictures at full size, or shrink them roughly.
    for (const QRegularExpressionMatch& match : QRegularExpression(uR"(\]\((\S+\.png)\))"_s).globalMatch(markdown)) {
        QImage picture = QImage(bundledPage(resolvedLink(page, match.captured(1))))
                             .scaledToWidth(qRound(pictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        document->addResource(QTextDocument::ImageResource, QUrl(match.captured(1)), picture);
    }
    const QPointer<QTextDocument> before = m_text->document();
    m_text->setDocument(document);
    if (before)
        before->deleteLater();
}

void ManualWindow::scrollToHeading(const QString& anchor)
{
    double top = 0;
    const QTextDocument& document = *m_text->document();
    for (QTextBlock block = document.lastBlock(); block.isValid() && !anchor.isEmpty(); block = block.previous()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOfHeading(block.text()) == anchor)
            top = document.documentLayout()->blockBoundingRect(block).top();
    }
    // Asking for the size finishes the layout, without which the bar is too short.
    m_text->verticalScrollBar()->setMaximum(qRound(document.size().height()) - m_text->viewport()->height());
    m_text->verticalScrollBar()->setValue(qRound(top));
}

void ManualWindow::findNext()
{
    // It goes on through the following pages, and round to the top of this one.
    for (int turned = 0; turned <= m_contents->count() && !m_search->text().isEmpty(); ++turned) {
        if (m_text->find(m_search->text()))
            return;
        if (turned < m_contents->count())
            m_contents->setCurrentRow((m_contents->currentRow() + 1) % m_contents->count());
    }
}

QString anchorOfHeading(const QString& heading)
{
    return heading.toLower().remove(QRegularExpression(uR"([^\w\- ])"_s)).replace(u' ', u'-');
}

} // namespace muster
