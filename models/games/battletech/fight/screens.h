// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/ground.h"

#include <vector>

namespace muster::battletech {

/// The patches that bear on lines, in the form that lanes read fastest.
class Screens
{
public:
    explicit Screens(std::span<const Patch> patches)
    {
        for (const Patch& patch : patches) {
            if (patch.ground == Ground::Hill || isCover(patch.ground)) {
                (isCover(patch.ground) ? m_covers : m_hills)
                    .push_back({static_cast<float>(patch.centre.x), static_cast<float>(patch.centre.y),
                        static_cast<float>(patch.radius)});
            }
        }
    }

    /// From one place to others, which are so far east and south of it.
    template<typename Number>
    Lines<Number> linesFrom(const Number& east, const Number& south, const Number& toEast, const Number& toSouth) const
    {
        Lines<Number> lines(toEast, toSouth);
        for (const Circle& cover : m_covers)
            lines.addCover(cover.east - east, cover.south - south, cover.radius);
        for (const Circle& hill : m_hills)
            lines.addHill(hill.east - east, hill.south - south, hill.radius);
        return lines;
    }

private:
    struct Circle
    {
        float east = 0;
        float south = 0;
        float radius = 0;
    };

    std::vector<Circle> m_covers;
    std::vector<Circle> m_hills;
};

} // namespace muster::battletech
