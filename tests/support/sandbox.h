// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTemporaryDir>

#include <memory>

class QApplication;

namespace muster::testing {

/// An application with no display, in English, whose home is a folder that goes with it.
class Sandbox
{
public:
    Sandbox(int& argc, char** argv);
    ~Sandbox();

private:
    QTemporaryDir m_home;
    std::unique_ptr<QApplication> m_application;
};

} // namespace muster::testing
