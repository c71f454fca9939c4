// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/help/about_dialog.h"

#include "models/formats/files.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace muster {

AboutDialog::AboutDialog(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("About Muster"));
    setAttribute(Qt::WA_DeleteOnClose);

    QLabel* emblem = plainLabel();
    emblem->setPixmap(icon(u"muster"_s).pixmap(64));
    emblem->setAlignment(Qt::AlignTop);
    QLabel* title = plainLabel(tr("Muster %1, a battle planner").arg(QApplication::applicationVersion()));
    title->setFont(scaled(font(), 1.4, true));
    QStringList games;
    for (const Game* game : allGames())
        games << say(game->schema().name);
    QLabel* terms = plainLabel(
        tr("Free software under the GNU General Public License, version 3 or later. It comes with no warranty.")
        + u"\n\n"_s
        + tr("%1 belong to their makers, who have no part in Muster.").arg(QLocale().createSeparatedList(games)) + u' '
        + tr("The translations were made by a language model."));
    terms->setObjectName(u"terms"_s);
    terms->setWordWrap(true);

    auto* licence = new QPlainTextEdit(QString::fromUtf8(readFile(u":/manual/LICENSE"_s)));
    licence->setAccessibleName(tr("Licence"));
    licence->setReadOnly(true);
    licence->setTabChangesFocus(true);
    licence->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* pages = new QTabWidget;
    pages->addTab(makeLibraries(), tr("Built on"));
    pages->addTab(licence, tr("Licence"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 12);
    grid->setSpacing(12);
    grid->addWidget(emblem, 0, 0, 2, 1);
    grid->addWidget(title, 0, 1);
    grid->addWidget(terms, 1, 1);
    grid->addWidget(pages, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    resize(fontMetrics().averageCharWidth() * 104, fontMetrics().height() * 32);
}

QWidget* AboutDialog::makeLibraries()
{
    Table table{.title = TR("about", "Libraries"),
        .columns = {{"library", TR("about", "Software")}, {"use", TR("about", "Used for")},
            {"licence", TR("about", "Licence")}}};
    const auto add = [&](const std::string& library, const Text& use, const std::string& licence) {
        table.rows.push_back({{library, use, licence}});
    };
    add(std::string("Qt ") + qVersion(), TR("about", "The window"), "LGPL-3.0");
    add("QCustomPlot", TR("about", "Charts"), "GPL-3.0-or-later");
    add("SQLite", TR("about", "The library"), say(TR("about", "Public domain")).toStdString());
    add("Boost", TR("about", "Random distributions"), "BSL-1.0");
    add("Highway", TR("about", "Vector instructions"), "Apache-2.0");
    add("ICU", TR("about", "Encodings and letter case"), "Unicode-DFS-2016");
    add("RapidJSON", TR("about", "Plans and other JSON"), "MIT");
    add("libxml2", TR("about", "Web pages"), "MIT");
    add("libzip", TR("about", "Workbooks"), "BSD-3-Clause");
    add("zlib", TR("about", "Share codes"), "Zlib");
    auto* view = new TableView(say(table.title));
    view->setObjectName(u"libraries"_s);
    view->setTable(table);
    return view;
}

} // namespace muster
