"""The checks of Defense's rules, its maps and its Trials."""
