"""The steps by which `board.make_board` draws a map: trunks, then branches, then expansions."""
