#include "source/published_ids.h"

#include "source/reader.h"
#include "source/repair.h"
#include "source/sources.h"

enum { BATCH_BYTES = 192 * 1024 };

static void read_stream(Stream stream, PublishedIds *ids, Error *error)
{
    Arena repair_arena = {0};
    Arena scratch = {0};
    Repairer repairer;
    repairer_open(&repairer, &repair_arena, stream, error);
    while (!failed(error)) {
        arena_reset(&scratch);
        Buf xml = buf_new(&scratch);
        if (!repairer_next(&repairer, BATCH_BYTES, &xml))
            break;
        Batch batch;
        reader_parse(&scratch, repairer.file, buf_str(&xml), &batch, error);
        for (size_t i = 0; i < batch.items.len; i++) {
            const Item *item = &batch.items.items[i];
            const int64_t id = str_int_or(item->id, 0);
            if (id > 0 && str_is(item->status, "publish"))
                PUSH(error->arena, ids, (PublishedId){id, str_copy(error->arena, item->type)});
        }
    }
    if (repairer.cut_off_line)
        error_set(error, "it is cut off at line %zu", repairer.cut_off_line);
    repairer_close(&repairer);
    arena_free(&scratch);
    arena_free(&repair_arena);
}

PublishedIds published_ids(Str path, Error *error)
{
    PublishedIds ids = {0};
    Strs paths = {0};
    PUSH(error->arena, &paths, path);
    Sources *sources = sources_open(&paths, error);
    if (!sources)
        return ids;
    reader_begin();
    Stream stream;
    while (!failed(error) && sources_next(sources, &stream))
        read_stream(stream, &ids, error);
    reader_end();
    sources_close(sources);
    return ids;
}
