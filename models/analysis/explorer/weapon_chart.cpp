// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/explorer/weapon_chart.h"

#include <cmath>

namespace muster {

namespace {

Entry withWhatIf(const Plan& plan, Entry entry)
{
    if (const auto whatIf = plan.explorer.whatIfs.find(entry.name); whatIf != plan.explorer.whatIfs.end()) {
        for (const auto& [key, value] : whatIf->second)
            entry.fields.set(key, value);
    }
    return entry;
}

double placeAlong(const FieldReader& inputs, const FieldSpec& input)
{
    const Value& value = inputs.value(input.key);
    if (input.type == FieldType::Choice)
        return static_cast<double>(&input.choiceWith(value.word()) - input.choices.data());
    return input.type == FieldType::Flag ? static_cast<int>(value.flag()) : value.number();
}

Axis axisOf(const FieldSpec& input)
{
    Axis axis{input.label, {NumberStyle::Plain, input.type == FieldType::Real ? 1 : 0}};
    for (const Choice& choice : input.choices)
        axis.names.push_back(choice.label);
    if (input.type == FieldType::Flag)
        axis.names = {input.show(false), input.show(true)};
    return axis;
}

class WeaponChart
{
public:
    WeaponChart(Exploration& found, const Plan& plan)
        : m_found(found)
        , m_setup(*found.setup)
        , m_plan(plan)
        , m_inputs(found.reader())
        , m_measure(m_inputs[shown::measure])
        , m_along(m_inputs.spec(m_inputs.value(shown::along).word()))
        , m_chart(found.chart)
    {
    }

    void draw()
    {
        const std::vector<int> colours = chooseWeapons();
        m_steps = stepsAlong(m_setup, m_inputs, m_along.key, m_found.drawn);
        const Text measure = m_inputs.shown(shown::measure);
        m_chart = {.id = "weapons." + m_along.key + "." + m_inputs.value(shown::measure).word(),
            .title = TR("chart title", "%1 against %2").with(measure, m_along.label),
            .x = axisOf(m_along),
            .y = {measure,
                m_measure == Gauged::HitChance ? NumberFormat{NumberStyle::Chance, 1}
                                               : NumberFormat{NumberStyle::Plain, 2}},
            .cursor = placeAlong(m_inputs, m_along),
            .cursorSetting = m_along.key};

        std::vector<Series> ghosts;
        for (std::size_t index = 0; index < colours.size(); ++index)
            addCurve(m_found.drawn[index], colours[index], ghosts);

        const std::string& across = m_inputs.value(shown::across).word();
        const bool isHeat = across != shown::curves && !colours.empty();
        const std::string& rows = across == m_along.key ? m_setup.spec().mainInput : across;
        if (isHeat) {
            addHeat(m_inputs.spec(rows));
        } else {
            addBands();
            std::ranges::move(ghosts, std::back_inserter(m_chart.series));
        }
        m_chart.subtitle = conditions({m_along.key, isHeat ? rows : std::string()});
        m_found.conditions = conditions({});
    }

private:
    /// Each series' weapon, as the catalogue has it or with its what-if.
    struct Source
    {
        std::shared_ptr<const Arsenal> whatIf;
        int weapon = 0; ///< in the whole arsenal
    };

    /// Returns their colours.
    std::vector<int> chooseWeapons()
    {
        constexpr std::size_t fewUnasked = 3;
        std::vector<int> colours;
        const std::vector<std::string>& ticked = m_plan.explorer.drawn;
        for (int place = 0; place < std::ssize(ticked) && colours.size() < mostTicked; ++place) {
            if (const int weapon = m_setup.find(ticked[place]); weapon >= 0) {
                m_found.drawn.push_back(weapon);
                colours.push_back(place);
            }
        }
        const std::size_t unasked = colours.empty() ? std::min(fewUnasked, m_found.list.lines.size()) : 0;
        for (std::size_t line = 0; line < unasked; ++line) {
            m_found.drawn.push_back(m_found.list.lines[line].weapon);
            colours.push_back(static_cast<int>(line));
        }
        return colours;
    }

    std::vector<double> valuesOf(const Source& source, Fields inputs) const
    {
        const Arsenal& arsenal = source.whatIf ? *source.whatIf : m_setup.arsenal();
        const std::array weapon{source.whatIf ? 0 : source.weapon};
        const std::string& main = m_setup.spec().mainInput;
        const FieldReader reader(m_setup.fields(), inputs);
        std::vector<Shot> shots;
        if (m_along.key == main)
            shots = arsenal.shots(reader, weapon, m_steps);
        while (shots.size() < m_steps.size()) {
            inputs.set(m_along.key, valueAlong(m_along, m_steps[shots.size()]));
            shots.push_back(arsenal.shots(reader, weapon, std::array{reader.value(main).number()}).front());
        }
        std::vector<double> values;
        for (const Shot& shot : shots)
            values.push_back(measured(m_setup, m_measure, source.weapon, shot));
        return values;
    }

