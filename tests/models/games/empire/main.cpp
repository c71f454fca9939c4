// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/games.h"
#include "models/games/list.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

MUSTER_TEST_GAMES(&empireGame())
