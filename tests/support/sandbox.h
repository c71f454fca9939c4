// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCoreApplication>
#include <QTemporaryDir>

#include <memory>

namespace muster::testing {

/// An application with no display, in English, whose home is a folder that goes with it.
class Sandbox
{
public:
    using Maker = std::unique_ptr<QCoreApplication> (*)(int& argc, char** argv);

    template<typename Application>
    static std::unique_ptr<QCoreApplication> make(int& argc, char** argv)
    {
        return std::make_unique<Application>(argc, argv);
    }

    Sandbox(int& argc, char** argv, Maker maker = make<QCoreApplication>);
    ~Sandbox();

private:
    QTemporaryDir m_home;
    std::unique_ptr<QCoreApplication> m_application;
};

/// The main() of a test program: PROGRAM SUITE [Qt Test's own arguments]. Assertions are on.
int runSuite(int argc, char** argv, Sandbox::Maker maker = Sandbox::make<QCoreApplication>);

} // namespace muster::testing
