## Pictures that are refused

photo-too-many-bytes = A picture may have { $megabytes } MB at most. Crop it to the grid, or save it as a smaller JPEG.
photo-too-many-pixels =
    { $encoding ->
       *[plainjpeg] A JPEG may have { $limit } megapixels at most.
        [progressivejpeg] A progressive JPEG may have { $limit } megapixels at most.
        [layeredjpeg] A JPEG with separate colors may have { $limit } megapixels at most.
        [png] A PNG may have { $limit } megapixels at most.
        [webp] A WebP may have { $limit } megapixels at most.
    } Crop it to the grid, or shrink it.
photo-lossless-webp = A lossless WebP may have { $kilobytes } kB at most. Save it as a JPEG or a PNG.
photo-too-small = This picture is too small to read. It needs at least { $pixels } pixels on each side.
photo-is-pdf = This is a PDF, which cannot be read. Take a screenshot of the puzzle, and use that.
photo-other-format =
    This picture is in the { $format } format, which cannot be read. Save it as a JPEG, or take a screenshot of it.
photo-no-picture = This file is not a JPEG, PNG or WebP picture.
photo-damaged = This picture is damaged or cut off. Save it again, or take a new one.
photo-rare-encoding = This picture is stored in a rare way that cannot be read. Take a screenshot of it, and use that.
photo-no-grid =
    No classic 9×9 grid was found in this picture. Lay the page flat in even light, hold the camera straight above it,
    and let the whole grid fill most of the picture.
photo-no-digits =
    This picture has a grid, but too few printed digits could be read in it. If it is a classic Sudoku, take a sharper
    picture from closer up.
photo-is-killer =
    This looks like a killer Sudoku. Only a classic 9×9 can be read from a picture, so enter its cages in the editor,
    under “{ editor-rules }”.
photo-is-jigsaw =
    This looks like a jigsaw Sudoku. Only a classic 9×9 can be read from a picture, so enter its regions in the editor,
    under “{ editor-rules }”.
photo-other-size =
    This grid has { $side }×{ $side } cells. Only a classic 9×9 can be read from a picture. A 4×4 or a 6×6 can be typed
    into the editor: choose its size under “{ editor-rules }”.
photo-cut-off = The picture did not arrive whole.
# "photo" is the field's name, and stays as it is.
photo-no-field = The form has no field called photo.
photo-none-came = No picture came. Choose a photo or a screenshot first.

## The photo beside the board

photo-panel-label = Your photo
photo-picture-alt = The grid in your photo, straightened
photo-confirm = That's right
photo-next-doubt = Next doubt
photo-add-digits = Add my digits

## The form without scripts

photo-form-title = From a photo
photo-form-field = A photo or a screenshot of a printed 9×9 puzzle
photo-form-submit = Read it
photo-form-limits = JPEG, PNG or WebP, up to { $megabytes } MB. It is not kept.
