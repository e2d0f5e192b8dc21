pebbles-title = Cailloux
pebbles-footer = 1 à 3 prendre
pebbles-heap = { $left } dans le tas.
pebbles-taken = { $name } en prend { $count }.
pebbles-prompt = { $left ->
        [0] { $name } gagne.
       *[other] Il en reste { $left }, { $name }.
    }
pebbles-help = Prends-en 1, 2 ou 3.
pebbles-undone = Remets-en { $count }.
pebbles-refused-count = Prends-en de 1 à { $most }.
