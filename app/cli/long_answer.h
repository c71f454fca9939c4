// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/commands.h"
#include "models/presentation/table.h"

namespace muster {

/// A list too long to hold, printed part by part in whichever form was asked for.
class LongAnswer
{
public:
    /// `key` names the list in JSON. Without `columns`, CSV has those of the first part.
    LongAnswer(const Arguments& arguments, Console& console, std::string key, std::vector<std::string> columns = {});

    void add(const std::function<Value::List()>& records, const std::function<Table()>& table);
    /// `rest` is what JSON has beside the list.
    void finish(const Fields& rest = {});

private:
    const Arguments& m_arguments;
    Console& m_console;
    std::string m_key;
    std::vector<std::string> m_columns;
    std::vector<qsizetype> m_widths;
    Text m_note;
    bool m_isBegun = false;
    bool m_hasRecords = false;
};

} // namespace muster
