### What a room tells everyone in it, for a few seconds.

# The phrase comes from words.ftl.
notice-reaction = { $name }: { reaction }
# Nobody's gender is known.
notice = { $kind ->
    [took-over] { $name } took over from { $computer }.
    [stood] { $name } is watching now.
    [freed] { $name } is watching now: the host freed their seat.
    [left] { $name } left the table.
    [removed] { $name } was removed by the host.
    [host] { $name } is the host now.
    [covered] { $name } is away. A computer is covering.
    [back] { $name } is back.
    [timed-out] { $name } ran out of time, so a computer chose.
   *[skipped] { $name } finished the hand: no points were left.
}
