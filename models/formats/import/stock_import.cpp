// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/import/stock_import.h"

#include "models/formats/decoding.h"
#include "models/formats/tables/headings.h"
#include "models/formats/tables/spellings.h"
#include "models/formats/wording.h"
#include "models/plan/coerce.h"
#include "models/plan/edits.h"
#include "models/plan/stock.h"
#include "models/text/failure.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster {

namespace {

class StockReader
{
public:
    explicit StockReader(const ImportRequest& request)
        : m_request(request)
        , m_scopes(request.game.scopesOf({.settings = request.settings}))
        , m_resolver(request.game.schema(), m_none, request.known, m_scopes)
    {
    }

    StockFindings read(std::span<const ImportFile> files)
    {
        std::vector<ImportFile> gamesOwn;
        for (const ImportFile& file : files) {
            try {
                if (!readIfTable(file))
                    gamesOwn.push_back(file);
            } catch (const BadInput& failure) {
                m_found.faults.push_back(Text::join({file.name, failure.text()}, ": "));
            }
        }
        if (!gamesOwn.empty())
            readInventories(gamesOwn);
        if (m_found.owned.stock.size() > mostInStock)
            return {.faults = {tooMuchStock()}};
        if (m_found.owned.stock.empty() && m_found.faults.empty())
            m_found.faults.push_back(
                TR("import", "Nothing that can be owned was found. Give a count and a name on each line."));
        return std::move(m_found);
    }

private:
    /// A name and its count, as they were written.
    struct Line
    {
        std::string name;
        Value count;
    };

    /// Which columns hold them, under a header.
    struct Columns
    {
        std::size_t header = 0;
        std::size_t name = 0;
        std::optional<std::size_t> count;
    };

    std::string english(const std::string& name) const
    {
        return m_localNames.isEmpty() || m_resolver.find(name) ? name
                                                               : m_localNames.value(headingKey(toQt(name)), name);
    }

    bool isKnown(const std::string& name) const { return m_resolver.find(english(name)) != nullptr; }

    static const Value& cellOf(const SheetRow& row, std::size_t column)
    {
        static const Value blank;
        return column < row.cells.size() ? row.cells[column] : blank;
    }

    bool readIfTable(const ImportFile& file)
    {
        if (looksLikeWorkbook(file.bytes)) {
            for (const Sheet& sheet : readWorkbook(file.bytes))
                readSheet(sheet, file.name);
            return true;
        }
        const QString text = decodeText(file.bytes).text;
        const QStringView start = QStringView(text).trimmed();
        if (start.startsWith(u'<') && text.contains(u"<tr", Qt::CaseInsensitive)) {
            for (const Sheet& sheet : readHtmlTables(text)) {
                if (knownIn(sheet) > 0)
                    readSheet(sheet, file.name);
            }
            return true;
        }
        if (start.startsWith(u'<') || start.startsWith(u'{') || start.startsWith(u'['))
            return false;
        readSheet(readDelimited(text, [this](const Sheet& sample) { return 1 + knownIn(sample); }).value(), file.name);
        return true;
    }

    void readInventories(std::span<const ImportFile> files)
    {
        const Findings findings = importFiles(m_request, files);
        for (const Omission& omission : findings.omissions)
            m_found.faults.push_back(omission.inFull());
        for (const Import& report : findings.reports) {
            StockList counts = report.plan.stock;
            counts.merge(report.isOwn ? stockInUse(report.plan, m_request.game.schema(), Side::Attacker) : StockList());
            for (const auto& [name, count] : counts) {
                m_found.owned.stock[name] = std::max(m_found.owned.stock[name], count);
                m_found.hasCounts = true;
            }
            for (const Entry& entry : report.plan.catalogue)
                putEntry(m_found.owned, entry);
        }
    }

    /// Of the columns that are headed as names, the one with the most that are known.
    std::optional<Columns> findColumns(const Sheet& sheet) const
    {
        constexpr std::size_t mostAbove = 10;
        static const QRegularExpression counting(uR"(^(owned|stock|instock|have|total|bestand|besitz|poss\w+)$)"_s,
            QRegularExpression::UseUnicodePropertiesOption);
        const Headings& headings = Headings::of(m_request.game.schema());
        for (std::size_t header = 0; header < std::min(mostAbove, sheet.rows.size()); ++header) {
            Columns columns{header};
            std::ptrdiff_t most = 0;
            const std::vector<Value>& cells = sheet.rows[header].cells;
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const std::string heading = nameIn(cells[column]);
                if (isKnown(heading))
                    return std::nullopt;
                const std::optional<Target> target = headings.ofRoster().find(heading);
                const std::optional<Target> ofEntry = headings.ofCatalogue().find(heading);
                if (headingKey(toQt(heading)).contains(counting)
                    || (target && target->role == Target::Role::Count && !columns.count))
                    columns.count = column;
                if (!(target && (target->role == Target::Role::Type || target->role == Target::Role::Item))
                    && !(ofEntry && ofEntry->role == Target::Role::Name))
                    continue;
                const std::ptrdiff_t known = 1 + std::ranges::count_if(sheet.rows, [&](const SheetRow& row) {
                    return isKnown(nameIn(cellOf(row, column)));
                });
                columns.name = known > most ? column : columns.name;
                most = std::max(most, known);
            }
            if (most > 0)
                return columns;
        }
        return std::nullopt;
    }

