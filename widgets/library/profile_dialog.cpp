// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/library/profile_dialog.h"

#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/profiles.h"
#include "models/formats/wording.h"
#include "models/plan/group_links.h"
#include "models/plan/profile.h"
#include "widgets/common/controls.h"
#include "widgets/forms/field_form.h"
#include "widgets/forms/grid_dialog.h"
#include "widgets/stock/stock_panel.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

FieldSpecs keptOf(FieldSpecs specs, const Document& profile)
{
    std::erase_if(specs, [&, side = profile.plan().viewpoint()](const FieldSpec& spec) {
        return !isKeptInProfile(spec, profile.schema()) || spec.onlyFor.value_or(side) != side;
    });
    return specs;
}

QWidget* titled(const QString& title, QWidget* content, bool scrolls)
{
    auto* pane = new QWidget;
    QBoxLayout* layout = column(pane);
    layout->addWidget(headingLabel(title));
    if (!scrolls) {
        layout->addWidget(content, 1);
        return pane;
    }
    auto* page = new QWidget;
    QBoxLayout* lines = column(page, 6);
    lines->addWidget(content);
    lines->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(title);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    layout->addWidget(scroller, 1);
    return pane;
}

} // namespace

ProfileDialog::ProfileDialog(Document& plan, QWidget* parent)
    : QDialog(parent)
    , m_profile(
          profileOf(plan.plan(), plan.game(), plan.collection().catalogue(plan.game())), plan.game(), plan.collection())
    , m_forecast(m_profile)
    , m_content(new QWidget)
{
    setWindowTitle(tr("My Profile"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* stock = new StockPanel(m_profile, m_forecast);
    stock->hideEquipping();
    QBoxLayout* panes = row({titled(say(m_profile.schema().words.group), makeGroupForm(), true),
        titled(say(m_profile.schema().words.stock), stock, false), titled(tr("Rules"), makeSettingsForm(), true)});
    for (int pane = 0; const int stretch : {4, 3, 4})
        panes->setStretch(pane++, stretch);
    m_content->setLayout(panes);
    addAction(tr("Undo"), QKeySequence::Undo, &m_profile.undoStack(), &QUndoStack::undo);
    addAction(tr("Redo"), QKeySequence::Redo, &m_profile.undoStack(), &QUndoStack::redo);

    const std::optional<LibraryItem> usual = usualProfile(plan.collection(), plan.game());
    auto* name = new QLineEdit(usual ? usual->name : tr("My account"));
    name->setObjectName(u"profileName"_s);
    name->setAccessibleName(tr("Name"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* save = buttons->button(QDialogButtonBox::Save);
    save->setObjectName(u"saveProfile"_s);
    connect(name, &QLineEdit::textChanged, save,
        [save](const QString& text) { save->setEnabled(!text.trimmed().isEmpty()); });
    connect(name, &QLineEdit::returnPressed, save, &QPushButton::click);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, name, &plan] {
        attempt(this, [&] {
            emit remarked(say(keepProfile(m_profile, name->text().simplified())));
            plan.edit(
                tr("Change the Profile"), [&](Plan& edited) { applyProfile(edited, plan.game(), m_profile.plan()); });
            accept();
        });
    });

    QBoxLayout* layout = column(this, 10);
    QBoxLayout* head = row({plainLabel(name->accessibleName()), name,
        noteLabel(tr(
            "New plans start from it. Another name makes another profile; the Library tab switches between them."))});
    head->setStretch(1, 1);
    head->setStretch(2, 3);
    layout->addLayout(head);
    layout->addWidget(m_content, 1);
    layout->addWidget(buttons);
    resize(parent->window()->size().boundedTo({1180, 820}) - QSize(0, 40));
    name->setFocus();
}

ProfileDialog::~ProfileDialog()
{
    // The forms refer to the profile, so they must go first.
    delete m_content;
}

void ProfileDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter in a form or in the stock is for that, and must not save.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

QWidget* ProfileDialog::makeGroupForm()
{
    const FieldSpecs specs = keptOf(m_profile.schema().groupFields, m_profile);
    auto* form = new FieldForm(specs, m_profile);
    const auto show = [this, form] {
        form->setValues(
            {.own = m_profile.plan().groups.front().fields, .derived = m_profile.summaries().front().derived});
    };
    connect(&m_profile, &Document::planChanged, form, show);
    connect(form, &FieldForm::edited, form, [this](const std::string& key, const Value& value) {
        m_profile.edit({}, [&](Plan& plan) { setGroupField(plan, m_profile.schema(), 0, key, value); }, toQt(key));
    });
    connect(form, &FieldForm::gridRequested, form, [this, specs](const std::string& key) {
        editGrid(m_profile, m_profile.plan().groups.front().id, *findField(specs, key), m_content);
    });
    show();
    return form;
}

QWidget* ProfileDialog::makeSettingsForm()
{
    auto* form = new FieldForm(keptOf(m_profile.schema().settings, m_profile), m_profile);
    const auto show = [this, form] { form->setValues({m_profile.plan().settings}); };
    connect(&m_profile, &Document::planChanged, form, show);
    connect(form, &FieldForm::edited, form,
        [this](const std::string& key, const Value& value) { setSetting(m_profile, key, value); });
    show();
    return form;
}

} // namespace muster
