// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace muster {

/// Puts letters in place of &amp;, &eacute;, &#233; and the like. One that is not known stays as it is.
QString unescapedHtml(QStringView text);

} // namespace muster
