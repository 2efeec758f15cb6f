faults:
  title: A file needs mending
  more: "and {count} more"
  advice: The last good version, if there is one, stays in use. Save the file to try again.
