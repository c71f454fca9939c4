// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/html.h"

#include "models/formats/limits.h"
#include "models/text/failure.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>

#include <memory>
#include <utility>

using namespace Qt::StringLiterals;

namespace muster::html {
namespace {

QString textOf(const xmlChar* utf8, qsizetype size = -1)
{
    // Pages group digits with these spaces, and what reads their text expects a plain one.
    constexpr char16_t noBreakSpace = 0xA0;
    constexpr char16_t thinSpace = 0x2009;
    return QString::fromUtf8(reinterpret_cast<const char*>(utf8), size)
        .replace(noBreakSpace, u' ')
        .replace(thinSpace, u' ');
}

/// Hears libxml2's parser. Each tag is held back until the text after it is whole.
class PageReader
{
public:
    explicit PageReader(const std::function<void(Tag)>& take)
        : m_take(take)
    {
    }

    void read(const QString& page)
    {
        // Outside a body the parser wraps loose text in paragraphs, and at a null it stops. It would show the
        // <![if …]> of Excel and Word as text, but passes over a processing instruction.
        const QByteArray bytes = "<body>" + page.toUtf8().replace('\0', ' ').replace("<![", "<?office ");
        const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxtPtr)> parser(
            htmlNewParserCtxt(), htmlFreeParserCtxt);
        if (!parser)
            throw std::bad_alloc();
        m_parser = parser.get();
        m_parser->userData = this;
        *m_parser->sax = handlers();
        // The parser compares each attribute of a tag with all the others.
        xmlDictSetLimit(m_parser->dict, limits::pageNames);
        htmlCtxtReadMemory(m_parser, bytes.constData(), static_cast<int>(bytes.size()), nullptr, "UTF-8",
            HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC);
        if (m_failure)
            std::rethrow_exception(m_failure);
        if (xmlDictGetUsage(m_parser->dict) > limits::pageNames)
            throw BadInput(TR("import",
                "The names of this page's tags and attributes are past the limit of %1 bytes. Copy only the part that is needed.")
                    .with(limits::pageNames));
        m_take(std::move(m_last));
    }

private:
    /// An exception must not pass through the parser, which is C.
    template<typename Step>
    static void guarded(void* self, Step step)
    {
        PageReader& reader = *static_cast<PageReader*>(self);
        try {
            if (xmlDictGetUsage(reader.m_parser->dict) > limits::pageNames)
                xmlStopParser(reader.m_parser);
            else if (!reader.m_failure)
                step(reader);
        } catch (...) {
            reader.m_failure = std::current_exception();
            xmlStopParser(reader.m_parser);
        }
    }

    static htmlSAXHandler handlers()
    {
        htmlSAXHandler sax{};
        sax.initialized = XML_SAX2_MAGIC;
        sax.startElement = [](void* self, const xmlChar* name, const xmlChar** attributes) {
            guarded(self, [&](PageReader& reader) { reader.begin(name, attributes); });
        };
        sax.endElement = [](void* self, const xmlChar* name) {
            guarded(self, [&](PageReader& reader) { reader.add({textOf(name), true}); });
        };
        sax.characters = sax.ignorableWhitespace = [](void* self, const xmlChar* text, int size) {
            guarded(self, [&](PageReader& reader) { reader.m_last.textAfter += textOf(text, size); });
        };
        sax.cdataBlock = [](void* /*self*/, const xmlChar* /*script*/, int /*size*/) {};
        // The parser drops an end tag whose start was not copied, but it still parts the text on either side.
        sax.serror = [](void* self, auto error) {
            if (error->code == XML_ERR_TAG_NAME_MISMATCH && error->str1 && !error->str2)
                guarded(self, [&](PageReader& reader) { reader.add({QString::fromUtf8(error->str1), true}); });
        };
        return sax;
    }

    void begin(const xmlChar* name, const xmlChar** attributes)
    {
        // The parser looks through all open elements at each end tag.
        if (std::cmp_greater(m_parser->nameNr, limits::pageNesting))
            throw BadInput(TR("import",
                "This page nests its elements past the limit of %1 levels. Copy only the part that is needed.")
                    .with(limits::pageNesting));
        Tag tag{textOf(name)};
        for (; attributes && attributes[0]; attributes += 2) {
            if (attributes[1])
                tag.attributes.insert(textOf(attributes[0]), textOf(attributes[1]));
        }
        tag.classes = tag.attributes.value(u"class"_s).simplified().split(u' ', Qt::SkipEmptyParts);
        add(std::move(tag));
    }

    void add(Tag tag) { m_take(std::exchange(m_last, std::move(tag))); }

    const std::function<void(Tag)>& m_take;
    htmlParserCtxtPtr m_parser = nullptr;
    Tag m_last;
    std::exception_ptr m_failure;
};

bool breaksLine(const Tag& tag, const QStringList& blockClasses)
{
    static const QStringList inLine = u"a span font b i u em strong small figure img td th"_s.split(u' ');
    return (!inLine.contains(tag.name) && !tag.name.endsWith(u"-icon"))
        || std::ranges::any_of(tag.classes, [&](const QString& name) { return blockClasses.contains(name); });
}

} // namespace

void readPage(const QString& page, const std::function<void(Tag)>& take)
{
    // Before version 2.11, libxml2 must be set up by one thread alone.
    [[maybe_unused]] static const bool isSetUp = (xmlInitParser(), true);
    PageReader(take).read(page);
}

std::vector<Tag> tagsOf(const QString& page)
{
    std::vector<Tag> tags;
    readPage(page, [&](Tag tag) { tags.push_back(std::move(tag)); });
    return tags;
}

Tags elementAt(Tags tags)
{
    int depth = 0;
    for (std::size_t at = 0; at < tags.size(); ++at) {
        if (tags[at].name == tags.front().name)
            depth += tags[at].isEnd ? -1 : 1;
        if (depth == 0)
            return tags.first(at);
    }
    return tags;
}

Tags elementOfClass(Tags tags, QStringView name)
{
    const auto found = std::ranges::find_if(tags, [name](const Tag& tag) { return tag.hasClass(name); });
    return elementAt({found, tags.end()});
}

QString visibleText(Tags tags, const QStringList& blockClasses)
{
    static const QRegularExpression spaces(uR"([ \t\r\n]+)"_s);
    QString text;
    bool keepsLines = false;
    for (const Tag& tag : tags) {
        keepsLines = tag.name == u"pre" ? !tag.isEnd : keepsLines;
        if (breaksLine(tag, blockClasses))
            text += u'\n';
        else if (tag.name == u"td" || tag.name == u"th")
            text += u'\t';
        text += keepsLines ? tag.textAfter : QString(tag.textAfter).replace(spaces, u" "_s);
    }
    QStringList lines;
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            lines << line.trimmed();
    }
    return lines.join(u'\n');
}

} // namespace muster::html
