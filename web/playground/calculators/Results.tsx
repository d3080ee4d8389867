import { useRef } from "preact/hooks";
import { t } from "../text";
import { Problem, Warnings } from "../ui/Message";
import type { Result, Table } from "./calculator";
import type { Calculators } from "./calculators";
import { Graph } from "./Graph";

/** Six digits, since these numbers are for copying into an engine. */
const precise = (value: number) =>
  String(Math.abs(value) < 1e-9 ? 0 : Number(value.toPrecision(6)));

/** The chosen calculator's answer. While what is typed has none, the last one stays, dimmed. */
export function Results({ calculators }: { calculators: Calculators }) {
  const { value, problem } = calculators.result.value;
  const chosen = calculators.chosen.value;
  const last = useRef<Partial<Record<string, Result>>>({});
  const result = (last.current[chosen] = value ?? last.current[chosen]);
  return (
    <section
      class={problem ? "results stale" : "results"}
      aria-label={t.value.results.title}
      tabIndex={0}
    >
      <Problem text={problem} />
      {result && (
        <>
          <dl class="answers">
            {result.answers.map(([name, number, unit]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  {precise(number)}
                  {unit === "°" ? unit : <small>{unit}</small>}
                </dd>
              </div>
            ))}
          </dl>
          <Warnings texts={result.warnings} />
          <Graph chart={result.chart} />
          <div class="tables">
            {result.tables.map((table) => (
              <Figures key={table.head.join()} table={table} />
            ))}
          </div>
        </>
      )}
    </section>
  );
}

function Figures({ table }: { table: Table }) {
  const rows = table.rows.filter(([, first]) => typeof first === "number");
  if (rows.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          {table.head.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...values]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {values.map((value, column) => (
              <td key={column}>{typeof value === "number" ? precise(value) : "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
