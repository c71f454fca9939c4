// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/svg.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <QXmlStreamWriter>

// Qt SVG would do this, but its source cannot be had for the Windows build.

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString figure(double number)
{
    return QString::number(std::round(number * 100) / 100);
}

QString inkOf(const QColor& colour)
{
    return colour.alpha() == 255 ? colour.name() : colour.name() + u"%1"_s.arg(colour.alpha(), 2, 16, QChar(u'0'));
}

QString outlineOf(const QPainterPath& path)
{
    constexpr std::array<char16_t, 4> commands{u'M', u'L', u'C', u' '}; // by QPainterPath::ElementType
    QString outline;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        outline += QChar(commands[element.type]) + figure(element.x) + u' ' + figure(element.y);
    }
    return outline;
}

class SvgEngine final : public QPaintEngine
{
public:
    explicit SvgEngine(QXmlStreamWriter& svg)
        : QPaintEngine(AllFeatures)
        , m_svg(svg)
    {
    }

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, std::next(points, count)));
        if (mode != PolylineMode)
            path.closeSubpath();
        addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        const QFont font = item.font();
        open(u"text"_s, QTransform::fromTranslate(at.x(), at.y()) * painter()->transform());
        m_svg.writeAttribute(u"fill"_s, inkOf(painter()->pen().color()));
        m_svg.writeAttribute(u"font-size"_s, figure(QFontInfo(font).pixelSize()));
        if (font.bold())
            m_svg.writeAttribute(u"font-weight"_s, u"bold"_s);
        // The reader's font may be wider than the one that the picture was laid out with.
        m_svg.writeAttribute(u"textLength"_s, figure(item.width()));
        m_svg.writeAttribute(u"lengthAdjust"_s, u"spacingAndGlyphs"_s);
        m_svg.writeCharacters(item.text().replace(u' ', QChar::Nbsp));
        m_svg.writeEndElement();
    }

    void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& part) override
    {
        QBuffer png;
        pixmap.copy(part.toRect()).save(&png, "PNG");
        open(u"image"_s, QTransform::fromTranslate(area.x(), area.y()) * painter()->transform());
        m_svg.writeAttribute(u"width"_s, figure(area.width()));
        m_svg.writeAttribute(u"height"_s, figure(area.height()));
        m_svg.writeAttribute(u"preserveAspectRatio"_s, u"none"_s);
        m_svg.writeAttribute(u"href"_s, u"data:image/png;base64,"_s + QString::fromLatin1(png.data().toBase64()));
        m_svg.writeEndElement();
    }

private:
    void addPath(const QPainterPath& path, const QBrush& brush)
    {
        const QTransform placing = painter()->transform();
        open(u"path"_s);
        m_svg.writeAttribute(u"d"_s, outlineOf(placing.map(path)));
        QColor fill = brush.color();
        // A hatching covers about a third.
        fill.setAlpha(brush.style() == Qt::SolidPattern ? fill.alpha() : fill.alpha() / 3);
        if (brush.style() != Qt::NoBrush)
            m_svg.writeAttribute(u"fill"_s, inkOf(fill));
        if (const QPen pen = painter()->pen(); pen.style() != Qt::NoPen) {
            const double scale = pen.isCosmetic() ? 1 : std::sqrt(std::abs(placing.determinant()));
            const double width = pen.widthF() > 0 ? pen.widthF() * scale : 1;
            QStringList dashes;
            for (const double length : pen.dashPattern())
                dashes << figure(length * width);
            m_svg.writeAttribute(u"stroke"_s, inkOf(pen.color()));
            m_svg.writeAttribute(u"stroke-width"_s, figure(width));
            if (!dashes.isEmpty())
                m_svg.writeAttribute(u"stroke-dasharray"_s, dashes.join(u' '));
        }
        m_svg.writeEndElement();
    }

    void open(const QString& element, const QTransform& placing = {})
    {
        followClip();
        m_svg.writeStartElement(element);
        if (!placing.isIdentity())
            m_svg.writeAttribute(u"transform"_s,
                u"matrix(%1 %2 %3 %4 %5 %6)"_s.arg(figure(placing.m11()), figure(placing.m12()), figure(placing.m21()),
                    figure(placing.m22()), figure(placing.dx()), figure(placing.dy())));
        if (painter()->opacity() < 1)
            m_svg.writeAttribute(u"opacity"_s, figure(painter()->opacity()));
    }

    /// An inner picture clips what it holds, and needs no id that another chart on the page might have too.
    void followClip()
    {
        const QRectF clip
            = painter()->hasClipping() ? painter()->transform().mapRect(painter()->clipBoundingRect()) : QRectF();
        if (clip.toRect() == m_clip)
            return;
        if (!m_clip.isNull())
            m_svg.writeEndElement();
        m_clip = clip.toRect();
        if (m_clip.isNull())
            return;
        m_svg.writeStartElement(u"svg"_s);
        QStringList box;
        for (const auto& [name, value] : {std::pair(u"x"_s, m_clip.x()), {u"y"_s, m_clip.y()},
                 {u"width"_s, m_clip.width()}, {u"height"_s, m_clip.height()}}) {
            box << QString::number(value);
            m_svg.writeAttribute(name, box.back());
        }
        m_svg.writeAttribute(u"viewBox"_s, box.join(u' '));
    }

    QXmlStreamWriter& m_svg;
    QRect m_clip;
};

class SvgDevice final : public QPaintDevice
{
public:
    SvgDevice(QSize size, SvgEngine& engine)
        : m_size(size)
        , m_engine(engine)
    {
    }

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        constexpr int dotsPerInch = 96;
        switch (metric) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return dotsPerInch;
        }
    }

private:
    QSize m_size;
    SvgEngine& m_engine;
};

} // namespace

QString svgOf(QSize size, const std::function<void(QPaintDevice&)>& paint)
{
    QString text;
    QXmlStreamWriter svg(&text);
    svg.writeStartElement(u"svg"_s);
    svg.writeAttribute(u"viewBox"_s, u"0 0 %1 %2"_s.arg(size.width()).arg(size.height()));
    svg.writeAttribute(u"fill"_s, u"none"_s);
    svg.writeAttribute(u"stroke-linejoin"_s, u"round"_s);
    SvgEngine engine(svg);
    SvgDevice device(size, engine);
    paint(device);
    svg.writeEndDocument();
    return text;
}

} // namespace muster
