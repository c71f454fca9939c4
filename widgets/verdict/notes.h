// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/problem.h"

#include <QLabel>

namespace muster {

class Document;

/// The warnings and assumptions under the results, each a link to its cause.
class Notes : public QLabel
{
    Q_OBJECT

public:
    explicit Notes(const Document& document, QWidget* parent = nullptr);

    void showAll();

signals:
    void placeChosen(const muster::Place& place);

private:
    void refresh();
    QString link(const Place& place, const QString& text, const QColor& colour);
    QString warningLines(const Problems& problems, std::size_t most);
    void follow(const QString& target);

    const Document& m_document;
    std::vector<Place> m_places;
};

} // namespace muster
