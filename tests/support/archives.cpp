// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/archives.h"

#include <zip.h>

namespace muster::testing {

QByteArray packed(const std::map<QByteArray, QByteArray>& files)
{
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto& [path, content] : files) {
        const zip_int64_t index = zip_file_add(
            archive, path.constData(), zip_source_buffer(archive, content.constData(), content.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);

    zip_stat_t whole;
    zip_source_stat(memory, &whole);
    QByteArray bytes(static_cast<qsizetype>(whole.size), '\0');
    zip_source_open(memory);
    zip_source_read(memory, bytes.data(), whole.size);
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

} // namespace muster::testing
