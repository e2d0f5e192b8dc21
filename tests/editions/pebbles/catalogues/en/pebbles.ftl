pebbles-title = Pebbles
pebbles-footer = 1 to 3 take
pebbles-heap = { $left } in the heap.
pebbles-taken = { $name } takes { $count }.
pebbles-prompt = { $left ->
        [0] { $name } wins.
       *[other] { $left } left, { $name }.
    }
pebbles-help = Take 1, 2 or 3.
pebbles-undone = Put back { $count }.
pebbles-refused-count = Take 1 to { $most }.
