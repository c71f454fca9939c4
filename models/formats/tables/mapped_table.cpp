// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/mapped_table.h"

#include "models/formats/json.h"
#include "models/formats/tables/spellings.h"
#include "models/formats/wording.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <QRegularExpression>

#include <array>
#include <set>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

const Value& cellAt(const SheetRow& row, std::size_t column)
{
    static const Value blank;
    return column < row.cells.size() ? row.cells[column] : blank;
}

bool holdsNumber(const FieldSpec& spec)
{
    return spec.type == FieldType::Integer || spec.type == FieldType::Real || spec.type == FieldType::Share;
}

/// Without a currency, and with plain digits for fullwidth ones.
std::string bareNumber(const std::string& written)
{
    const auto isPlain = [](char letter) { return (letter >= '0' && letter <= '9') || letter == '.' || letter == ','; };
    if (std::ranges::all_of(written, isPlain))
        return written;
    static const QRegularExpression currency(
        uR"([$€£¥]|\b(?:cr|credits)\.?$)"_s, QRegularExpression::CaseInsensitiveOption);
    return toQt(written).normalized(QString::NormalizationForm_KC).remove(currency).trimmed().toStdString();
}

/// The id of the choice that has this label in any language, and otherwise what was written.
std::string choiceSpelt(const FieldSpec& spec, const std::string& written)
{
    const QString key = headingKey(toQt(written));
    const auto found = std::ranges::find_if(
        spec.choices, [&](const Choice& choice) { return isSpeltAs(key, choice.id) || isSpeltAs(key, choice.label); });
    return found == spec.choices.end() ? written : found->id;
}

bool meansNothing(const std::string& text)
{
    static const std::set<std::string> marks{
        "-", "–", "—", "--", "?", "n/a", "na", "null", "none", "kein", "keine", "aucun", "aucune"};
    return text.size() < 8 && marks.contains(folded(text));
}

/// The decimal mark that a number gives away, if it does. In a whole number, any mark before three digits groups them.
char markShownBy(const std::string& number, bool isWhole)
{
    const auto last = number.find_last_of(".,");
    if (last == std::string::npos || number.find_first_not_of("0123456789.,-+ %") != std::string::npos)
        return 0;
    const char mark = number[last];
    const char other = mark == '.' ? ',' : '.';
    const auto first = number.find_first_of("0123456789");
    const auto decimals = std::min(number.size(), number.find_first_not_of("0123456789", last + 1)) - last - 1;
    if (number.find(mark) != last)
        return isWhole ? other : '\0';
    if (decimals != 3 || first >= last || last - first > 3 || number[first] == '0')
        return isWhole || decimals == 0 ? '\0' : mark;
    return isWhole && !number.ends_with("000") ? other : '\0';
}

} // namespace

MappedTable::MappedTable(Sheet sheet, std::string name, const Schema& schema, TableChoices choices, const Finder& known)
    : m_schema(schema)
    , m_headings(Headings::of(schema))
    , m_choices(std::move(choices))
    , m_sheet(std::move(sheet))
    , m_header(m_headings.findHeader(m_sheet).row)
    , m_layout{std::move(name)}
{
    for (const Value& cell : m_sheet.rows[m_header].cells) {
        const std::size_t column = m_layout.columns.size();
        std::string heading = textOf(cell);
        if (heading.empty() || std::ranges::count(m_layout.columns, heading, &TableLayout::Column::heading) > 0)
            heading = trimmed(heading + " (" + std::to_string(column + 1) + ")");
        const std::vector<std::string> examples = examplesOf(column);
        m_layout.columns.push_back({heading, examples.empty() ? std::string() : examples.front()});
    }
    map(known);
}

void MappedTable::map(const Finder& known)
{
    m_fitting.clear();
    chooseSubject(known);
    listTargets();
    m_mapped.clear();
    for (std::size_t column = 0; column < m_targets.size(); ++column) {
        if (m_targets[column])
            m_mapped.push_back(column);
    }
    std::ranges::stable_sort(m_mapped, {}, [this](std::size_t column) { return m_layout.columns[column].key; });
    m_decimalMark = m_choices.decimalMark != 0 ? m_choices.decimalMark : decimalMarkShown();
}

