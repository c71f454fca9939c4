// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/mods.h"

#include "models/formats/wording.h"
#include "models/games/battletech/import/loose_json.h"
#include "models/text/failure.h"

#include <QDir>
#include <QVersionNumber>

#include <map>
#include <set>

namespace muster::battletech {
namespace {

struct Mod
{
    std::string folder; ///< as pathOf() gives it, with its last slash
    const TextFile* file = nullptr;
    Value content;
    bool isEnabled = true;
    Text whyDropped;

    bool loads() const { return isEnabled && whyDropped.empty(); }
    std::vector<std::string> names(const char* key) const { return wordsIn(content.at(key)); }
};

/// Packs are written on Windows, where neither case nor the kind of slash counts.
std::string pathOf(const std::string& folder, const std::string& name)
{
    return QDir::cleanPath(toQt(folder + "/" + name).replace(u'\\', u'/')).toLower().toStdString();
}

bool suitsTheGame(const Value& mod)
{
    const QString game = QStringLiteral("1.9.1");
    const auto version = [&](const char* key) {
        return QVersionNumber::fromString(mod.at(key).word().empty() ? game : toQt(mod.at(key).word()));
    };
    const QVersionNumber own = QVersionNumber::fromString(game);
    return game.startsWith(toQt(mod.at("battletechversion").word())) && version("battletechversionmin") <= own
        && own <= version("battletechversionmax");
}

bool isNeeded(const std::string& type)
{
    static const std::set<std::string> needed{"", "advancedjsonmerge", "ammunitionboxdef", "ammunitiondef",
        "chassisdef", "heatsinkdef", "jumpjetdef", "mechdef", "movementcapabilitiesdef", "turretchassisdef",
        "turretdef", "upgradedef", "vehiclechassisdef", "vehicledef", "weaponaddondef", "weapondef"};
    return needed.contains(type);
}

class ModLoader
{
public:
    ModLoader(std::span<const TextFile> files, std::vector<Omission>& omissions)
        : m_files(files)
        , m_omissions(omissions)
    {
        for (const TextFile& file : files)
            m_byPath[pathOf(file.folder, file.name)] = &file;
    }

    Loading run(const ImportWatch& watch)
    {
        findMods();
        dropUnfit();
        for (const Mod* mod : inOrder(watch))
            load(*mod);
        for (const auto& [name, mod] : m_mods) {
            if (!mod.loads())
                m_omissions.push_back({Omission::Kind::Remark, mod.file->name,
                    TR("battletech", "%1 is left out, as it is in the game: %2.")
                        .with(name, mod.isEnabled ? mod.whyDropped : TR("battletech", "it is switched off"))});
        }
        for (const TextFile& file : m_files) {
            if (!liesInAMod(pathOf(file.folder, file.name)))
                m_loading.loose.push_back(&file);
        }
        return std::move(m_loading);
    }

private:
    Value contentAt(const std::string& path)
    {
        const auto found = m_byPath.find(path);
        return found == m_byPath.end() ? Value() : contentOf(*found->second, m_omissions).value_or(Value());
    }

    bool liesInAMod(const std::string& path) const
    {
        for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
            if (m_folders.contains(path.substr(0, slash + 1)))
                return true;
        }
        return false;
    }

    void findMods()
    {
        std::vector<std::string> paths;
        for (const auto& [path, file] : m_byPath) {
            // One that was picked by itself comes without its folder.
            if (path.ends_with("/mod.json") && path != "/mod.json")
                paths.push_back(path);
        }
        std::ranges::stable_sort(paths, {}, [](const std::string& path) { return std::ranges::count(path, '/'); });
        for (const std::string& path : paths) {
            Mod mod{path.substr(0, path.rfind('/') + 1), m_byPath[path], contentAt(path)};
            m_folders.insert(mod.folder);
            const std::string name = mod.content.at("name").word();
            for (const Value& state : {mod.content, contentAt(mod.folder + "modstate.json")})
                mod.isEnabled = state.at("enabled").isNull() ? mod.isEnabled : flagIn(state.at("enabled"));
            if (name.empty() && !mod.content.isNull())
                m_omissions.push_back({Omission::Kind::Unusable, mod.file->name,
                    TR("battletech", "It has no Name, so the game does not load this mod. Give it one.")});
            else if (!name.empty() && !m_mods.emplace(name, mod).second)
                m_omissions.push_back({Omission::Kind::Remark, mod.file->name,
                    TR("battletech", "%1 is left out, as it is in the game: %2.")
                        .with(name, TR("battletech", "an earlier mod has its name"))});
        }
    }

    void dropUnfit()
    {
        std::vector<Mod*> forcing;
        for (auto& [name, mod] : m_mods) {
            if (!suitsTheGame(mod.content))
                mod.whyDropped = TR("battletech", "it is for another version of the game than 1.9.1");
            if (std::ranges::any_of(mod.content.at("manifest").list(),
                    [](const Value& entry) { return entry.at("path").word().empty(); }))
                mod.whyDropped = TR("battletech", "an entry of its manifest has no Path");
            if (mod.loads())
                forcing.push_back(&mod);
        }
        for (std::size_t next = 0; next < forcing.size(); ++next) {
            for (const std::string& name : forcing[next]->names("forceenablemods")) {
                if (Mod* forced = named(name); forced && !std::exchange(forced->isEnabled, true) && forced->loads())
                    forcing.push_back(forced);
            }
        }
        for (auto& [name, mod] : m_mods) {
            for (const std::string& other : mod.names("conflictswith")) {
                if (const Mod* rival = named(other); rival && rival != &mod && rival->isEnabled)
                    mod.whyDropped = TR("battletech", "it conflicts with %1").with(other);
            }
        }
    }

