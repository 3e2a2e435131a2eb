"""How many paths there are on a full 4x4 grid."""

# By number of cells, from 1. A unit test counts them again.
PATHS_ON_4X4 = (
    *(16, 84, 408, 1_764, 6_712, 22_672, 68_272, 183_472),
    *(436_984, 905_776, 1_594_648, 2_310_264, 2_644_520, 2_250_192, 1_260_672, 343_184),
)