bool MappedTable::hasHeader() const
{
    return has(isRoster() ? Target::Role::Type : Target::Role::Name) && m_layout.matched() > 1;
}

bool MappedTable::mayBeRoster() const
{
    const auto headsUnits = [this](const TableLayout::Column& column) {
        const std::optional<Target> target = m_headings.ofRoster().find(column.heading);
        return column.key.empty() && target
            && (target->role == Target::Role::Type || target->role == Target::Role::Count);
    };
    return isRoster() || !hasHeader() || std::ranges::any_of(m_layout.columns, headsUnits);
}

std::vector<std::string> MappedTable::examplesOf(std::size_t column) const
{
    constexpr std::size_t enough = 20;
    std::vector<std::string> examples;
    for (const SheetRow& row : body()) {
        if (!cellAt(row, column).isNull() && row.filled() > 1)
            examples.push_back(textOf(cellAt(row, column)));
        if (examples.size() == enough)
            break;
    }
    return examples;
}

void MappedTable::mapColumns(const Targets& targets, const TableChoices& choices)
{
    // What the player chose comes first, then a heading that is the key itself, and then other words for it.
    std::array<std::vector<std::size_t>, 3> turns;
    m_targets.clear();
    for (const TableLayout::Column& column : m_layout.columns) {
        const std::string heading = folded(column.heading);
        const auto chosen
            = std::ranges::find(choices.columns, heading, [](const auto& choice) { return folded(choice.first); });
        const bool isChosen = chosen != choices.columns.end();
        const std::optional<Target>& target
            = m_targets.emplace_back(targets.find(isChosen ? chosen->second : column.heading));
        const int turnOfHeading = target && folded(target->key) == heading ? 1 : 2;
        turns[isChosen ? 0 : turnOfHeading].push_back(m_targets.size() - 1);
    }
    std::set<std::string> taken;
    for (const std::vector<std::size_t>& turn : turns) {
        for (const std::size_t column : turn) {
            std::optional<Target>& target = m_targets[column];
            if (target && !taken.insert(target->key).second && target->role != Target::Role::Item
                && target->role != Target::Role::Slot)
                target.reset();
            m_layout.columns[column].key = target ? target->key : std::string();
        }
    }
}

void MappedTable::listTargets()
{
    m_layout.kinds.clear();
    for (const KindSpec* kind : m_fitting)
        m_layout.kinds.push_back({kind->id, kind->label});
    m_layout.targets.clear();
    for (const Target& target :
        (isRoster() ? m_headings.ofRoster() : m_headings.ofCatalogue(m_schema.findKind(m_layout.subject))).all())
        m_layout.targets.push_back({target.key, target.label});
    for (const TableLayout::Column& column : m_layout.columns) {
        if (!column.key.empty() && std::ranges::count(m_layout.targets, column.key, &TableLayout::Option::key) == 0)
            m_layout.targets.push_back({column.key, column.key});
    }
}

