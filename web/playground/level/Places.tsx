import type { LevelSettings } from "hangtime";
import type { App } from "../app/app";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Message";
import { useRefusal } from "../ui/refusal";
import { TextBox } from "../ui/TextBox";

type Name = "start" | "goal" | "tile_size";

/** What a level's file may leave open: its start, its goal, and a grid's tile size. */
export function Places({ app: { bench, player }, isGrid }: { app: App; isGrid: boolean }) {
  const words = t.value.level;
  const { reason, forget, tryTo } = useRefusal(bench.file.value);
  const settings = bench.settings.value;
  const correct = (changes: LevelSettings) => tryTo(() => bench.correct(changes));

  const box = (name: Name, placeholder: string) => (
    <>
      <label class="label" for={`level-${name}`}>
        {words.settings[name]}
      </label>
      <TextBox
        id={`level-${name}`}
        value={[settings[name] ?? []].flat().join(name === "tile_size" ? "x" : ", ")}
        placeholder={placeholder}
        onCommit={(text) =>
          correct({ [name]: text.normalize("NFKC").replace("、", ",").trim() || undefined })
        }
        onAbandon={forget}
      />
    </>
  );
  const here = () => {
    const feet = player.moment.value?.feet;
    return feet && bench.level.value.convert(feet).map((length) => Math.round(length * 100) / 100);
  };
  const hereButton = (name: Name) => (
    <Button
      title={words.hereHint}
      aria-label={`${words.settings[name]}: ${words.hereHint}`}
      onClick={() => correct({ [name]: here() })}
    >
      {words.here}
    </Button>
  );

  return (
    <>
      <div class="places">
        {box("start", words.asInFile)}
        {hereButton("start")}
        {box("goal", bench.level.value.goals.length > 0 ? words.asInFile : words.goalExample)}
        {hereButton("goal")}
        {isGrid && box("tile_size", "16")}
      </div>
      <Problem text={reason} />
    </>
  );
}
