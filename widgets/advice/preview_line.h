// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/job.h"

#include <QLabel>

namespace muster {

class Document;

/// Says what adding a catalogue entry to the selection would do to the odds.
class PreviewLine : public QLabel
{
    Q_OBJECT

public:
    explicit PreviewLine(const Document& document, QWidget* parent = nullptr);

    /// An empty name clears it.
    void preview(const std::string& name);

private:
    const Document& m_document;
    Job m_job;
};

} // namespace muster
