faults:
  title: A file needs mending
  more: "and {count} more"
  advice: The last good version stays on screen. Save the file to try again.
