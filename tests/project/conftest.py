import lief

# An app freezes the garbage collector, so at exit lief would list all that it owns as leaked.
lief.disable_leak_warning()
