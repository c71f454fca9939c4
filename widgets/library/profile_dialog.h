// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/document.h"
#include "models/document/forecast.h"

#include <QDialog>

namespace muster {

/// One form for all that a profile holds. It starts from a plan, and on saving goes to the library and to that plan.
class ProfileDialog : public QDialog
{
    Q_OBJECT

public:
    ProfileDialog(Document& plan, QWidget* parent);
    ~ProfileDialog() override;

signals:
    void remarked(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeGroupForm();
    QWidget* makeSettingsForm();

    Document m_profile;
    Forecast m_forecast;
    QWidget* m_content;
};

} // namespace muster
