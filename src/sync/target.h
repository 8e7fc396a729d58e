// The output folder while a run holds it: the lock, the manifest, and the journal by which a killed run's work is
// known as ours. It owns its descriptors until target_close.
#pragma once

#include "sync/policy.h"

#define INCOMING_FOLDER ".wxr2md/incoming"
#define BACKUP_FOLDER ".wxr2md/backups"
#define IGNORE_EVERYTHING S("*\n")

typedef struct {
    Str root;
    Str mapping_name;
    bool dry_run;
    bool wants_texts; // of the files that change, for a diff

    Policy policy; // set both before the first file is planned
    NamedFiles named;

    int fd;                 // -1 while the folder does not exist
    Manifest manifest;      // as the last run left it, or was about to
    Strs unfinished;        // the files that a killed run was writing
    Strs leftovers;         // its unedited copies of files that git has since put back; target_prepare removes them
    Map is_leftover;        // the same as a set, by which a dry run takes them for absent
    Strs withdrawn_media;   // of each post that it took off the site, one file on each line
    Strs recovered_sources; // of the media that it wrote
    bool is_recovered;      // from a journal, so that the manifest on disk is behind
    bool is_corrected;      // the manifest in memory has followed what the owner moved
    Map former_names;       // file -> Str, for what has stepped aside for another post's: see handover.h
    HashIndex intact;       // file -> its Entry: see intact.h
    bool has_incoming;
    int journal;
} Target;

typedef enum { TARGET_READY, TARGET_UNUSABLE, TARGET_BAD_MANIFEST } TargetStatus;

// Set the first four fields. Changes nothing on disk, and needs target_close whatever it returns.
TargetStatus target_open(Target *target, Arena *arena, Error *error);
bool target_prepare(Target *target, Arena *arena, Error *error); // makes the folder, unless this is a dry run
void target_close(Target *target);

static inline Folder target_folder(const Target *target)
{
    Folder folder = folder_new(target->root, target->fd);
    if (target->dry_run)
        folder.aliases = &target->former_names;
    return folder;
}

// The name that the file had when the run began.
static inline Str target_former_name(const Target *target, Str file)
{
    const Str *former = map_get(&target->former_names, file);
    if (former && former->len)
        return *former;
    return file;
}

static inline Policy target_policy(const Target *target, const Entry *entry)
{
    return policy_for(target->policy, &target->named, entry);
}

// Each does nothing in a dry run.
bool target_write(Target *target, Folder *folder, const Entry *entry, Content content, Error *error);
bool target_move(Target *target, Folder *folder, const Entry *entry, Str to, Error *error);
bool target_back_up(Target *target, Folder *folder, Str path, Error *error); // durably
bool target_ignore(Target *target, Folder *folder, Str path, Error *error);  // puts a .gitignore into that folder
bool target_forget_journal(Target *target, Folder *folder, Error *error);    // once the manifest is written
