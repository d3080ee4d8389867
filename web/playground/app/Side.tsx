import { useLayoutEffect, useRef } from "preact/hooks";
import { CalculatePanel } from "../calculators/CalculatePanel";
import { CheckPanel } from "../check/CheckPanel";
import { ExportPanel } from "../export/ExportPanel";
import { LevelPanel } from "../level/LevelPanel";
import { t } from "../text";
import { TunePanel } from "../tune/TunePanel";
import { Icon } from "../ui/Icon";
import { type App, type Tab, TABS } from "./app";

const PANELS = {
  tune: TunePanel,
  check: CheckPanel,
  level: LevelPanel,
  calculate: CalculatePanel,
  export: ExportPanel,
};

/** The tabs, and the panel of the one that is chosen. */
export function Side({ app }: { app: App }) {
  const chosen = app.tab.value;
  const Panel = PANELS[chosen];
  const panel = useRef<HTMLDivElement>(null);
  const scrolled = useRef<Partial<Record<Tab, number>>>({}).current;
  useLayoutEffect(() => panel.current?.scrollTo(0, scrolled[chosen] ?? 0), [chosen, scrolled]);

  function moveByKey(event: KeyboardEvent) {
    const index = TABS.indexOf(chosen);
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % TABS.length,
      Home: 0,
      End: -1,
    };
    const next = TABS.at(targets[event.key] ?? TABS.length);
    if (!next) return;
    event.preventDefault();
    app.tab.value = next;
    document.getElementById(`tab-${next}`)?.focus();
  }

  return (
    <aside class="side">
      <div class="tabs" role="tablist" onKeyDown={moveByKey}>
        {TABS.map((tab) => (
          <button
            key={tab}
            id={`tab-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === chosen}
            aria-controls="panel"
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => (app.tab.value = tab)}
          >
            <Icon name={tab} />
            {t.value.tabs[tab]}
          </button>
        ))}
      </div>
      <div
        key={chosen}
        ref={panel}
        onScroll={(event) => (scrolled[chosen] = event.currentTarget.scrollTop)}
        class="panel"
        id="panel"
        role="tabpanel"
        aria-labelledby={`tab-${chosen}`}
      >
        <Panel app={app} />
      </div>
    </aside>
  );
}
