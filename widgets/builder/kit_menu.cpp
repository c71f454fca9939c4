// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/builder/kit_menu.h"

#include "models/document/document.h"
#include "models/document/kit_commands.h"
#include "models/formats/wording.h"
#include "widgets/common/controls.h"

#include <QInputDialog>
#include <QMenu>

namespace muster {

void fillKitMenu(QMenu& menu, Document& document, const std::function<void(const QString&)>& remark)
{
    QWidget* parent = menu.parentWidget();
    const bool isFit = document.game().lab() != nullptr;
    const auto save = [=, &document] {
        const QString name
            = QInputDialog::getText(parent, say(isFit ? TR("kits", "Save the Fit") : TR("kits", "Save the Kit")),
                say(TR("kits", "Name in the library:")))
                  .simplified();
        if (!name.isEmpty())
            attempt(parent, [&] { remark(say(keepKit(document, document.selection(), name))); });
    };
    menu.clear();
    menu.addAction(say(isFit ? TR("kits", "&Save This Fit…") : TR("kits", "&Save This Row's Kit…")), parent, save)
        ->setEnabled(document.selection().isRow());
    menu.addSeparator();
    attempt(parent, [&] {
        for (const LibraryItem& kit : shelved(document, Shelf::Kits)) {
            menu.addAction(say(TR("commands", "Give %1").with(withoutMnemonics(kit.name).toStdString())), parent,
                [=, &document] { attempt(parent, [&] { remark(say(giveKit(document, kit))); }); });
        }
    });
}

} // namespace muster
