# Words that rise from the Gate.
float:
  repaired: Gate repaired +{value}
  cleansed: Corruption -{value}
  charge: Charge +{value}
