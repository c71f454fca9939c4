// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/decoding.h"

#include <QRegularExpression>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// ICU's guesses below certainty take short UTF-8 files for Turkish or Czech ones, so they are not followed.
std::string encodingOf(const QByteArray& bytes)
{
    constexpr int certain = 100;
    constexpr qsizetype opening = 256;
    UErrorCode error = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&error));
    ucsdet_setText(detector.getAlias(), bytes.constData(), static_cast<int>(std::min(opening, bytes.size())), &error);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &error);
    return match && ucsdet_getConfidence(match, &error) == certain ? ucsdet_getName(match, &error) : "UTF-8";
}

struct StrayBytes
{
    icu::LocalUConverterPointer codePage;
    mutable const char* first = nullptr;
};

void readStrayBytes(const void* context, UConverterToUnicodeArgs* arguments, const char* bytes, int length,
    UConverterCallbackReason reason, UErrorCode* error)
{
    if (reason > UCNV_IRREGULAR)
        return;
    const auto& strays = *static_cast<const StrayBytes*>(context);
    strays.first = strays.first ? strays.first : arguments->source;
    *error = U_ZERO_ERROR;
    const icu::UnicodeString letters(bytes, length, strays.codePage.getAlias(), *error);
    ucnv_cbToUWriteUChars(arguments, letters.getBuffer(), letters.length(), 0, error);
}

} // namespace

DecodedText decodeText(const QByteArray& bytes, const char* codePage)
{
    const std::string encoding = encodingOf(bytes);
    UErrorCode error = U_ZERO_ERROR;
    const StrayBytes strays{icu::LocalUConverterPointer(ucnv_open(codePage, &error))};
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &error));
    ucnv_setToUCallBack(converter.getAlias(), readStrayBytes, &strays, nullptr, nullptr, &error);
    const icu::UnicodeString text(bytes.constData(), static_cast<int>(bytes.size()), converter.getAlias(), error);

    DecodedText decoded{tidied(QStringView(text.getBuffer(), text.length()).toString())};
    if (encoding != "UTF-8")
        decoded.remark = TR("files", "It was read as %1.").with(encoding);
    else if (strays.first)
        decoded.remark = TR("files",
            "Line %1 is the first with bytes that are not UTF-8. Those were read as %2. If a name looks wrong, save the file as UTF-8.")
                             .with(1 + std::count(bytes.constData(), strays.first, '\n'), std::string(codePage));
    return decoded;
}

QString tidied(QString text)
{
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').remove(QChar::ByteOrderMark);
    static const QRegularExpression colours(uR"(\e\[[\d;]*+m)"_s);
    if (text.contains(u'\x1b'))
        text.remove(colours);
    // The lines of a fence stay, so that the numbers in messages are right.
    static const QRegularExpression fence(
        uR"(^\h*+`{3,}+(?:[\w+-]*+\h*+$)?|(?<!`)`{3,}+\h*+$)"_s, QRegularExpression::MultilineOption);
    return text.contains(u"```") ? text.remove(fence) : text;
}

} // namespace muster
