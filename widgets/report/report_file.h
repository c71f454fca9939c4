// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/report.h"

#include <QPageSize>

namespace muster {

enum class ReportFormat : std::uint8_t { Pdf, Html, Markdown, BbCode, PlainText };

/// The id of each is its file's extension.
std::vector<Option<ReportFormat>> reportFormats();

/// By the file's extension. Throws BadInput.
ReportFormat reportFormatOf(const QString& path);
QByteArray renderReport(const Report& report, ReportFormat format, const QPageSize& size);

} // namespace muster