    /// “A295”, “3 A295”, “3 × A295”, “A295 x3” or “A295: 3”. Names have digits too, so each reading is tried.
    Line phrase(const std::string& text) const
    {
        static const std::array readings{
            QRegularExpression(uR"(^(?:[-*•]\s+)?(?<count>[^\s x×]+(?:\s\d{3})*)\s*(?:[x×*]\s*)?\s(?<name>.+)$)"_s,
                QRegularExpression::UseUnicodePropertiesOption),
            QRegularExpression(uR"(^(?<count>\d+)\s*[x×*](?<name>.+)$)"_s),
            QRegularExpression(
                uR"(^(?:[-*•]\s+)?(?<name>.+?)\s*(?:[:=×]|\s[x*]|\s)\s*\(?(?<count>-?[\d.,]+[kM]?)\)?$)"_s,
                QRegularExpression::UseUnicodePropertiesOption)};
        constexpr std::size_t longest = 200;
        Line best{text};
        for (const QRegularExpression& reading : readings) {
            const QRegularExpressionMatch match
                = reading.match(text.size() > longest || isKnown(text) ? QString() : toQt(text));
            const Line line{match.captured(u"name").trimmed().toStdString(), match.captured(u"count").toStdString()};
            if (match.hasMatch() && isKnown(line.name))
                return line;
            if (match.hasMatch() && best.count.isNull() && coerce(ownedField(), line.count).complaint.empty())
                best = line;
        }
        return best;
    }

    std::vector<Line> linesOf(const SheetRow& row, const std::optional<Columns>& columns) const
    {
        if (columns)
            return {{nameIn(cellOf(row, columns->name)), columns->count ? cellOf(row, *columns->count) : Value()}};
        std::vector<Value> cells = row.cells;
        std::erase(cells, Value());
        for (const std::size_t name : {0U, 1U}) {
            const auto isCount = [](const Value& cell) { return coerce(ownedField(), cell).complaint.empty(); };
            if (cells.size() == 2
                && (isKnown(nameIn(cells[name])) ? !isKnown(phrase(nameIn(cells[1 - name])).name)
                                                 : isCount(cells[1 - name])))
                return {{nameIn(cells[name]), cells[1 - name]}};
        }
        std::vector<Line> lines;
        for (const Value& cell : cells)
            lines.push_back(phrase(nameIn(cell)));
        return lines;
    }

    int knownIn(const Sheet& sheet) const
    {
        const std::optional<Columns> columns = findColumns(sheet);
        int known = 0;
        for (const SheetRow& row : sheet.rows) {
            const std::vector<Line> lines = linesOf(row, columns);
            known += std::ranges::all_of(lines, [this](const Line& line) { return isKnown(line.name); }) ? 1 : 0;
        }
        return known;
    }

    void readSheet(const Sheet& sheet, const std::string& source)
    {
        const std::optional<Columns> columns = findColumns(sheet);
        for (const Text& part : sheet.leftOut)
            m_found.faults.push_back(Text::join({source, part}, ": "));
        for (const SheetRow& row : std::span(sheet.rows).subspan(columns ? columns->header + 1 : 0)) {
            m_request.watch.reach(&row - sheet.rows.data(), sheet.rows.size());
            for (Line& line : linesOf(row, columns)) {
                // A list of every item leaves those blank of which there are none.
                if (line.name.empty() || (columns && columns->count && line.count.isNull()))
                    continue;
                if (const Text fault = take(line); !fault.empty())
                    m_found.faults.push_back(Text::join(
                        {source, sheet.rows.size() > 1 ? TR("import", "Line %1").with(row.line) : Text(), fault},
                        ": "));
            }
        }
    }

    /// Returns why not, if it cannot be taken.
    Text take(const Line& line)
    {
        const auto [entry, complaint]
            = m_resolver.resolve(english(line.name), [](const KindSpec& kind) { return kind.role != Role::Trait; });
        const Coerced count = coerce(ownedField(), line.count.isNull() ? Value(1) : line.count);
        if (!entry || !count.complaint.empty())
            return entry ? count.complaint : complaint;
        const auto [owned, isNew] = m_found.owned.stock.try_emplace(entry->name, 0);
        if (isNew)
            m_found.owned.catalogue.push_back(*entry);
        owned->second = std::min(owned->second + static_cast<std::int64_t>(count.value.number()),
            static_cast<std::int64_t>(ownedField().maximum));
        m_found.hasCounts = m_found.hasCounts || !line.count.isNull();
        return {};
    }

    const ImportRequest& m_request;
    Scopes m_scopes;
    Catalogue m_none;
    Resolver m_resolver;
    QHash<QString, std::string> m_localNames = entriesByLocalName(m_request.game);
    StockFindings m_found;
};

} // namespace

StockFindings importStock(const ImportRequest& request, std::span<const ImportFile> files)
{
    return StockReader(request).read(files);
}

} // namespace muster
