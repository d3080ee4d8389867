### Pieces that many messages are built from.

verbatim = { $text }
list-separator = { ", " }
and-more = { $what } (and { $count } more)
about = { $subject }: { $what }
because = { $what }: { $why }
and-then = { $first }; { $second }
either = { $first } or { $second }
ticks = { $count } { $count ->
        [one] tick
       *[other] ticks
    }
seconds = { $number } s
part-ticks = { $number } ticks
time-and-ticks = { $time } ({ $ticks })
