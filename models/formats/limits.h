// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

// The most that Muster reads. docs/files.md lists them.

namespace muster::limits {

constexpr qint64 megabyte = 1024LL * 1024;
constexpr qint64 file = 64 * megabyte;
constexpr qint64 wholeImport = 1024 * megabyte;
constexpr qint64 unpackedWorkbook = 128 * megabyte;
constexpr qint64 unpackedShareCode = 8 * megabyte;

constexpr std::size_t importedFiles = 200'000;
constexpr std::size_t nesting = 64;
constexpr std::size_t values = 2'000'000; ///< of one JSON or XML file, and the cells of one table
constexpr std::size_t keysInObject = 5000;
constexpr std::size_t itemsInList = 100'000;

constexpr std::size_t tableRows = 100'000;
constexpr std::size_t tableColumns = 500;

constexpr std::size_t sheets = 200;
constexpr std::size_t pageTables = 10'000;
constexpr std::size_t pageNames = 21'000; ///< bytes, of all the different names of a web page's tags and attributes
constexpr std::size_t pageNesting = 10'000; ///< of the elements of a web page, those that it leaves open included
constexpr std::size_t groups = 200;
constexpr std::size_t rows = 2000;
constexpr std::size_t entries = 100'000;

} // namespace muster::limits