    Series seriesOf(const Source& source, Text label, int colour) const
    {
        Series series{.label = std::move(label), .colour = colour};
        for (const double value : valuesOf(source, m_found.inputs))
            series.points.push_back({m_steps[series.points.size()], value});
        return series;
    }

    void addCurve(int weapon, int colour, std::vector<Series>& ghosts)
    {
        const Arsenal::Item& item = m_setup.arsenal().items()[weapon];
        const bool isTicked = std::ranges::count(m_plan.explorer.drawn, item.name) > 0;
        const Entry* entry = isTicked && !m_setup.spec().handles.empty() ? m_plan.findEntry(item.name) : nullptr;
        Source source{.weapon = weapon};
        Text label = weaponLabel(item);
        if (entry) {
            const Entry tried = withWhatIf(m_plan, *entry);
            const FieldReader figures(m_setup.game().schema().kindOf(tried).fields, tried.fields);
            const FieldReader own(m_setup.game().schema().kindOf(tried).fields, entry->fields);
            std::vector<Text> changes;
            for (const ExplorerSpec::Handle& handle : m_setup.spec().handles) {
                const Text figure = Text::join({figures.spec(handle.key).label, figures.shown(handle.key)}, " ");
                const double from = handle.from.empty() ? 0 : figures.value(handle.from).number();
                if (m_along.key == m_setup.spec().mainInput)
                    m_chart.handles.push_back({static_cast<int>(m_chart.series.size()),
                        std::min(from + figures.value(handle.key).number(), m_steps.back()), figure, handle.key});
                changes.push_back(figures.value(handle.key) == own.value(handle.key) ? Text() : figure);
            }
            if (const Text changed = Text::join(changes); !changed.empty()) {
                ghosts.push_back(seriesOf(source, label, colour));
                ghosts.back().isGhost = true;
                source.whatIf = m_setup.game().explorer()->arsenal(m_setup.testbed(), std::array{&tried});
                m_chart.findings.push_back(TR("explorer", "What if %1 had: %2.").with(label, changed));
                label = TR("explorer", "%1 (what if)").with(label);
            }
        }
        m_chart.series.push_back(seriesOf(source, std::move(label), colour));
        m_sources.push_back(std::move(source));
    }

    void addHeat(const FieldSpec& rows)
    {
        constexpr std::size_t mostRows = 12;
        HeatMap heat{axisOf(rows), m_steps};
        const std::vector<double> all = stepsAlong(m_setup, m_inputs, rows.key, m_found.drawn);
        for (std::size_t step = 0; step < all.size(); step += 1 + (all.size() - 1) / mostRows)
            heat.ys.push_back(all[step]);

        Fields inputs = m_found.inputs;
        heat.cells.resize(heat.xs.size() * heat.ys.size());
        for (std::size_t row = 0; row < heat.ys.size(); ++row) {
            inputs.set(rows.key, valueAlong(rows, heat.ys[row]));
            for (int series = 0; series < std::ssize(m_sources); ++series) {
                auto cell = heat.cells.begin() + static_cast<std::ptrdiff_t>(row * heat.xs.size());
                for (const double value : valuesOf(m_sources[series], inputs)) {
                    *cell = value > cell->value ? HeatMap::Cell{value, series} : *cell;
                    ++cell;
                }
            }
        }
        m_chart.id += "." + rows.key;
        m_chart.title = TR("explorer", "%1 against %2 and %3").with(m_chart.y.label, m_along.label, rows.label);
        m_chart.heat = std::move(heat);
        m_chart.handles.clear();
        if (m_sources.size() > 1)
            m_chart.note = TR("explorer", "Each cell has the figure and the colour of the weapon that is best there.");
    }

    struct Winner
    {
        Text label;
        int colour = -1;

        bool operator==(const Winner&) const = default;
    };

    /// `winners` has one for each step; an empty one where nothing does any harm.
    void addStrip(Text label, const std::vector<Winner>& winners)
    {
        Strip strip{label};
        std::vector<Text> spans;
        for (std::size_t first = 0, last = 0; first < winners.size(); first = ++last) {
            while (last + 1 < winners.size() && winners[last + 1] == winners[first])
                ++last;
            if (winners[first].label.empty())
                continue;
            // A band reaches half way to the next step, so that each whole square is in one.
            const auto edge = [&](std::size_t after) { return (m_steps[after] + m_steps[after + 1]) / 2; };
            const Text span = first == last
                ? m_chart.x.show(m_steps[first])
                : TR("explorer", "%1–%2").with(m_chart.x.show(m_steps[first]), m_chart.x.show(m_steps[last]));
            strip.bands.push_back({first == 0 ? 2 * m_steps[0] - edge(0) : edge(first - 1),
                last + 1 == m_steps.size() ? 2 * m_steps[last] - edge(last - 1) : edge(last), winners[first].label,
                winners[first].colour < 0 ? 0.4 : 1, winners[first].colour});
            spans.push_back(Text::join({span, winners[first].label}, " "));
        }
        if (!spans.empty()) {
            m_chart.strips.push_back(std::move(strip));
            m_chart.findings.push_back(TR("explorer", "%1: %2.").with(std::move(label), Text::join(spans, "; ")));
        }
    }

