// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <functional>

class QMenu;

namespace muster {

class Document;

/// Saves the selected row's kit, or its fit in a game with a lab, and gives the selection a saved one.
void fillKitMenu(QMenu& menu, Document& document, const std::function<void(const QString&)>& remark);

} // namespace muster
