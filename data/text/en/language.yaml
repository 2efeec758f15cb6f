# How the language names itself, counts and joins. docs/languages.md explains each entry.
language:
  name: English
  plural: n != 1
  point: "."
  thousands: ","
  million: "{number}M"
  billion: "{number}B"
  trillion: "{number}T"
  percent: "{number}%"
  comma: ", "
  and: "{others} and {last}"
