# How the language names itself, counts and joins. docs/languages.md explains each entry.
language:
  name: Deutsch
  plural: n != 1
  point: ","
  thousands: "."
  million: "{number}\_Mio."
  billion: "{number}\_Mrd."
  trillion: "{number}\_Bio."
  percent: "{number} %"
  comma: ", "
  and: "{others} und {last}"
