# Why a save, the settings or a pack cannot be used. Each fills the {cause} of another sentence.
# A {detail} is in English: it quotes a parser, for whoever mends the file.

cause:
  empty: it is empty
  zeroed: it holds only zero bytes
  foreign: it is not a Storm Gate Defenders save
  too_large: it is larger than {megabytes} MB
  cut: it is cut short at character {length}
  not_json: it is not valid JSON from line {line}, column {column}
  not_text: it is not text
  too_deep: it is nested too deeply
  bad_value: "{field} holds a value that it cannot have"
  misshapen: "its contents are not as they should be: {detail}"
  no_version: its format has no valid version number
  newer: it is in format {version}, newer than this game's format {known}
  checksum: it was edited or damaged, and no longer matches its checksum
  no_beginning: its beginning, {marker}, is missing
  no_end: its end, {marker}, is missing
  garbled: some of its characters are missing or changed
  several: it holds {count} different saves
  impossible: it holds a run that cannot have happened ({detail})
  lacks: it needs {thing}, which this game lacks

  pack_gone: it is no longer in your packs folder
  pack_archive: it is an archive; unpack it first
  pack_bare: a pack needs a data, models or shaders folder
  pack_nested: a pack needs a data, models or shaders folder at its top, and this one has {folder}
  pack_unreadable: "cannot be read: {cause}"
  and_more: "{detail} (and {count} more)"

# The {thing} that a save needs.
lacking:
  mode: the mode '{name}'
  difficulty: the difficulty '{name}'
  enemy: the enemy '{name}'
  status: the status '{name}'
  impact: the impact '{name}'
  element: the element '{name}'
  upgrade: the upgrade '{name}'
  milestone: the milestone '{name}'
  unlock: the unlock '{name}'
  trial: the Trial '{name}'
  sound_trial: the Trial '{name}' without mistakes in its file
  same_trial: the Trial '{name}' as it was then
  attunement: the attuned Link '{name}'
  card: the card '{name}'
  site: the point of interest '{name}'
  event: the event '{name}'
  project: the research '{name}'
  quest: the quest '{name}'
  shape: the shape '{name}'
  block_type: the block type '{name}'
  trait: the trait '{name}'
  boon: the boon '{name}'
  perk: the perk '{name}'
  same_shape: the shape '{name}' as it was then
  scenario: the scenario '{name}'
  same_scenario: the scenario '{name}' as it was then
  board: a board of {columns} by {rows} under a sky of {sky}
  radius: a map of radius {name}

# By the system's name for the error. Any other is shown in the system's own words.
system_error:
  EACCES: Permission denied
  EPERM: Operation not permitted
  ENOSPC: No space left on device
  EDQUOT: Disk quota exceeded
  EROFS: Read-only file system
  ENOENT: No such file or directory
  EEXIST: File exists
  EISDIR: Is a directory
  ENOTDIR: Not a directory
  ENAMETOOLONG: File name too long
  ELOOP: Too many levels of symbolic links
  EFBIG: File too large
  EMFILE: Too many open files
  EBUSY: Device or resource busy
  EIO: Input/output error

# Why a replay cannot be played. A tick is a thirtieth of a second; {fields} are names in the file.
replay_cause:
  foreign: it is not a Storm Gate Defenders replay
  is_save: it is a save, not a replay
  cut: it is cut short after {length} bytes
  garbled: some of its bytes are missing or changed
  trailing: other data follows its end
  other_rules: it was recorded under version {version} of the rules, by game version {game}, and this game has version {known}
  other_content: "it was recorded {packs}, and this game has other content in {files}"
  with_packs: with the packs {packs}
  no_packs: with no packs
  over: its match was over when the recording began
  and_more: "{names} and {count} more"
  edited: "it has been edited: {how}"
  # The {how}.
  parts: at wave {wave}, tick {tick}, a rerun differs from it in {fields}
  snapshot: its snapshot at wave {wave}, tick {tick}, or a command before that, is not as it was recorded
  commands: its commands up to wave {wave}, tick {tick} are not those that were recorded
  refused: at wave {wave}, tick {tick}, the rules refuse its command {command} ({reason})
  ends_early: a rerun ends early, at wave {wave}, tick {tick}
  ends_otherwise: at its end, wave {wave}, tick {tick}, a rerun has another hash
  command_count: the number of its commands is {count}, and was {expected}
  bad_commands: its commands cannot have been given ({detail})
