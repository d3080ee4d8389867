### Keys, titles and tooltips of pictures.

mark-solid = solid
mark-surface = special surface
mark-spring = spring
mark-one-way = one-way
mark-ladder = ladder
mark-hazard = hazard
mark-platform = moving platform
mark-not-simulated = not simulated
mark-start = start
mark-start-at = start at { $x }, { $y }
mark-buried-start = start, where the body does not fit
mark-goal = goal
mark-pickup = pickup
mark-forbidden = forbidden
mark-route = route
mark-jump-window = jump, and its window in ticks
mark-tight-jump = tight jump
mark-jump-under-least = jump under the least window
mark-any-tick = any
mark-falls-short = jump that falls short
mark-out-of-reach = out of reach
mark-forbidden-reached = forbidden, and reached
mark-soft-lock = soft-lock
mark-possible-soft-lock = possible soft-lock
mark-deadly-start = deadly start
mark-path = path of the feet
mark-jump = jump
mark-landing = landing
mark-landing-with-run-up = landing with a run-up
mark-take-off = take-off
mark-play-from = play it with --start { $start }
mark-event = { $what } on tick { $tick } at { $x }, { $y }
mark-end = the end
mark-died = died
mark-throw = the throw
mark-first-hit = first hit

## Charts

chart-time = time (s)
chart-distance = distance ({ $unit })
chart-height = height ({ $unit })
chart-jump = The jump, and what each update order makes of it
chart-jump-in = The jump in { $engine }
chart-ideal = ideal curve: { $height } { $unit }, { $airtime } s
chart-stepped = { $name }, stepped: { $height } { $unit }, { $ticks }
chart-speed = speed { $speed } { $unit }/s
chart-gravity = gravity { $gravity } { $unit }/s²
chart-falling = ×{ $times } when falling
chart-linear-drag = linear drag { $drag }/s
chart-quadratic-drag = quadratic drag { $drag }/{ $unit }
chart-fall-cap = fall cap { $speed }
chart-engine = { $engine } at { $rate } Hz
chart-throw = A throw at { $speed }
chart-aim = { $hits ->
        [true] Hitting the target
       *[false] Out of range
    }
chart-shot = { $angle }°, { $time } s
chart-shot-range = { $shot }, { $range } { $unit }
chart-launch = { $speed } at { $shot }
chart-farthest = farthest: { $shot }
chart-target = the target
chart-target-path = the target's path
