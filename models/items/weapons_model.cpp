// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/weapons_model.h"

#include "models/items/roles.h"

#include <cmath>

namespace muster {

namespace {

double workedValue(const WeaponList::Line& line, const std::string& key)
{
    if (key == "hitChance")
        return line.shot.hitChance;
    return key == "damagePerRound" ? line.shot.damagePerRound : key == "forCost" ? line.forCost : line.bestFrom;
}

} // namespace

void WeaponsModel::setExploration(std::shared_ptr<const Exploration> exploration)
{
    arrange(std::move(exploration));
}

void WeaponsModel::setTicked(const std::vector<std::string>& names)
{
    if (std::exchange(m_ticked, names) != names && rowCount() > 0)
        emit dataChanged(index(0, Name), index(rowCount() - 1, Curve));
}

void WeaponsModel::setSearch(const QString& search)
{
    m_search = search.simplified();
    arrange(m_found);
}

void WeaponsModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    arrange(m_found);
}

QModelIndex WeaponsModel::indexOf(const std::string& name) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (itemOf(lineAt(row)).name == name)
            return index(row, Name);
    }
    return {};
}

std::span<const Shot> WeaponsModel::curveAt(const QModelIndex& index) const
{
    return m_found->list.curveOf(m_order[index.row()]);
}

Table WeaponsModel::shownTable() const
{
    return m_found ? tabulate(*m_found, m_order) : Table();
}

int WeaponsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int WeaponsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_found ? 0 : FirstFigure + static_cast<int>(m_columns.size());
}

QVariant WeaponsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const WeaponList::Line& line = lineAt(index.row());
    const int figure = index.column() - FirstFigure;
    const auto ticked = [&] { return std::ranges::find(m_ticked, itemOf(line).name); };
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == Name ? nameOf(line.weapon) : figure >= 0 ? say(figureOf(line, figure)) : QString();
    case Qt::CheckStateRole:
        return index.column() == Name ? QVariant(ticked() == m_ticked.end() ? Qt::Unchecked : Qt::Checked) : QVariant();
    case Qt::ToolTipRole:
        return index.column() == Name ? asTooltip(nameOf(line.weapon)) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (figure < 0 ? Qt::AlignLeft : Qt::AlignRight));
    case NameRole:
        return toQt(itemOf(line).name);
    case ColourRole:
        return ticked() == m_ticked.end() ? QVariant() : QVariant(static_cast<int>(ticked() - m_ticked.begin()));
    case MutedRole:
        return !itemOf(line).isUsable;
    case ShadeRole:
        if (figure < 0 || !m_columns[figure].shaded || m_highest[figure] <= 0)
            return {};
        return workedValue(line, m_columns[figure].key) / m_highest[figure];
    default:
        return {};
    }
}

bool WeaponsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole)
        emit tickRequested(std::string(itemOf(lineAt(index.row())).name), value.toInt() == Qt::Checked);
    return role == Qt::CheckStateRole;
}

QVariant WeaponsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (section < FirstFigure ? Qt::AlignLeft : Qt::AlignRight));
    if (role == Qt::ToolTipRole)
        return section < FirstFigure ? QVariant() : asTooltip(say(m_columns[section - FirstFigure].help));
    if (role != Qt::DisplayRole)
        return {};
    if (section < FirstFigure)
        return section == Name ? say(m_found->setup->spec().weapon) : tr("Curve");
    return say(m_columns[section - FirstFigure].label);
}

