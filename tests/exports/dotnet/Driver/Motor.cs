// Plays a run with one profile's motor on a box mover, and gives the feet's path.

static class Motor
{
    const double Touching = 1e-5;

    public static IEnumerable<double[]> Play(Course course, Run run)
    {
        dynamic motor = Activator.CreateInstance(Type.GetType($"{course.Name}.PlatformerMotor, Scripts"));
        var (width, height) = (course.Size[0], course.Size[1]);
        double[] body = { run.Start[0] - width / 2, run.Start[1] - height, width, height };
        var (floor, ceiling, wall) = (false, false, 0);
        foreach (var input in run.Inputs)
        {
            var (side, up) = ((double, double))motor.Step(1 / course.Rate, input.Axis, input.Jump, floor, ceiling, wall);
            ceiling = Sweep(course, body, 1, -1, Math.Max(up, 0) * course.Unit);
            wall = side != 0 && Sweep(course, body, 0, Math.Sign(side), Math.Abs(side) * course.Unit) ? Math.Sign(side) : 0;
            floor = Sweep(course, body, 1, 1, Math.Max(-up, 0) * course.Unit);
            yield return new[] { body[0] + width / 2, body[1] + height };
        }
    }

    // Moves a box along x (0) or y (1) as far as it can, and tells whether it then touches something.
    static bool Sweep(Course course, double[] body, int axis, int sign, double distance)
    {
        int other = 1 - axis;
        double free = course.Boxes
            .Where(box => box[other] < body[other] + body[other + 2] - Touching && box[other] + box[other + 2] > body[other] + Touching)
            .Select(box => sign > 0 ? box[axis] - body[axis] - body[axis + 2] : body[axis] - box[axis] - box[axis + 2])
            .Where(gap => gap > -Touching)
            .Append(double.PositiveInfinity)
            .Min();
        body[axis] += sign * Math.Min(distance, free);
        return free < distance + Touching;
    }
}

record Course(string Name, double Rate, double Unit, double[] Size, double[][] Boxes, Run[] Runs);

record Run(double[] Start, Input[] Inputs);

record Input(double Axis, bool Jump);
