interface Props<T> {
  label: string;
  options: readonly T[];
  chosen: T | undefined;
  nameOf: (option: T) => string;
  onChoose: (option: T) => void;
}

/** A row of a few choices, of which one at the most is in force. */
export function Segments<T extends string>({ label, options, chosen, nameOf, onChoose }: Props<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {nameOf(option)}
        </button>
      ))}
    </fieldset>
  );
}
