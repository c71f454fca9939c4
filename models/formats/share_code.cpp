// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/share_code.h"

#include "models/formats/json.h"
#include "models/formats/limits.h"
#include "models/formats/plan_json.h"
#include "models/plan/conform.h"
#include "models/text/failure.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QtEndian>
#include <zlib.h>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// The 1 is the version of the code. After it, in base64: the sum, the unpacked length, and the deflated JSON.
constexpr QStringView codePrefix = u"muster1:";
constexpr qsizetype sumLength = 3;
constexpr qsizetype headLength = sumLength + 4;

/// With its keys in order, and no spaces.
QByteArray compactJson(const Value& value)
{
    return QJsonDocument::fromJson(writeJson(value)).toJson(QJsonDocument::Compact);
}

QByteArray sumOf(const Plan& plan, const Game& game)
{
    Plan figures{.settings = plan.settings};
    for (const std::string& name : entriesInUse(plan, game, true)) {
        if (const Entry* entry = plan.findEntry(name))
            figures.catalogue.push_back(*entry);
    }
    std::ranges::sort(figures.catalogue, {}, &Entry::name);
    return QCryptographicHash::hash(compactJson(toValue(figures)), QCryptographicHash::Sha256).left(sumLength);
}

} // namespace

QString shareCodeOf(const Plan& plan, const Game& game)
{
    Plan brief = plan;
    const Scopes scopes = game.scopesOf(plan);
    std::erase_if(brief.catalogue, [&](const Entry& entry) {
        const Entry* builtIn = builtInCatalogue(game).find(entry.name, scopes);
        return builtIn && *builtIn == entry;
    });
    for (const FieldSpec& spec : game.schema().settings) {
        if (const Value* value = plan.settings.find(spec.key);
            value && *value == spec.fallback && *value == game.defaultOf(plan, spec))
            brief.settings.set(spec.key, {});
    }
    const QByteArray json = compactJson(toValue(brief));
    if (json.size() > limits::unpackedShareCode)
        throw BadInput(
            TR("files", "This plan is larger than the limit of %1 MB for a share code. Send its file instead.")
                .with(limits::unpackedShareCode / limits::megabyte));
    constexpr int smallest = 9;
    // Chats take a pair of underscores for italics, so this is the plain alphabet.
    return codePrefix.toString()
        + QString::fromLatin1((sumOf(plan, game) + qCompress(json, smallest)).toBase64(QByteArray::OmitTrailingEquals));
}

bool holdsShareCode(const QString& text)
{
    static const QRegularExpression start(uR"(\bmuster\d+:\s*[A-Za-z0-9+/]{8})"_s);
    return text.contains(start);
}

OpenedPlan readShareCode(const QString& text, const std::string& source)
{
    const qsizetype at = text.indexOf(codePrefix);
    if (at < 0)
        throw BadInput(
            TR("files", "%1 holds a share code from a newer Muster. Update Muster to open it.").with(source));
    // The decoder passes over line ends and quotation marks, and the deflated stream knows where it ends.
    const QByteArray bytes
        = QByteArray::fromBase64(text.mid(at + codePrefix.size(), 2 * limits::unpackedShareCode).toLatin1())
              .leftJustified(headLength + 1, '\0');
    uLongf length = qFromBigEndian<quint32>(bytes.constData() + sumLength);
    if (length > limits::unpackedShareCode)
        throw BadInput(TR("files",
            "%1: this share code is damaged, or unpacks to more than the limit of %2 MB. Ask for the plan's file instead.")
                .with(source, limits::unpackedShareCode / limits::megabyte));
    std::vector<Bytef> json(length + 1);
    const std::vector<Bytef> deflated(bytes.begin() + headLength, bytes.end());
    if (uncompress(json.data(), &length, deflated.data(), static_cast<uLong>(deflated.size())) != Z_OK)
        throw BadInput(TR("files", "%1: this share code is cut short or damaged. Copy all of it again.").with(source));
    OpenedPlan opened = readPlanJson(
        QByteArray::fromStdString({json.begin(), json.begin() + static_cast<std::ptrdiff_t>(length)}), source);
    if (sumOf(opened.plan, *opened.game) != bytes.left(sumLength))
        opened.warnings.push_back({Severity::Warning, {},
            TR("files",
                "This code was made by a Muster with other built-in figures or settings, so the odds may differ from the sender's. The plan's file would carry them all.")});
    return opened;
}

} // namespace muster