    Mod* named(const std::string& name)
    {
        const auto found = m_mods.find(name);
        return found == m_mods.end() ? nullptr : &found->second;
    }

    /// The first of the mods that it needs, and that is here, which is not yet placed.
    std::string awaitedBy(const Mod& mod, const std::vector<const Mod*>& placed)
    {
        for (const char* key : {"dependson", "optionallydependson"}) {
            for (const std::string& name : mod.names(key)) {
                const Mod* other = named(name);
                if (other && (key[0] == 'd' || other->loads()) && std::ranges::count(placed, other) == 0)
                    return name;
            }
        }
        return {};
    }

    std::vector<const Mod*> inOrder(const ImportWatch& watch)
    {
        std::vector<const Mod*> placed;
        std::map<std::string, Mod*> waiting;
        for (auto& [name, mod] : m_mods) {
            if (mod.loads())
                waiting[name] = &mod;
        }
        const auto place = [&](const auto& each) {
            const bool isReady = awaitedBy(*each.second, placed).empty();
            if (isReady)
                placed.push_back(each.second);
            return isReady;
        };
        while (std::erase_if(waiting, place) > 0)
            watch.reach(0, m_files.size());
        std::vector<std::pair<Mod*, std::string>> stuck;
        for (const auto& [name, mod] : waiting)
            stuck.emplace_back(mod, awaitedBy(*mod, placed));
        for (const auto& [mod, awaited] : stuck)
            mod->whyDropped = TR("battletech", "it needs %1, which does not load").with(awaited);
        return placed;
    }

    void take(const Mod& mod, const Value& entry)
    {
        const std::string type = lowered(entry.at("type").word());
        if (!isNeeded(type))
            return;
        const std::string path = pathOf(mod.folder, entry.at("path").word());
        const bool isMerge = flagIn(entry.at("shouldmergejson")) || type == "advancedjsonmerge";
        if (const auto file = m_byPath.find(path); file != m_byPath.end())
            m_loading.loads.push_back({file->second,
                entry.at("id").word().empty() ? stemOf(file->second->name) : entry.at("id").word(), type, isMerge});
        for (auto below = m_byPath.lower_bound(path + "/");
            below != m_byPath.end() && below->first.starts_with(path + "/"); ++below)
            m_loading.loads.push_back({below->second, stemOf(below->second->name), type, isMerge});
    }

    void load(const Mod& mod)
    {
        std::vector<Text> absent;
        for (const std::string& name : mod.names("dependson"))
            absent.emplace_back(named(name) ? std::string() : name);
        if (const Text names = Text::join(absent); !names.empty())
            m_omissions.push_back({Omission::Kind::Remark, mod.file->name,
                TR("battletech", "It was read, though these mods that it needs are not among the files: %1.")
                    .with(names)});
        for (const Value& entry : mod.content.at("manifest").list())
            take(mod, entry);
        for (const Value& entry : mod.content.at("dataaddendumentries").list()) {
            if (entry.at("name").word() == "BattleTech.AmmoCategoryEnumeration")
                take(mod, fieldsOf({{"path", entry.at("path")}, {"id", mod.file->name}, {"type", "ammunitiondef"}}));
        }
        if (mod.content.at("loadimplicitmanifest").isNull() || flagIn(mod.content.at("loadimplicitmanifest")))
            take(mod, fieldsOf({{"path", "StreamingAssets"}, {"shouldmergejson", true}}));
        const std::string& name = mod.content.at("name").word();
        const bool hasOwnFile = name == "MechEngineer" && m_byPath.contains(mod.folder + "settings.json");
        m_loading.settings.emplace_back(name,
            hasOwnFile ? merged(mod.content, fieldsOf({{"settings", contentAt(mod.folder + "settings.json")}}))
                       : mod.content);
    }

    std::span<const TextFile> m_files;
    std::vector<Omission>& m_omissions;
    std::map<std::string, const TextFile*> m_byPath;
    std::map<std::string, Mod> m_mods; ///< by name
    std::set<std::string> m_folders;
    Loading m_loading;
};

} // namespace

Loading loadingOf(std::span<const TextFile> files, const ImportWatch& watch, std::vector<Omission>& omissions)
{
    return ModLoader(files, omissions).run(watch);
}

std::optional<Value> contentOf(const TextFile& file, std::vector<Omission>& omissions)
{
    try {
        return readLooseJson(file.text);
    } catch (const BadInput& failure) {
        const bool isJson = lowered(file.name).ends_with(".json") || QStringView(file.text).trimmed().startsWith(u'{');
        omissions.push_back({isJson ? Omission::Kind::Unusable : Omission::Kind::Foreign, file.name, failure.text()});
        return std::nullopt;
    }
}

std::string stemOf(const std::string& path)
{
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    return name.substr(0, name.rfind('.'));
}

} // namespace muster::battletech
