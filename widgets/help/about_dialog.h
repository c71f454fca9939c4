// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

namespace muster {

/// The version, whom the games belong to, and the licences of Muster and of what it is built on.
class AboutDialog : public QDialog
{
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);

private:
    QWidget* makeLibraries();
};

} // namespace muster
