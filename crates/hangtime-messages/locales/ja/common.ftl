### Pieces that many messages are built from.

verbatim = { $text }
list-separator = 、
and-more = { $what }（ほか { $count } 件）
about = { $subject }: { $what }
because = { $what }。{ $why }
and-then = { $first }。{ $second }
either = { $first } または { $second }
ticks = { $count } ティック
seconds = { $number } 秒
part-ticks = { $number } ティック
time-and-ticks = { $time }（{ $ticks }）
