### Pieces that many messages are built from.

verbatim = { $text }
list-separator = { ", " }
and-more = { $what } (and { $count } more)
