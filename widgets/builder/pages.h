// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

class QWidget;

// The inspector's forms. Each edits the document, and follows it for as long as its subject exists.

namespace muster {

class Document;

QWidget* rowPage(Document& document, const std::string& id, const KindSpec& kind, const std::function<void()>& openLab);
QWidget* groupPage(Document& document, const std::string& id);
QWidget* battlePage(Document& document);

} // namespace muster