bool MappedTable::looksLikeRoster(const Finder& known)
{
    const Targets& targets = m_headings.ofRoster();
    mapColumns(targets, m_choices);
    const auto holds = [&](std::size_t column, Role role) {
        return std::ranges::any_of(examplesOf(column), [&](const std::string& name) {
            const Entry* entry = known(name);
            return entry && m_schema.kindOf(*entry).role == role;
        });
    };
    const bool placesUnits = has(Target::Role::Count) || has(Target::Role::Side) || has(Target::Role::Group);
    const bool hasType = has(Target::Role::Type);
    bool namesUnits = false;
    TableChoices refined = m_choices;
    for (std::size_t column = 0; column < m_targets.size(); ++column) {
        const std::string& heading = m_layout.columns[column].heading;
        const KindSpec* kind = m_headings.kindNamed(heading);
        if (!m_targets[column])
            continue;
        if (m_targets[column]->role == (hasType ? Target::Role::Type : Target::Role::Name)) {
            // A column headed Ship or Name heads a catalogue of ships just as well.
            namesUnits = holds(column, Role::Unit) && (placesUnits || (hasType && !kind && folded(heading) != "unit"));
            refined.columns.try_emplace(heading, "type");
        } else if (m_targets[column]->role == Target::Role::Field && kind && holds(column, Role::Equipment)) {
            refined.columns.try_emplace(heading, "equipment");
        }
    }
    // A roster whose types are all misspelt must not pass for a catalogue.
    const bool isRoster = namesUnits
        || (hasType && has(Target::Role::Count)
            && (!has(Target::Role::Name) || has(Target::Role::Side) || m_layout.matched() == m_layout.columns.size()));
    mapColumns(targets, refined);
    return isRoster;
}

void MappedTable::chooseSubject(const Finder& known)
{
    TableChoices refined = m_choices;
    for (std::size_t column = 0; column < m_layout.columns.size(); ++column) {
        const std::string& heading = m_layout.columns[column].heading;
        const QString key = headingKey(toQt(heading));
        if (key != u"category" && !isSpeltAs(key, TR("import", "Type")))
            continue;
        const std::vector<std::string> examples = examplesOf(column);
        if (!examples.empty()
            && std::ranges::all_of(examples, [&](const std::string& name) { return m_headings.kindNamed(name); }))
            refined.columns.try_emplace(heading, "kind");
    }
    mapColumns(m_headings.ofCatalogue(), refined);
    const bool namesKinds = has(Target::Role::Kind);
    if (m_choices.subject == rosterSubject || !(m_choices.subject || namesKinds)) {
        if (looksLikeRoster(known) || m_choices.subject) {
            m_layout.subject = rosterSubject;
            return;
        }
    }

    // Of the kinds that most columns fit, one that the header or the table's name mentions is taken first.
    std::pair<std::size_t, bool> bestFit;
    for (const KindSpec& kind : m_schema.kinds) {
        if (m_choices.subject.value_or(kind.id) != kind.id)
            continue;
        mapColumns(m_headings.ofCatalogue(&kind), refined);
        const auto namesKind = [&](const TableLayout::Column& column) {
            return column.key == "name" && m_headings.kindNamed(column.heading) == &kind;
        };
        const std::pair fit(m_layout.matched(),
            std::ranges::any_of(m_layout.columns, namesKind)
                || headingKey(toQt(m_layout.name)).contains(headingKey(toQt(kind.id))));
        if (fit > bestFit)
            m_fitting.clear();
        if (fit >= bestFit)
            m_fitting.push_back(&kind);
        bestFit = std::max(bestFit, fit);
    }
    if (m_fitting.empty())
        m_fitting.push_back(&m_schema.kinds.front());
    m_layout.subject = namesKinds ? std::string() : m_fitting.front()->id;
    mapColumns(m_headings.ofCatalogue(namesKinds ? nullptr : m_fitting.front()), refined);
}

const KindSpec* MappedTable::chosenKind(const std::string& name) const
{
    const auto chosen
        = std::ranges::find(m_choices.kinds, folded(name), [](const auto& choice) { return folded(choice.first); });
    return chosen == m_choices.kinds.end() ? nullptr : m_schema.findKind(chosen->second);
}

const KindSpec& MappedTable::kindFor(const Entry* namesake, const std::string& name) const
{
    if (const KindSpec* chosen = chosenKind(name))
        return *chosen;
    const KindSpec* own = namesake ? &m_schema.kindOf(*namesake) : nullptr;
    return std::ranges::count(m_fitting, own) > 0 ? *own : *m_fitting.front();
}

