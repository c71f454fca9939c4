// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

namespace muster {

class Document;

/// A tab that follows the plan, but works only while it is in sight and the plan can be fought.
class LiveTab : public QWidget
{
    Q_OBJECT

public:
    explicit LiveTab(Document& document, QWidget* parent = nullptr);

signals:
    void remarked(const QString& text);

protected:
    Document& document() const { return m_document; }
    /// Has refresh() called now, or when the tab next comes into sight.
    void invalidate();
    virtual void refresh() = 0;
    virtual bool canWork() const;
    void showEvent(QShowEvent* event) override;

private:
    void refreshIfDue();

    Document& m_document;
    bool m_stale = true;
};

} // namespace muster
