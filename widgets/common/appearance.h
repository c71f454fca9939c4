// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QPalette>

namespace muster {

enum class Theme : std::uint8_t { System, Light, Dark };

QPalette lightPalette();
QPalette darkPalette();

/// Sets the application's palette. Widgets take some colours once, so those that exist must be made again.
void useTheme(Theme theme);
/// For a desktop that wants dark windows, but gives Qt no dark palette. It counts while the theme is System.
void setDesktopIsDark(bool isDark);

} // namespace muster
