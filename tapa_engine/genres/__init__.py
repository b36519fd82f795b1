"""One short file for each rule set. Only this index is loaded until one is asked for."""

NAMES: dict[str, tuple[str, ...]] = {
    "tapa": ("Tapa",),
    "tapa-line": ("Tapa Line",),
    "tapa-nosquares": ("No Squares Tapa", "No Squares"),
    "tapa-equal": ("Equal Tapa",),
    "tapa-bw": ("B&W Tapa", "B&W"),
    "tapa-islands": ("Tapa Islands",),
    "tapa-pata": ("Pata",),
    "tapa-balance": ("Tapa Balance", "Balanced Tapa"),
    "tapa-row": ("Tapa Row", "Tap-A-Row"),
    "tapa-1n": ("Tapa 1-n",),
    "tapa-dissected": ("Dissected Tapa", "Tap-Alike"),
    "tapa-diagonal": ("Diagonal Neighbors Tapa", "Diagonal neighbors"),
    "aqre": ("Aqre", "Agre"),
    "canal": ("Canal View",),
    "fobidoshi": ("Fobidoshi", "Forbidden Four", "Four-Me-Not"),
    "yajikabe": ("Yajikabe",),
    "paintarea": ("Paint Area", "Peintoeira", "Peintoeria"),
    "heyawake": ("Heyawake", "Heyawacky"),
    "heyablock": ("Heyablock",),
    "hitori": ("Hitori",),
    "curving": ("Curving Road", "Kabingurodo"),
    "kurochute": ("Kurochute", "Kuroshuto", "Kuroshute"),
    "usoone": ("Uso-one", "Usowan"),
    "yajikazu": ("Yajisan-Kazusan",),
    "creek": ("Creek",),
    "nurimisaki": ("Nurimisaki",),
}
"""Each id, which is also its module's name, with the genre's name and then its aliases."""

NOT_YET = (
    *("aqre", "canal", "creek", "curving", "fobidoshi", "golemgrad", "guidearrow", "hakoiri"),
    *("hamle", "heyablock", "heyawake", "hitori", "irupu", "island", "kurochute", "kurotto"),
    *("lits", "lits-double", "nuraf", "nurikabe", "nurikabe-line", "nurikabe-pairs", "nurimaze"),
    *("nurimisaki", "oasis", "paintarea", "sashikabe", "stitches", "sukoro", "tasquare"),
    *("usoone", "yajikabe", "yajikazu"),
)
"""The rest of the family. Grid text headed by one of these must not pass for a titled Tapa."""