const FieldSpec* MappedTable::numberSpecOf(std::size_t column) const
{
    static const FieldSpec count = FieldSpec::integer({}, {}, 0, 0);
    const std::optional<Target>& target = m_targets[column];
    if (!target || target->path.empty())
        return target && target->role == Target::Role::Count ? &count : nullptr;
    const FieldSpec* spec = findField(m_schema.groupFields, target->path);
    for (const KindSpec& kind : m_schema.kinds) {
        for (const FieldSpecs* specs : {&kind.fields, &kind.rowFields})
            spec = spec ? spec : findField(*specs, target->path);
    }
    return spec && holdsNumber(*spec) ? spec : nullptr;
}

char MappedTable::decimalMarkShown() const
{
    // Decimals speak first, and then the grouping of whole numbers.
    for (const bool byGrouping : {false, true}) {
        std::set<char> marks;
        for (std::size_t column = 0; column < m_targets.size(); ++column) {
            const FieldSpec* spec = numberSpecOf(column);
            if (!spec || (byGrouping && spec->type != FieldType::Integer))
                continue;
            for (const SheetRow& row : body())
                marks.insert(markShownBy(cellAt(row, column).word(), byGrouping));
        }
        marks.erase('\0');
        if (!marks.empty())
            return marks.size() == 1 ? *marks.begin() : '\0';
    }
    return '\0';
}

bool MappedTable::has(Target::Role role) const
{
    return std::ranges::any_of(
        m_targets, [role](const std::optional<Target>& target) { return target && target->role == role; });
}

const Value& MappedTable::cell(const SheetRow& row, Target::Role role) const
{
    const auto found = std::ranges::find_if(
        m_targets, [role](const std::optional<Target>& target) { return target && target->role == role; });
    return cellAt(row, found == m_targets.end() ? row.cells.size() : found - m_targets.begin());
}

std::vector<std::pair<const Target*, const Value*>> MappedTable::filled(const SheetRow& row) const
{
    std::vector<std::pair<const Target*, const Value*>> cells;
    cells.reserve(m_mapped.size());
    for (const std::size_t column : m_mapped) {
        if (!cellAt(row, column).isNull())
            cells.emplace_back(&*m_targets[column], &row.cells[column]);
    }
    return cells;
}

Value MappedTable::valueOf(const FieldSpec& spec, const Value& cell) const
{
    const bool takesAnyCell = holdsNumber(spec) || spec.type == FieldType::Flag || spec.type == FieldType::Duration;
    Value value = takesAnyCell ? cell : Value(textOf(cell));
    if (spec.type == FieldType::Groups)
        value = listOf(namesIn(cell));
    if (holdsNumber(spec) && cell.isWord()) {
        std::string digits = bareNumber(cell.word());
        // Where the point is known to begin the decimals, 3.000 is three.
        if (const auto point = digits.find(m_decimalMark);
            point != std::string::npos && digits.substr(point + 1) == "000")
            digits.resize(digits.size() - 4);
        value = std::move(digits);
    }
    // Whoever puts commas between the cells writes decimal points, unless the figures show otherwise.
    const char mark = m_decimalMark == 0 && m_sheet.separator == ',' ? '.' : m_decimalMark;
    Coerced coerced = coerce(spec, value, mark);
    if (spec.type == FieldType::Choice && !coerced.complaint.empty())
        coerced = coerce(spec, choiceSpelt(spec, value.word()));
    if ((!coerced.complaint.empty() || spec.type == FieldType::Reference) && meansNothing(value.word()))
        return {};
    if (!coerced.complaint.empty())
        throw BadInput(coerced.complaint);
    return std::move(coerced.value);
}

Value MappedTable::valueOf(const Target& target, const FieldSpec& spec, const Value& cell) const
{
    if (target.divisor == 1)
        return valueOf(spec, cell);
    const Value multiple = valueOf(
        FieldSpec::integer({}, target.label, spec.minimum * target.divisor, spec.maximum * target.divisor), cell);
    return multiple.isNull() ? multiple : Value(multiple.number() / target.divisor);
}

