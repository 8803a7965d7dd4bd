## Every step that a position allows

study-looking = Looking…
study-retry = Try again
study-count =
    { $count ->
        [0] No technique applies here.
        [one] One technique applies to the board as it is drawn. Each lists its simplest steps, up to 12.
       *[other] { $count } techniques apply to the board as it is drawn. Each lists its simplest steps, up to 12.
    }

## A chain, link by link

walk-end = Conclusion
walk-next = Next link
# These two state a fact, as the cause or the effect of a link.
walk-is = { $cells } is { $digit }
walk-is-not =
    { $count ->
        [one] { $cells } is not { $digit }
       *[other] { $cells } are not { $digit }
    }
walk-link =
    { $strong ->
        [true] Link { $number } of { $total } is strong: if { $cause }, then { $effect }.
       *[false] Link { $number } of { $total } is weak: if { $cause }, then { $effect }.
    }
