## The grid editor

editing-clear-own = Clear my digits
editing-cage-none = Drag over a cage's cells, or pick them by tapping or with Space. Then type its sum.
editing-cage-open =
    { $count ->
        [one] This cage has { $count } cell so far. Pick the others, then type its sum.
       *[other] This cage has { $count } cells so far. Pick the others, then type its sum.
    }
editing-cage-summed =
    { $count ->
        [one] This cage has { $count } cell and a sum of { $sum }. Type to change the sum, or start the next cage.
       *[other] This cage has { $count } cells and a sum of { $sum }. Type to change the sum, or start the next cage.
    }
editing-make-own = { $cell } is mine
editing-make-printed = { $cell } is printed

## Checking what was read from a photo

reading-cancel = Cancel
reading-busy = Reading the picture…
reading-more = { $left } more to check against the photo.
reading-unsound = This is not a sound puzzle yet. Compare it with the photo.
reading-own = Type the digits that you wrote in, then get a hint.
reading-rest = Glance over the rest before you go on.
reading-too-large = A picture may have { $megabytes } MB at most.
reading-cell =
    { $digit ->
        [0] { $cell } was read as blank.
       *[other] { $cell } was read as { $digit }.
    }
reading-own-cell = { $cell } was read as your { $digit }.
photo-reading-sure = Every cell was clear. Glance over them before you go on.
photo-reading-unsound = This reading is not a sound puzzle. Compare it with the photo, row by row.
photo-reading-doubtful =
    { $count ->
        [one] One cell was hard to read. Check it against the photo.
       *[other] { $count } cells were hard to read. Check them against the photo.
    }
photo-reading-own =
    { $count ->
        [one] One digit was taken for yours.
       *[other] { $count } digits were taken for yours.
    }
