# So many of the latest replays are kept of each kind: runs of each mode, Trials and take-overs.
latest: 10
