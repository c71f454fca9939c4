// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace muster {

/// The pages of docs/, which are part of the program, so that help needs neither a browser nor the network.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// `link` is a path from the top of the project, with or without a heading: "docs/manual.md#keys".
    void showPage(const QString& link);

private:
    void listPages();
    void load(const QString& page);
    void scrollToHeading(const QString& anchor);
    void findNext();

    QLineEdit* m_search;
    QListWidget* m_contents;
    QTextBrowser* m_text;
    QString m_page;
};

/// The anchor that Markdown sites give a heading.
QString anchorOfHeading(const QString& heading);

} // namespace muster
