// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/preview_line.h"

#include "models/analysis/advice/advice.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/formats/wording.h"
#include "widgets/common/theme.h"

using namespace Qt::StringLiterals;

namespace muster {

PreviewLine::PreviewLine(const Document& document, QWidget* parent)
    : QLabel(parent)
    , m_document(document)
{
    setObjectName(u"preview"_s);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignTop);
    setFont(scaled(font(), 0.92));
    setFixedHeight(fontMetrics().lineSpacing() * 3);
}

void PreviewLine::preview(const std::string& name)
{
    m_job.cancel();
    setText({}); // unlike clear(), it lays out nothing anew if the line is empty already
    const Entry* entry = name.empty() ? nullptr : m_document.findEntry(name);
    if (!entry || !m_document.canBeFought())
        return;
    m_job.start(
        [this, entry = *entry, target = m_document.selection(), plan = m_document.snapshot(),
            problems = m_document.problems(), advisor = m_document.advisor(1)](const Job::Context& context) mutable {
            const auto show = [&](const Text& text) { context.deliver([this, text] { setText(say(text)); }); };
            Plan changed = *plan;
            const std::optional<RowRef> taker = giveEntry(changed, *advisor.game, entry, target);
            if (!taker)
                return;
            const Text whom = taker->isRow() && advisor.game->schema().kindOf(entry).role != Role::Unit
                ? changed.row(*taker).label()
                : changed.groups[taker->group].name;
            changed = advisor.completed(std::move(changed));
            const Problems raised
                = newProblems(*plan, problems, changed, advisor.game->review(changed)->problems(), advisor.side);
            if (anyOf(raised, Severity::Obstacle)) {
                show(std::ranges::max(raised, {}, &Problem::severity).text);
                return;
            }
            const auto tell = [&](const Comparison& comparison, double /*progress*/) {
                show(TR("advice", "For %1: %2")
                        .with(whom,
                            Text::join({previewText(comparison, advisor.game->schema(), advisor.side),
                                           raised.empty() ? Text() : TR("advice", "with a warning")},
                                " · ")));
            };
            constexpr double aTenth = 0.1;
            advisor.effort = aTenth;
            advisor.stop = context.stop();
            tell(compare(advisor, *plan, changed, {.precision = 0.01}, tell), 1);
        });
}

} // namespace muster
