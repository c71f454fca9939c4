// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

// Left to itself, glibc keeps what is freed in the arena of the thread that used it, and jobs run on many threads. With
// another C library these do nothing.

namespace muster {

/// Has large blocks, such as those of a huge battle, go back to the system as they are freed. Call it before any job.
void mapLargeBlocksApart();
/// Gives the system the pages that lie free between small blocks.
void returnFreeMemory();

} // namespace muster
