// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

// Left to itself, glibc keeps freed memory that lies below a block in use, and does so for every thread that ran a job.
// With another C library these do nothing.

namespace muster {

/// Has large blocks, such as those of a huge battle, go back to the system as they are freed. Call it before any job.
void mapLargeBlocksApart();
/// Gives the system the pages that lie free between small blocks.
void returnFreeMemory();

} // namespace muster
