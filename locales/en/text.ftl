## Lists

verbatim = { $text }
list-separator = { ", " }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
clause-separator = { "; " }
sentence-separator = { " " }

## Dates

# $month is a number, so that each form can have the case that it needs.
date-long = { date-month } { $day }, { $year }
date-short = { date-month-short } { $day }
date-month-and-year = { date-month } { $year }
date-weekday-initials =
    { $weekday ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }
date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date-month-short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
# It follows "Due" and "Was due".
date-with-weekday = { date-weekday }, { date-month } { $day }
date-weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
