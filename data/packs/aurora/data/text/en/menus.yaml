title:
  motto: Under the northern lights, hold the Gate.