bool MappedTable::isEmptyGroup(const SheetRow& row) const
{
    const auto gives = [&](Target::Role role) { return !cell(row, role).isNull(); };
    return isRoster() && gives(Target::Role::Side) && gives(Target::Role::Group) && !gives(Target::Role::Type)
        && !gives(Target::Role::Count) && !gives(Target::Role::Name);
}

std::vector<std::pair<int, std::string>> MappedTable::column(Target::Role role) const
{
    std::vector<std::pair<int, std::string>> cells;
    for (const SheetRow& row : has(role) ? body() : std::span<const SheetRow>()) {
        if (!cell(row, role).isNull() && row.cells != m_sheet.rows[m_header].cells)
            cells.emplace_back(row.line, textOf(cell(row, role)));
    }
    return cells;
}

std::vector<std::string> MappedTable::namesIn(const Value& cell)
{
    static const QRegularExpression between(uR"([;\n])"_s);
    static const QRegularExpression counted(uR"(^(\d{1,2})\s*(?:×|x\s)\s*(.+)$)"_s);
    std::vector<std::string> names;
    if (cell.isNull())
        return names;
    // An export writes a list in JSON where a name would otherwise be misread.
    if (cell.word().starts_with("[\"")) {
        const Value list = readJson(QByteArray::fromStdString(cell.word()), cell.word());
        std::ranges::transform(list.list(), std::back_inserter(names), textOf);
        return names;
    }
    for (const QString& part : toQt(textOf(cell)).split(between)) {
        const QRegularExpressionMatch several = counted.match(part.trimmed());
        if (const std::string name = (several.hasMatch() ? several.captured(2) : part.trimmed()).toStdString();
            !name.empty() && !meansNothing(name))
            names.insert(names.end(), several.hasMatch() ? several.captured(1).toUInt() : 1, name);
    }
    return names;
}

void MappedTable::forEachRow(
    const ImportWatch& watch, Findings& findings, const std::function<void(const SheetRow&)>& read) const
{
    static const std::set<std::string> sums{
        "total", "totals", "grandtotal", "sum", "subtotal", "summe", "gesamt", "somme"};
    const Target::Role naming = isRoster() ? Target::Role::Type : Target::Role::Name;
    const auto omit = [&](Omission::Kind kind, const SheetRow& row, const Text& reason) {
        findings.omissions.push_back({kind, m_layout.name, TR("import", "Line %1: %2").with(row.line, reason)});
    };
    for (const SheetRow& row : body()) {
        watch.reach(&row - body().data(), body().size());
        const std::string name = nameIn(cell(row, naming));
        const std::string first = textOf(*std::ranges::find_if_not(row.cells, &Value::isNull));
        if (row.cells == m_sheet.rows[m_header].cells)
            continue;
        const auto hasDigit
            = [](const Value& each) { return textOf(each).find_first_of("0123456789") != std::string::npos; };
        const bool givesUnits = &row == body().data() && name.empty() && std::ranges::none_of(row.cells, hasDigit);
        const bool isCaption = givesUnits || sums.contains(folded(replaced(first, ":", "")))
            || (row.filled() == 1 && (!isRoster() || name.empty() || name.starts_with('#')));
        const bool isBareGroup = isEmptyGroup(row);
        try {
            if (isCaption && !isBareGroup)
                omit(Omission::Kind::Part, row,
                    TR("import", "%1 was taken for a caption or a total.").with(cited(first)));
            else if (row.cells.size() > m_targets.size() && !isBareGroup)
                throw BadInput(TR("import",
                    "It has %1 cells, and the header has %2. Put quotation marks round any cell that holds the separator.")
                        .with(row.cells.size(), m_targets.size()));
            else if (name.empty() && !isBareGroup)
                throw BadInput(TR("import", "It has figures but no name. Add one, or remove the line."));
            else
                read(row);
        } catch (const BadInput& fault) {
            omit(Omission::Kind::Unusable, row,
                name.empty() ? fault.text() : Text::join({cited(name), fault.text()}, ": "));
        }
    }
}

} // namespace muster