Qt::ItemFlags WeaponsModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | (index.column() == Name ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

const Arsenal::Item& WeaponsModel::itemOf(const WeaponList::Line& line) const
{
    return m_found->setup->arsenal().items()[line.weapon];
}

Text WeaponsModel::figureOf(const WeaponList::Line& line, int column) const
{
    const auto place = static_cast<std::size_t>(column);
    return place < m_worked ? workedFigures(*m_found->setup, line)[place] : itemOf(line).figures[place - m_worked];
}

const QString& WeaponsModel::nameOf(int weapon) const
{
    if (m_names[weapon].isNull())
        m_names[weapon] = say(weaponLabel(m_found->setup->arsenal().items()[weapon]));
    return m_names[weapon];
}

int WeaponsModel::rankOf(int weapon) const
{
    if (m_search.isEmpty())
        return 1;
    const QString name = QString(nameOf(weapon)).remove(u'≈').trimmed();
    if (name.startsWith(m_search, Qt::CaseInsensitive))
        return name.size() == m_search.size() ? 3 : 2;
    // "dl44" finds the DL-44.
    const QString both = name + u' ' + QString(name).removeIf([](QChar letter) { return letter.isPunct(); });
    return std::ranges::all_of(
               m_search.split(u' '), [&](const QString& word) { return both.contains(word, Qt::CaseInsensitive); })
        ? 1
        : 0;
}

void WeaponsModel::arrange(std::shared_ptr<const Exploration> exploration)
{
    if (!exploration)
        return;
    const bool isSameSetup = m_found && m_found->setup == exploration->setup;
    const auto isSameList = [&] {
        return isSameSetup
            && std::ranges::equal(
                m_found->list.lines, exploration->list.lines, {}, &WeaponList::Line::weapon, &WeaponList::Line::weapon);
    };
    if (m_found != exploration && m_sortColumn < 0 && isSameList()) {
        m_found = std::move(exploration);
        shade();
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }

    beginResetModel();
    m_found = std::move(exploration);
    const std::vector<WeaponList::Line>& lines = m_found->list.lines;
    if (!isSameSetup) {
        m_names.assign(m_found->setup->arsenal().items().size(), {});
        m_columns = workedColumns(*m_found->setup);
        m_worked = m_columns.size();
        std::ranges::copy(m_found->setup->arsenal().columns(), std::back_inserter(m_columns));
    }
    shade();

    // The search's rank, then the number or the words that are sorted by, and the line.
    std::vector<std::tuple<int, double, QString, int>> keyed;
    const int figure = m_sortColumn < columnCount() ? m_sortColumn - FirstFigure : -1;
    for (int line = 0; line < std::ssize(lines); ++line) {
        const int rank = rankOf(lines[line].weapon);
        if (rank == 0)
            continue;
        auto& [ranked, number, words, place] = keyed.emplace_back(-rank, 0, QString(), line);
        if (m_sortColumn == Name)
            words = nameOf(lines[line].weapon).toCaseFolded();
        else if (figure >= 0 && m_columns[figure].shaded)
            number = workedValue(lines[line], m_columns[figure].key);
        else if (m_sortColumn == Curve || (figure >= 0 && m_columns[figure].key == "bestRange"))
            number = lines[line].bestFrom;
        else if (const Text cell = figure >= 0 ? figureOf(lines[line], figure) : Text(); cell.number())
            number = *cell.number();
        else if (figure >= 0)
            words = say(cell);
    }
    std::ranges::stable_sort(keyed, [this](const auto& one, const auto& other) {
        const bool rises = m_sortOrder == Qt::AscendingOrder;
        const auto key = [](const auto& ranked, const auto& sorted) {
            return std::tie(std::get<0>(ranked), std::get<1>(sorted), std::get<2>(sorted));
        };
        return key(one, rises ? one : other) < key(other, rises ? other : one);
    });
    m_order.clear();
    for (const auto& each : keyed)
        m_order.push_back(std::get<3>(each));
    endResetModel();
}

void WeaponsModel::shade()
{
    m_highest.assign(m_columns.size(), 0);
    for (std::size_t column = 0; column < m_worked; ++column) {
        for (const WeaponList::Line& line : m_found->list.lines)
            m_highest[column] = std::max(m_highest[column], workedValue(line, m_columns[column].key));
    }
}

} // namespace muster
