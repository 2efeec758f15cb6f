columns: 12
# Pieces stand in the lower rows. Enemies fall through the sky's first.
rows: 7
sky_rows: 9
tray: 6
health: 100
