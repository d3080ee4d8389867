import type { Profile } from "hangtime";
import type { Played } from "hangtime/page";
import { t } from "../text";
import type { KeyName } from "../text/keys.en";
import type { Scale } from "./scale";

interface Props {
  name: string;
  played: Played;
  profile: Profile;
  scale: Scale;
}

/** What a value comes to in play, where that is not what its box says. */
export function InPlay(props: Props) {
  const text = props.name === "jump.min_height" ? aboutTap(props) : aboutBend(props);
  return text ? <p class="in-play">{text}</p> : null;
}

function aboutBend({ name, played, scale }: Props): string | undefined {
  const bent = played.bent[name];
  const labels = bent?.causes.map((cause) => t.value.keys[cause as KeyName][0]) ?? [];
  return bent && t.value.tune.playsAs(measured(bent.value, scale), labels);
}

function aboutTap({ played: { tap }, profile, scale }: Props): string | undefined {
  if (!tap) return undefined;
  const words = t.value.tune;
  const press = (ticks: number) =>
    words.press(ticks, Math.round((ticks * 1000) / profile.tickRate));
  const longest = tap.ticks > 0 ? words.tapLasts(press(tap.ticks)) : words.tapTooLow;
  if (!tap.quick_press) return longest;
  const [ticks, rise] = tap.quick_press;
  return longest + words.quickPress(press(ticks), measured(rise, scale));
}

/** To three digits, since it was measured in whole ticks. */
function measured(value: number, { shown, unit }: Scale): string {
  return `${Number(shown(value).toPrecision(3))} ${unit}`;
}