    void addBands()
    {
        std::vector<Winner> winners(m_steps.size());
        for (std::size_t step = 0; step < m_steps.size() && m_chart.series.size() > 1; ++step) {
            const Series& best = *std::ranges::max_element(
                m_chart.series, {}, [step](const Series& each) { return each.points[step].y; });
            winners[step] = best.points[step].y > 0 ? Winner{best.label, best.colour} : Winner();
        }
        if (!m_plan.explorer.drawn.empty())
            addStrip(TR("explorer", "Best of those drawn"), winners);
        if (m_along.key == m_setup.spec().mainInput)
            addStrip(TR_N("explorer", "Best of the %n listed").count(std::ssize(m_found.list.lines)), bestListed());
    }

    std::vector<Winner> bestListed() const
    {
        const WeaponList* list = &m_found.list;
        std::vector<int> weapons;
        std::ranges::transform(list->lines, std::back_inserter(weapons), &WeaponList::Line::weapon);
        // The list's own curves run as far as its furthest weapon, and so may have other steps.
        const bool hasSteps = std::ranges::includes(list->steps, m_steps);
        const std::vector<Shot> anew
            = hasSteps ? std::vector<Shot>() : m_setup.arsenal().shots(m_inputs, weapons, m_steps);

        std::vector<Winner> winners(m_steps.size());
        for (std::size_t step = 0; step < m_steps.size(); ++step) {
            const std::size_t place = std::ranges::lower_bound(list->steps, m_steps[step]) - list->steps.begin();
            std::pair<double, int> best(0, -1);
            for (std::size_t line = 0; line < weapons.size(); ++line) {
                const Shot& shot = hasSteps ? list->curveOf(line)[place] : anew[line * m_steps.size() + step];
                if (const double value = measured(m_setup, m_measure, weapons[line], shot); value > best.first)
                    best = {value, weapons[line]};
            }
            const std::size_t series = std::ranges::find(m_found.drawn, best.second) - m_found.drawn.begin();
            if (best.second >= 0)
                winners[step] = {weaponLabel(m_setup.arsenal().items()[best.second]),
                    series < m_found.drawn.size() ? m_chart.series[series].colour : -1};
        }
        return winners;
    }

    /// Shooter, target and every input that is on no axis. A skill of 0 or a box that is not ticked goes unsaid.
    Text conditions(const std::vector<std::string>& axes) const
    {
        const auto figuresOf = [&](std::optional<Side> role) {
            std::vector<Text> parts;
            for (const FieldSpec& input : m_setup.spec().inputs) {
                const Value& value = m_inputs.value(input.key);
                const bool isNothing = value == Value(false) || (role == Side::Attacker && value == Value(0));
                if (input.onlyFor != role || std::ranges::count(axes, input.key) > 0 || isNothing)
                    continue;
                parts.push_back(value.isFlag()   ? input.label
                        : value.isWord() && role ? input.show(value)
                                                 : Text::join({input.label, input.show(value)}, " "));
            }
            return Text::join(parts);
        };
        const auto party = [&](Side role) {
            const Text name = nameIn(m_setup.testbed(), role);
            return figuresOf(role).empty() ? name : TR("explorer", "%1 (%2)").with(name, figuresOf(role));
        };
        return Text::join(
            {TR("explorer", "%1 against %2").with(party(Side::Attacker), party(Side::Defender)), figuresOf({})}, " · ");
    }

    Exploration& m_found;
    const ExplorerSetup& m_setup;
    const Plan& m_plan;
    FieldReader m_inputs;
    Gauged m_measure;
    const FieldSpec& m_along;
    Chart& m_chart;
    std::vector<double> m_steps;
    std::vector<Source> m_sources; ///< by series
};

} // namespace

void drawWeapons(Exploration& found, const Plan& plan)
{
    WeaponChart(found, plan).draw();
}

Value valueAlong(const FieldSpec& input, double x)
{
    if (input.type == FieldType::Choice)
        return input.choices[static_cast<std::size_t>(x)].id;
    return input.type == FieldType::Flag ? Value(x > 0) : Value(x);
}

void dragHandle(Plan& plan, const Schema& schema, const std::string& weapon, const std::string& key, double x)
{
    const Entry& own = plan.entry(weapon);
    const Entry tried = withWhatIf(plan, own);
    const FieldSpecs& specs = schema.kindOf(own).fields;
    const FieldSpec& spec = *findField(specs, key);
    const std::string& from = std::ranges::find(schema.explorer->handles, key, &ExplorerSpec::Handle::key)->from;
    const double tenths = spec.type == FieldType::Integer ? 1 : 10;
    const double start = from.empty() ? 0 : FieldReader(specs, tried.fields).value(from).number();
    const Value value = std::clamp(std::round((x - start) * tenths) / tenths, spec.minimum, spec.maximum);

    Fields& whatIf = plan.explorer.whatIfs[weapon];
    whatIf.set(key, value == FieldReader(specs, own.fields).value(key) ? Value() : value);
    if (whatIf.empty())
        plan.explorer.whatIfs.erase(weapon);
}

} // namespace muster
