// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/sandbox.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    return muster::testing::runSuite(argc, argv, muster::testing::Sandbox::make<QApplication>);
}
