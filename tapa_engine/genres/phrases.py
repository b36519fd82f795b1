"""The gallery's headings, and rules that many genres state alike."""

TAPA = "Tapa and its variants"
WALLS = "One connected wall"
WHITES = "Connected white cells"
ISLANDS = "Islands"
SHAPES = "Shapes"
REACH = "What a clue can reach"
TREES = "Trees and mazes"
MORE = "More than shading"

WALL_RULE = "The shaded cells form one wall, joined side to side, and no 2×2 square is all shaded."
SCATTER_RULE = "Shaded cells never share a side, and the white cells stay in one piece."
