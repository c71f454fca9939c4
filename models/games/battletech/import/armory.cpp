// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/armory.h"

#include "models/games/battletech/import/loose_json.h"
#include "models/text/names.h"

#include <ranges>

namespace muster::battletech {
namespace {

/// Adds the figures of a mode, or of ammunition, to a weapon's.
void addFigures(const Value& from, Fields& to)
{
    const auto add = [&](const char* key, std::string_view field, double least, double usual = 0) {
        if (const double more = numberIn(from.at(key)); more != 0)
            to.set(field, std::max(least, (to.find(field) ? numberIn(to.at(field)) : usual) + more));
    };
    for (const auto& [key, field] : std::initializer_list<std::pair<const char*, std::string_view>>{
             {"damagepershot", keys::damage}, {"heatdamagepershot", keys::heatDamage}, {"shortrange", keys::shortRange},
             {"mediumrange", keys::mediumRange}, {"longrange", keys::longRange}, {"minrange", keys::minRange},
             {"maxrange", keys::maxRange}, {"heatgenerated", keys::heat}, {"instability", keys::instability},
             {"evasivepipsignored", keys::pipsIgnored}})
        add(key, field, 0);
    add("shotswhenfired", keys::shots, 0, 1);
    add("criticalchancemultiplier", keys::critical, 0, 1);
    add("accuracymodifier", keys::accuracy, -HUGE_VAL);
    add("directfiremodifier", keys::directAccuracy, -HUGE_VAL);
    add("refiremodifier", keys::refire, -HUGE_VAL);
    if (const Value& indirect = from.at("indirectfirecapable"); !indirect.isNull() && indirect != Value("NotSet"))
        put(to, keys::indirect, flagIn(indirect));
}

double damageFactorOf(const Value& from)
{
    return from.at("damagemultiplier").isNull() ? 1 : positivePart(numberIn(from.at("damagemultiplier")));
}

/// The last that is marked so, or a neutral one.
Value baseModeOf(const Value::List& modes)
{
    const auto backward = std::views::reverse(modes);
    const auto base = std::ranges::find_if(backward, [](const Value& mode) { return flagIn(mode.at("isbasemode")); });
    return base == backward.end() ? Value() : *base;
}

/// A mode with the id of one that is there merges into it, and their numbers add up.
void addMode(Value::List& modes, const Value& added)
{
    const auto twin = std::ranges::find_if(modes, [&](const Value& mode) { return mode.at("id") == added.at("id"); });
    if (twin == modes.end()) {
        modes.push_back(added);
        return;
    }
    Fields sum = merged(*twin, added).fields();
    for (const auto& [key, value] : added.fields()) {
        if (value.isNumber() && twin->at(key).isNumber())
            sum.set(key,
                key == "damagemultiplier" ? value.number() * twin->at(key).number()
                                          : value.number() + twin->at(key).number());
    }
    sum.set("isbasemode", flagIn(twin->at("isbasemode")) || flagIn(added.at("isbasemode")));
    if (flagIn(added.at("isbasemode"))) {
        modes.erase(twin);
        modes.emplace_back(std::move(sum));
    } else {
        *twin = std::move(sum);
    }
}

bool hasTags(const Value& weapon, const Value& wanted)
{
    const Value::List& tags = weapon.at("componenttags.items").list();
    return std::ranges::all_of(wanted.list(), [&](const Value& tag) { return std::ranges::count(tags, tag) > 0; });
}

/// Every weapon's ranges must ascend, whatever was added to them.
void sortRanges(Fields& figures)
{
    double least = 0;
    for (const Key<double>& key : {keys::shortRange, keys::mediumRange, keys::longRange}) {
        if (!figures.find(key))
            continue;
        least = std::min(std::max(least, numberIn(figures.at(key))), numberIn(figures.at(keys::maxRange)));
        figures.set(key, least);
    }
}

Fields loaded(Fields figures, const Value& mode, const Value& ammunition)
{
    const Fields before = figures;
    addFigures(mode, figures);
    addFigures(ammunition, figures);
    if (const double factor = damageFactorOf(mode) * damageFactorOf(ammunition); factor != 1)
        figures.set(keys::damage, factor * numberIn(figures.at(keys::damage)));
    if (figures != before)
        sortRanges(figures);
    return figures;
}

} // namespace

Armory::Armory(const Definitions& definitions, const Catalogue& known, std::vector<Entry>& entries)
    : m_definitions(definitions)
{
    for (const Definition& definition : definitions.all()) {
        for (const Value& category : definition.kind == Definition::Kind::AmmoCategories
                ? definition.content.at("enumerationvaluelist").list()
                : Value::List())
            m_categories.insert(folded(category.at("name").word()));
    }
    for (const Entry& entry : known.entries()) {
        if (!m_categories.empty() && !chassisOf(entry.kind))
            m_categories.insert(folded(entry.fields.at(keys::ammo).word()));
    }
    for (Entry& entry : entries) {
        if (entry.kind != kinds::weapon)
            continue;
        m_bare[entry.id] = entry.fields;
        const Value mode = baseModeOf(definitions.contentOf(entry.id.substr(0, entry.id.find('#'))).at("modes").list());
        entry.fields = loaded(inMode(entry, mode), mode, {});
    }
}

Fields Armory::inMode(const Entry& weapon, const Value& mode) const
{
    const auto bare = m_bare.find(weapon.id);
    Fields figures = bare == m_bare.end() ? weapon.fields : bare->second;
    copyField(mode, {"ammocategory"}, figures, keys::ammo);
    if (!m_categories.empty() && !m_categories.contains(folded(figures.at(keys::ammo).word())))
        figures.set(keys::ammo, Value());
    return figures;
}

void Armory::attach(const Fitting& gear, std::span<const Fitting> fittings, std::vector<Loadout>& loadouts) const
{
    const Value& reference = gear.definition->at("custom.addonreference");
    std::vector<std::string> ids = wordsIn(reference.at("weaponaddonids"));
    std::ranges::move(wordsIn(reference.at("weaponaddonid")), std::back_inserter(ids));
    const std::string& target = gear.line->at("targetcomponentguid").word();
    const bool servesAll = flagIn(reference.at("nottargetable"));
    for (std::size_t index = 0; index < fittings.size() && !ids.empty(); ++index) {
        const Fitting& weapon = fittings[index];
        const bool isMeant = servesAll
            || (target.empty() ? flagIn(reference.at("autotarget")) : target == weapon.line->at("localguid").word());
        if (weapon.item->kind != kinds::weapon || !isMeant
            || (flagIn(reference.at("installedlocationonly")) && weapon.slot != gear.slot))
            continue;
        bool isServed = false;
        for (const std::string& id : ids) {
            const Value& addon = m_definitions.contentOf(id);
            if (addon.isNull() || !hasTags(*weapon.definition, addon.at("targetcomponenttags"))
                || !loadouts[index]
                    .addonTypes.insert(addon.at("addontype").word().empty() ? id : addon.at("addontype").word())
                    .second)
                continue;
            for (const Value& mode : addon.at("modes").list())
                addMode(loadouts[index].modes, mode);
            isServed = true;
        }
        if (isServed)
            loadouts[index].extras.push_back(gear.item);
        if (isServed && !servesAll)
            return;
    }
}

void Armory::arm(std::vector<Fitting>& fittings)
{
    std::vector<Loadout> loadouts;
    for (const Fitting& fitting : fittings)
        loadouts.push_back({fitting.definition->at("modes").list()});
    for (const Fitting& gear : fittings)
        attach(gear, fittings, loadouts);
    for (std::size_t index = 0; index < fittings.size(); ++index) {
        const Entry& weapon = *fittings[index].item;
        if (weapon.kind != kinds::weapon)
            continue;
        Loadout& loadout = loadouts[index];
        const Value mode = baseModeOf(loadout.modes);
        const Fields bare = inMode(weapon, mode);
        const std::string category = folded(bare.at(keys::ammo).word());
        const auto box = std::ranges::find_if(fittings, [&](const Fitting& each) {
            return each.item->kind == kinds::ammo && folded(each.item->fields.at(keys::ammo).word()) == category;
        });
        Entry variant = weapon;
        variant.fields = loaded(bare, mode,
            box == fittings.end() ? Value() : m_definitions.contentOf(box->definition->at("ammoid").word()));
        if (variant.fields != loaded(bare, mode, {}))
            loadout.extras.push_back(box->item);
        const Value usual = baseModeOf(fittings[index].definition->at("modes").list());
        if (variant.fields == loaded(inMode(weapon, usual), usual, {}))
            continue;
        // Plans refer to an entry by its name, so that is the same in every language.
        for (const Entry* extra : loadout.extras) {
            variant.name += " & " + extra->name;
            variant.id += "#" + extra->id;
        }
        put(variant.fields, keys::builtIn, true);
        const Entry*& made = m_variantsById[variant.id];
        made = made ? made : &m_variants.emplace_back(std::move(variant));
        fittings[index].item = made;
    }
}

} // namespace muster::battletech
