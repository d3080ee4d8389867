// Answers each line of JSON with another. With `motor`, a line is a whole course. With `component`, it is one step.

using System.Text.Json;

var options = new JsonSerializerOptions(JsonSerializerDefaults.Web);
var host = new Host();
while (Console.ReadLine() is string line)
{
    if (args[0] == "motor")
    {
        var course = JsonSerializer.Deserialize<Course>(line, options);
        Console.WriteLine(JsonSerializer.Serialize(course.Runs.Select(run => Motor.Play(course, run))));
    }
    else
    {
        Console.WriteLine(JsonSerializer.Serialize(host.Step(JsonSerializer.Deserialize<Tick>(line, options)), options));
    }
}
