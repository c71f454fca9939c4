// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/mapped_table.h"

#include "models/core/coerce.h"
#include "models/core/failure.h"
#include "models/core/names.h"
#include "models/formats/wording.h"

#include <QRegularExpression>

#include <set>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

const Value& cellAt(const SheetRow& row, std::size_t column)
{
    static const Value blank;
    return column < row.cells.size() ? row.cells[column] : blank;
}

std::ptrdiff_t filledIn(const SheetRow& row)
{
    return std::ranges::count_if(row.cells, [](const Value& cell) { return !cell.isNull(); });
}

bool meansNothing(const std::string& text)
{
    static const std::set<std::string> marks{"-", "–", "—", "--", "?", "n/a", "na", "null", "none"};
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

HeaderFinder::HeaderFinder(const Schema& schema)
    : m_targets{Targets::ofCatalogue(schema, nullptr), Targets::ofRoster(schema)}
{
}

HeaderFinder::Header HeaderFinder::find(const Sheet& sheet) const
{
    constexpr std::size_t deepest = 30;
    Header best;
    for (std::size_t row = 0; row < std::min(deepest, sheet.rows.size()); ++row) {
        for (const Targets& targets : m_targets) {
            std::set<std::string> keys;
            for (const Value& cell : sheet.rows[row].cells) {
                if (const std::optional<Target> target = cell.isWord() ? targets.find(cell.word()) : std::nullopt)
                    keys.insert(target->key);
            }
            const bool namesRows = keys.size() > 1 && (keys.contains("name") || keys.contains("type"));
            const Header header{
                row, namesRows ? static_cast<int>(keys.size()) : 0, static_cast<int>(filledIn(sheet.rows[row]))};
            if (header.matched > best.matched || (best.matched == 0 && header.width > best.width))
                best = header;
        }
    }
    return best;
}

MappedTable::MappedTable(
    Sheet sheet, std::string name, const Schema& schema, const Catalogue& known, const TableChoices& choices)
    : m_schema(schema)
    , m_sheet(std::move(sheet))
    , m_header(HeaderFinder(schema).find(m_sheet).row)
    , m_layout{std::move(name)}
    , m_decimalMark(choices.decimalMark)
{
    for (const Value& cell : m_sheet.rows[m_header].cells) {
        const std::size_t column = m_layout.columns.size();
        std::string heading = textOf(cell);
        if (heading.empty() || std::ranges::count(m_layout.columns, heading, &TableLayout::Column::heading) > 0)
            heading = trimmed(heading + " (" + std::to_string(column + 1) + ")");
        const std::vector<std::string> examples = examplesOf(column);
        m_layout.columns.push_back({heading, examples.empty() ? std::string() : examples.front()});
    }
    chooseSubject(known, choices);
    if (m_decimalMark == 0)
        findDecimalMark();
}

std::vector<std::string> MappedTable::examplesOf(std::size_t column) const
{
    constexpr std::size_t enough = 20;
    std::vector<std::string> examples;
    for (const SheetRow& row : body()) {
        if (!cellAt(row, column).isNull() && filledIn(row) > 1)
            examples.push_back(textOf(cellAt(row, column)));
        if (examples.size() == enough)
            break;
    }
    return examples;
}

void MappedTable::mapColumns(const Targets& targets, const TableChoices& choices)
{
    m_targets.assign(m_layout.columns.size(), std::nullopt);
    std::set<std::string> taken;
    const auto give = [&](std::size_t column, std::optional<Target> target) {
        const bool mayRepeat = target && (target->role == Target::Role::Item || target->role == Target::Role::Slot);
        if (target && (taken.insert(target->key).second || mayRepeat))
            m_targets[column] = std::move(target);
    };
    // What the player chose comes first, then a heading that is the key itself, and then other words for it.
    for (const int pass : {0, 1, 2}) {
        for (std::size_t column = 0; column < m_targets.size(); ++column) {
            const std::string& heading = m_layout.columns[column].heading;
            const auto chosen = std::ranges::find(
                choices.columns, folded(heading), [](const auto& choice) { return folded(choice.first); });
            const bool isChosen = chosen != choices.columns.end();
            const std::optional<Target> target = targets.find(isChosen ? chosen->second : heading);
            if (!m_targets[column]
                && (isChosen ? pass == 0
                             : pass == 2 || (pass == 1 && target && folded(target->key) == folded(heading))))
                give(column, target);
        }
    }
    m_layout.targets.clear();
    for (const Target& target : targets.all())
        m_layout.targets.push_back({target.key, target.label});
    for (std::size_t column = 0; column < m_targets.size(); ++column) {
        const std::string& key = m_layout.columns[column].key
            = m_targets[column] ? m_targets[column]->key : std::string();
        if (!key.empty() && std::ranges::count(m_layout.targets, key, &TableLayout::Option::key) == 0)
            m_layout.targets.push_back({key, key});
    }
}

bool MappedTable::looksLikeRoster(const Catalogue& known, const TableChoices& choices)
{
    const Targets targets = Targets::ofRoster(m_schema);
    mapColumns(targets, choices);
    const auto holds = [&](std::size_t column, Role role) {
        return std::ranges::any_of(examplesOf(column), [&](const std::string& name) {
            return known.find(name) && m_schema.kindOf(*known.find(name)).role == role;
        });
    };
    const bool placesUnits = has(Target::Role::Count) || has(Target::Role::Side) || has(Target::Role::Group);
    const bool hasType = has(Target::Role::Type);
    bool namesUnits = false;
    TableChoices refined = choices;
    for (std::size_t column = 0; column < m_targets.size(); ++column) {
        const std::string& heading = m_layout.columns[column].heading;
        const KindSpec* kind = kindNamed(m_schema, heading);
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
    const bool isRoster = namesUnits || (hasType && has(Target::Role::Count) && !has(Target::Role::Name));
    mapColumns(targets, refined);
    return isRoster;
}

void MappedTable::chooseSubject(const Catalogue& known, const TableChoices& choices)
{
    TableChoices refined = choices;
    for (std::size_t column = 0; column < m_layout.columns.size(); ++column) {
        const std::string& heading = m_layout.columns[column].heading;
        const std::vector<std::string> examples = examplesOf(column);
        if ((folded(heading) == "type" || folded(heading) == "category") && !examples.empty()
            && std::ranges::all_of(examples, [&](const std::string& name) { return kindNamed(m_schema, name); }))
            refined.columns.try_emplace(heading, "kind");
    }
    const Targets ofAnyKind = Targets::ofCatalogue(m_schema, nullptr);
    mapColumns(ofAnyKind, refined);
    const bool namesKinds = has(Target::Role::Kind);
    if (choices.subject == rosterSubject || !(choices.subject || namesKinds)) {
        if (looksLikeRoster(known, choices) || choices.subject) {
            m_layout.subject = rosterSubject;
            return;
        }
    }

    // Of the kinds that most columns fit, one that the header or the table's name mentions is taken first.
    std::pair<std::size_t, bool> bestFit;
    for (const KindSpec& kind : m_schema.kinds) {
        if (choices.subject.value_or(kind.id) != kind.id)
            continue;
        mapColumns(Targets::ofCatalogue(m_schema, &kind), refined);
        const auto namesKind = [&](const TableLayout::Column& column) {
            return column.key == "name" && kindNamed(m_schema, column.heading) == &kind;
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
    mapColumns(namesKinds ? ofAnyKind : Targets::ofCatalogue(m_schema, m_fitting.front()), refined);
}

const KindSpec& MappedTable::kindFor(const Entry* namesake) const
{
    const KindSpec* own = namesake ? &m_schema.kindOf(*namesake) : nullptr;
    return std::ranges::count(m_fitting, own) > 0 ? *own : *m_fitting.front();
}

void MappedTable::findDecimalMark()
{
    FieldSpecs specs = m_schema.groupFields;
    specs.push_back(FieldSpec::integer({}, {}, 0, 0));
    for (const KindSpec& kind : m_schema.kinds)
        std::ranges::copy(kind.fieldsOfRow(), std::back_inserter(specs));
    // Decimals speak first, and then the grouping of whole numbers.
    for (const bool byGrouping : {false, true}) {
        std::set<char> marks;
        for (std::size_t column = 0; column < m_targets.size(); ++column) {
            const std::optional<Target>& target = m_targets[column];
            const FieldSpec* spec = target && (target->role == Target::Role::Count || !target->path.empty())
                ? findField(specs, target->path)
                : nullptr;
            if (!spec
                || (spec->type != FieldType::Integer
                    && (byGrouping || (spec->type != FieldType::Real && spec->type != FieldType::Share))))
                continue;
            for (const SheetRow& row : body())
                marks.insert(markShownBy(cellAt(row, column).word(), byGrouping));
        }
        marks.erase('\0');
        if (!marks.empty()) {
            m_decimalMark = marks.size() == 1 ? *marks.begin() : '\0';
            return;
        }
    }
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
    for (std::size_t column = 0; column < m_targets.size(); ++column) {
        if (m_targets[column] && !cellAt(row, column).isNull())
            cells.emplace_back(&*m_targets[column], &row.cells[column]);
    }
    // So that the order of the columns leaves no trace.
    std::ranges::stable_sort(cells, {}, [](const auto& each) -> const std::string& { return each.first->key; });
    return cells;
}

Value MappedTable::valueOf(const FieldSpec& spec, const Value& cell) const
{
    const bool isNumeric
        = spec.type == FieldType::Integer || spec.type == FieldType::Real || spec.type == FieldType::Share;
    Value value
        = isNumeric || spec.type == FieldType::Flag || spec.type == FieldType::Duration ? cell : Value(textOf(cell));
    if (spec.type == FieldType::Groups)
        value = listOf(namesIn(cell));
    if (isNumeric && cell.word().find_first_not_of("0123456789") != std::string::npos) {
        static const QRegularExpression currency(
            uR"([$€£¥]|\b(?:cr|credits)\.?$)"_s, QRegularExpression::CaseInsensitiveOption);
        std::string digits
            = toQt(cell.word()).normalized(QString::NormalizationForm_KC).remove(currency).trimmed().toStdString();
        // Where the point is known to begin the decimals, 3.000 is three.
        if (m_decimalMark != 0 && digits.ends_with(std::string(1, m_decimalMark) + "000")
            && std::ranges::count(digits, m_decimalMark) == 1)
            digits.resize(digits.size() - 4);
        value = digits;
    }
    // Whoever puts commas between the cells writes decimal points, unless the figures show otherwise.
    const char mark = m_decimalMark == 0 && m_sheet.separator == ',' ? '.' : m_decimalMark;
    Coerced coerced = coerce(spec, value, mark);
    if (spec.type == FieldType::Choice && !coerced.complaint.empty()) {
        for (const Choice& choice : spec.choices) {
            if (const QString key = headingKey(toQt(value.word()));
                !key.isEmpty() && (key == headingKey(say(choice.label)) || key == headingKey(toQt(choice.id))))
                return choice.id;
        }
    }
    if (meansNothing(value.word()) && (!coerced.complaint.empty() || spec.type == FieldType::Reference))
        return {};
    if (!coerced.complaint.empty())
        throw BadInput(coerced.complaint);
    return std::move(coerced.value);
}

std::vector<std::string> MappedTable::namesIn(const Value& cell)
{
    static const QRegularExpression between(uR"([;\n])"_s);
    static const QRegularExpression counted(uR"(^(\d{1,2})\s*(?:×|x\s)\s*(.+)$)"_s);
    std::vector<std::string> names;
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
        const std::string name = textOf(cell(row, naming));
        const std::string first = textOf(*std::ranges::find_if_not(row.cells, &Value::isNull));
        if (row.cells == m_sheet.rows[m_header].cells)
            continue;
        const auto hasDigit
            = [](const Value& each) { return textOf(each).find_first_of("0123456789") != std::string::npos; };
        const bool givesUnits = &row == body().data() && name.empty() && std::ranges::none_of(row.cells, hasDigit);
        try {
            if (givesUnits || sums.contains(folded(replaced(first, ":", "")))
                || (filledIn(row) == 1 && (!isRoster() || name.empty() || name.starts_with('#'))))
                omit(Omission::Kind::Part, row,
                    TR("import", "%1 was taken for a caption or a total.").with(cited(first)));
            else if (row.cells.size() > m_targets.size())
                throw BadInput(TR("import",
                    "It has %1 cells, and the header has %2. Put quotation marks round any cell that holds the separator.")
                        .with(row.cells.size(), m_targets.size()));
            else if (name.empty())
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
