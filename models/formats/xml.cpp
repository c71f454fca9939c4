// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/xml.h"

#include "models/formats/limits.h"
#include "models/text/failure.h"

#include <QXmlStreamReader>

#include <map>

namespace muster {
namespace {

Value readElement(QXmlStreamReader& xml, std::size_t depth, std::size_t& count)
{
    Fields attributes;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        attributes.append(attribute.name().toString().toStdString(), attribute.value().toString().toStdString());
    std::map<std::string, Value::List> children;
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (depth > limits::nesting || count > limits::values || children.size() > limits::keysInObject || xml.isDTD())
            throw BadInput(TR("files",
                "Line %1: this XML has a document type, or is past the limit of %2 levels or %3 elements. Check that it is the right file.")
                    .with(xml.lineNumber(), limits::nesting, limits::values));
        if (xml.isCharacters())
            text += xml.text();
        if (xml.isStartElement()) {
            Value::List& namesakes = children[xml.name().toString().toStdString()];
            namesakes.push_back(readElement(xml, depth + 1, ++count));
        }
    }
    const std::string word = text.trimmed().toStdString();
    if (attributes.empty() && children.empty())
        return word;
    Fields fields;
    if (!attributes.empty())
        fields.append("attributes", std::move(attributes));
    if (!word.empty())
        fields.append("value", word);
    for (auto& [name, values] : children)
        fields.append(name, values.size() == 1 ? std::move(values.front()) : Value(std::move(values)));
    return fields;
}

} // namespace

Value readXml(const QString& text)
{
    QXmlStreamReader xml(text.trimmed());
    std::size_t count = 0;
    Value document = readElement(xml, 0, count);
    if (xml.hasError())
        throw BadInput(TR("files", "Line %1, column %2: this is not valid XML (%3). Save the file again, whole.")
                .with(xml.lineNumber(), xml.columnNumber(), xml.errorString().toStdString()));
    return document;
}

} // namespace muster
