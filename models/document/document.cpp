// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/document.h"

#include "models/document/collection.h"
#include "models/formats/files.h"
#include "models/formats/plan_file.h"
#include "models/formats/plan_json.h"
#include "models/formats/wording.h"
#include "models/game/estimates.h"
#include "models/plan/conform.h"
#include "models/plan/lookup.h"
#include "models/text/assert.h"
#include "models/text/failure.h"

#include <QFileInfo>

#include <set>
#include <utility>

namespace muster {
namespace {

/// Selection, undo and the item models all find a group or a row by its id.
bool hasDistinctIds(const Plan& plan)
{
    std::set<std::string> ids{""};
    return std::ranges::all_of(plan.groups, [&](const Group& group) {
        return ids.insert(group.id).second
            && std::ranges::all_of(group.units, [&](const Row& row) { return ids.insert(row.id).second; });
    });
}

/// What the window holds can be saved, and opens with no catalogue but its own.
bool opensAgain(Plan plan, const Game& game)
{
    return !anyOf(conform(plan, game, {}), Severity::Error);
}

std::function<RowRef(Plan&)> keepingSelection(const std::function<void(Plan&)>& change)
{
    return [&change](Plan& plan) {
        change(plan);
        return RowRef();
    };
}

} // namespace

class Document::Step final : public QUndoCommand
{
public:
    Step(Document& document, const QString& label, std::shared_ptr<const Plan> after, std::string selection,
        QString mergeKey, bool isAnnotation)
        : QUndoCommand(label)
        , m_document(document)
        , m_before(document.m_plan)
        , m_after(std::move(after))
        , m_selectedBefore(document.m_selection)
        , m_selectedAfter(std::move(selection))
        , m_mergeKey(std::move(mergeKey))
        , m_isAnnotation(isAnnotation)
    {
    }

    void undo() override { m_document.show(m_before, m_selectedBefore, m_isAnnotation); }
    void redo() override { m_document.show(m_after, m_selectedAfter, m_isAnnotation); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = dynamic_cast<const Step&>(*other);
        if (next.m_mergeKey != m_mergeKey)
            return false;
        m_after = next.m_after;
        setObsolete(*m_after == *m_before);
        return true;
    }

private:
    Document& m_document;
    std::shared_ptr<const Plan> m_before;
    std::shared_ptr<const Plan> m_after;
    std::string m_selectedBefore;
    std::string m_selectedAfter;
    QString m_mergeKey;
    bool m_isAnnotation;
};

Document::Document(Plan plan, const Game& game, Collection& collection, QObject* parent)
    : QObject(parent)
    , m_game(game)
    , m_collection(collection)
{
    complete(plan, game, collection.catalogue(game));
    const std::vector<RowRef> rows = plan.rows();
    const std::string first = plan.idOf(rows.empty() ? RowRef{plan.groups.empty() ? -1 : 0} : rows.front());
    show(std::make_shared<const Plan>(std::move(plan)), first);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

const Entry* Document::findEntry(const std::string& name) const
{
    return entryFor(*m_plan, name, m_collection.catalogue(m_game), m_scopes);
}

std::vector<const Entry*> Document::entries() const
{
    return entriesFor(*m_plan, m_collection.catalogue(m_game), m_scopes);
}

Advisor Document::advisor(std::uint64_t seed) const
{
    return {&m_game, m_collection.snapshot(m_game), m_plan->viewpoint(), seed};
}

void Document::pin(std::shared_ptr<const Plan> plan)
{
    m_pinned = std::move(plan);
    emit pinnedChanged();
}

void Document::edit(const QString& label, const std::function<void(Plan&)>& change, const QString& mergeKey)
{
    apply(label, keepingSelection(change), mergeKey);
}

void Document::editAndSelect(const QString& label, const std::function<RowRef(Plan&)>& change)
{
    apply(label, change, {});
}

void Document::annotate(const QString& label, const std::function<void(Plan&)>& change, const QString& mergeKey)
{
    apply(label, keepingSelection(change), mergeKey, true);
}

void Document::apply(
    const QString& label, const std::function<RowRef(Plan&)>& change, const QString& mergeKey, bool isAnnotation)
{
    Plan plan = *m_plan;
    const RowRef chosen = change(plan);
    if (plan == *m_plan)
        return;

    if (const Problems excess = pastLimits(plan.groups.size(), plan.rows().size(), plan.catalogue.size());
        !excess.empty()) {
        emit m_collection.failed(say(excess.front().text));
        return;
    }

    // An entry that has just gone out of use, and that the catalogue can give again, need not travel with the plan.
    const Catalogue& known = m_collection.catalogue(m_game);
    complete(plan, m_game, known);
    const std::vector<std::string> names = entriesInUse(plan, m_game);
    const std::set<std::string_view> used(names.begin(), names.end());
    std::erase_if(plan.catalogue, [&](const Entry& entry) {
        const Entry* original = used.contains(entry.name) ? nullptr : known.find(entry.name, {entry.scope});
        return original && *original == entry;
    });
    if (plan == *m_plan)
        return;
    std::string selected = chosen.group >= 0 ? plan.idOf(chosen) : m_selection;
    m_undoStack.push(new Step(
        *this, label, std::make_shared<const Plan>(std::move(plan)), std::move(selected), mergeKey, isAnnotation));
}

void Document::show(std::shared_ptr<const Plan> plan, const std::string& selection, bool isAnnotation)
{
    MUSTER_ASSERT(hasDistinctIds(*plan));
    MUSTER_ASSERT(opensAgain(*plan, m_game));
    if (isAnnotation) {
        m_plan = std::move(plan);
        emit annotated();
        emit statusChanged();
        return;
    }
    m_scopes = m_game.scopesOf(*plan);
    m_review = m_game.review(*plan);
    m_problems = allProblems(*plan, m_game, *m_review);
    m_summaries = m_review->summaries();
    m_plan = m_battle = std::move(plan);
    const bool moved = std::exchange(m_selection, selection) != selection;
    emit planChanged();
    emit statusChanged();
    if (moved)
        emit selectionChanged();
}

void Document::select(RowRef ref)
{
    if (const std::string id = m_plan->idOf(ref); id != m_selection) {
        m_selection = id;
        emit selectionChanged();
    }
}

void Document::selectSeveral(std::vector<std::string> ids)
{
    m_several = std::move(ids);
    emit severalChanged();
}

std::vector<RowRef> Document::editedWith(RowRef ref) const
{
    std::set<RowRef> selected;
    for (const std::string& id : m_several) {
        if (const RowRef other = m_plan->locate(id); other.group >= 0 && other.isRow() == ref.isRow())
            selected.insert(other);
    }
    return selected.contains(ref) ? std::vector(selected.begin(), selected.end()) : std::vector{ref};
}

QString Document::title() const
{
    if (const QString name = toQt(m_plan->name).simplified(); !name.isEmpty())
        return name;
    return m_path.isEmpty() ? tr("New %1 plan").arg(say(schema().name)) : QFileInfo(m_path).completeBaseName();
}

void Document::setFile(const QString& path, const QByteArray& digest)
{
    m_path = path;
    m_digest = digest;
}

bool Document::isChangedOnDisk() const
{
    try {
        return QFileInfo::exists(m_path) && digestOf(readFile(m_path)) != m_digest;
    } catch (const BadInput&) {
        return true;
    }
}

void Document::save(const QString& path)
{
    const QByteArray content = writePlan(*m_plan);
    writeFile(path, content);
    setFile(path, digestOf(content));
    m_undoStack.setClean();
    emit statusChanged();
}

} // namespace muster
