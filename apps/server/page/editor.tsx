import { useLayoutEffect, useState } from "preact/hooks";
import {
  cellAt,
  fieldName,
  hasFields,
  keyOf,
  type Slot,
  shown,
  slotBeside,
  slotsOf,
  uncheckedGroups,
} from "../src/review/form/slots.ts";
import { fullTitle } from "../src/review/form/titles.ts";
import type { Place } from "../src/review/views.ts";
import { Dialog } from "./dialog.tsx";
import type { Draft } from "./draft.ts";
import { NewFieldDialog } from "./field-dialog.tsx";
import { handleKey, type Keys, useKeys } from "./keys.ts";
import { type PanelActions, PanelBar } from "./panel-bar.tsx";
import { addRowId, type RowActions } from "./records-table.tsx";
import type { Gesture } from "./sheet.tsx";
import { useConfirm } from "./use-confirm.ts";
import type { Desk } from "./use-desk.ts";
import { usePicker } from "./use-picker.ts";
import { ValueDetails } from "./value-details.tsx";
import { type Form, inputId } from "./value-input.tsx";
import { ValuesForm } from "./values-form.tsx";
import { Viewer } from "./viewer.tsx";

const CONFIRM = "confirm";

interface Props extends PanelActions {
  desk: Desk;
  draft: Draft;
  onConfirmed(): Promise<void>;
}

export function Editor({ onConfirmed, ...props }: Props) {
  const { desk, draft } = props;
  const { run } = desk;
  const [activeKey, setActiveKey] = useState<string>();
  const [wanted, setWanted] = useState<{ id: string }>();
  const [isAddingField, setAddingField] = useState(false);
  const [isAddingWords, setAddingWords] = useState(false);
  /** The last click on a box: the value that had the focus, the one that it led to, and the word. */
  const [jump, setJump] = useState<{ from: Slot; to: string; places: Place[] }>();
  const { view } = draft;
  const type = desk.types.find(({ name }) => name === view.type);
  const slots = (): Slot[] => slotsOf(draft.view.schema, draft.values);
  const doubts = (some: Slot[]): Slot[] => some.filter((slot) => draft.isInDoubt(slot));
  const active = slots().find((slot) => keyOf(slot) === activeKey);
  const wordsAt = (slot?: Slot): Place[] => (slot && cellAt(draft.values, slot)?.words) ?? [];

  /** Without a slot, the focus goes to a table that is unchecked, or to the button that confirms. */
  function focus(slot?: Slot): void {
    const [table] = uncheckedGroups(draft.view.schema, draft.values);
    const id = slot ? inputId(slot) : table === undefined ? CONFIRM : addRowId(table);
    // A slot that is new gets it once it is drawn.
    document.getElementById(id)?.focus();
    setWanted({ id });
    // On a phone the form may still be hidden, and can't take the focus.
    if (slot) setActiveKey(keyOf(slot));
  }
  /** Changes the active value, and selects it unless the person has moved on, so that typing replaces it. */
  function edit(work: Promise<void>): void {
    if (active) focus(active);
    run(work.then(() => setWanted({ id: document.activeElement?.id ?? "" })));
  }
  useLayoutEffect(() => {
    const element = wanted && document.getElementById(wanted.id);
    element?.focus();
    if (element instanceof HTMLInputElement && !draft.isTyping) element.select();
  }, [wanted]);
  useLayoutEffect(() => focus(doubts(slots())[0] ?? slots()[0]), [draft]);

  const point = (places: Place[], toggle: boolean): void => active && edit(draft.point(active, places, toggle));
  const picker = usePicker(view.pages, point);
  const beginPicking = (): void => {
    const before = slots().slice(0, slots().findIndex((slot) => keyOf(slot) === activeKey) + 1);
    picker.begin(before.map(wordsAt).findLast((words) => words.length > 0)?.[0]);
    focus(active);
  };
  /** A plain click on another value's box goes to that value, and changes nothing. */
  function onPoint(places: Place[], { altKey, shiftKey, isDrag }: Gesture): void {
    picker.end();
    const isThere = (slot?: Slot): boolean => wordsAt(slot).some((word) => String(word) === String(places[0]));
    const toggle = shiftKey || isAddingWords;
    const owner = isThere(active) ? active : slots().find(isThere);
    if (active && (!owner || altKey || toggle || isDrag)) point(places, toggle);
    else if (owner) {
      if (active && owner !== active) setJump({ from: active, to: keyOf(owner), places });
      focus(owner);
    }
  }
  function takeJumped({ from, places }: NonNullable<typeof jump>): void {
    setJump(undefined);
    focus(from);
    run(draft.point(from, places, false));
  }

  /** The focus moves before the server answers, or a fast typist's next keys would join this value. */
  async function goOn(slot: Slot): Promise<void> {
    const all = slots();
    focus(doubts(all.slice(all.findIndex((other) => keyOf(other) === keyOf(slot)) + 1))[0]);
    await draft.check(slot);
    if (draft.stateOf(slot) === "invalid" && !draft.isTyping) focus(slot);
  }
  const { questions, confirm, confirmAnyway, goBack } = useConfirm(draft, focus, onConfirmed);

  const columnsOf = (group: string): string[] => shown(view.schema.groups?.[group].fields ?? {});
  /** Until the rows have moved, keys would join the value that had the focus, or that of the row in its place. */
  const leave = (): void => (document.activeElement as HTMLElement | null)?.blur();
  const actions: RowActions = {
    addRow(group, row) {
      const blank = Object.fromEntries(columnsOf(group).map((name) => [name, null]));
      leave();
      const added = draft.addRecord(group, row, blank);
      run(added.then(() => focus({ name: columnsOf(group)[0], group, row })));
    },
    removeRow(group, row) {
      leave();
      const removed = draft.editRecords(group, (records) => records.toSpliced(row, 1));
      const isNear = (slot: Slot): boolean => slot.group === group && slot.row === Math.max(0, row - 1);
      run(removed.then(() => focus(slots().find(isNear) ?? slots()[0])));
    },
    setRecords: (group, records) =>
      run(draft.editRecords(group, () => records).then(() => records.length === 0 && focus())),
    setAside: (group) => run(draft.setAside(group)),
  };

  /** An input that is empty already hears of no change, and would stay unchecked. */
  function empty(slot: Slot): false {
    if (cellAt(draft.values, slot) === undefined && draft.typedAt(slot) === undefined) draft.type(slot, "");
    return false;
  }
  function keysAt(slot: Slot): Keys {
    const { group, row = 0 } = slot;
    return {
      Enter: () => run(goOn(slot)),
      ArrowDown: () => focus(slotBeside(slots(), slot, 1) ?? slot),
      ArrowUp: () => focus(slotBeside(slots(), slot, -1) ?? slot),
      Escape: () => edit(Promise.resolve(draft.type(slot))),
      Delete: () => empty(slot),
      Backspace: () => empty(slot),
      F2: beginPicking,
      F4: () => edit(draft.choose(slot, 0)),
      F8: () => edit(draft.set(slot, undefined)),
      "Alt+Enter": group === undefined ? undefined : () => actions.addRow(group, row + 1),
      "Alt+Delete": group === undefined ? undefined : () => actions.removeRow(group, row),
    };
  }
  useKeys({
    "Ctrl+Enter": () => run(confirm()),
    "Ctrl+z": () => !draft.isTyping && edit(draft.undo()),
    F9: () => setAddingField(true),
  });
  const form: Form = {
    draft,
    active,
    onFocus(slot) {
      if (keyOf(slot) !== activeKey) {
        picker.end();
        setAddingWords(false);
      }
      setActiveKey(keyOf(slot));
    },
    onBlur: () => draft.isChanged && run(draft.flush()),
    onKeyDown: (event) => active && handleKey(event, { ...keysAt(active), ...picker.keys }),
  };

  const marks = slots().map((slot) => ({
    places: wordsAt(slot),
    look: `${draft.stateOf(slot)}${keyOf(slot) === activeKey ? " active" : ""}`,
  }));
  const offer: [string, () => void] | undefined =
    jump && jump.to === activeKey ? [`Use it for ${fullTitle(view, jump.from)}`, () => takeJumped(jump)] : undefined;
  return (
    <>
      <Viewer
        view={view}
        marks={[...marks, { places: picker.places, look: "cursor" }]}
        focus={`${activeKey} ${wordsAt(active)[0]} ${picker.places}`}
        onPoint={onPoint}
      />
      <section class="panel" aria-label="Values">
        <PanelBar {...props} />
        <div class="values">
          {!hasFields(view.schema) && <p class="empty">This type has no fields yet, so there is nothing to confirm.</p>}
          {view.party && (
            <p class="faint">
              In the list of parties: <bdi>{view.party.name}</bdi> {view.party.id && <bdi>({view.party.id})</bdi>}
            </p>
          )}
          <ValuesForm form={form} actions={actions} />
          <button type="button" class="quiet" title="F9" onClick={() => setAddingField(true)}>
            + New field
          </button>
        </div>
        <div class="banners" aria-live="polite">
          {draft.banners.map(({ message, level }) => (
            <p class={`banner ${level}`} key={message}>
              {message}
            </p>
          ))}
        </div>
        {active && (
          <ValueDetails
            {...{ draft, offer, actions, edit }}
            slot={active}
            isPicking={picker.places.length > 0}
            isAdding={isAddingWords}
            onPick={beginPicking}
            onAdding={setAddingWords}
          />
        )}
        <div class="bar last">
          <output class="faint" aria-label="Left to check">
            {draft.doubts > 0 ? `${draft.doubts} to check` : "All checked"}
          </output>
          <span class="grow">
            <button type="button" class="quiet" title="What the colours mean" onClick={() => props.onDialog("help")}>
              Colours
            </button>
          </span>
          <button
            type="button"
            data-repeats
            title="Ctrl Z"
            disabled={!draft.isChanged}
            onClick={() => edit(draft.undo())}
          >
            Undo
          </button>
          <button
            type="button"
            id={CONFIRM}
            class="primary"
            disabled={!hasFields(view.schema)}
            onClick={() => run(confirm())}
            onKeyDown={(event) => handleKey(event, { Enter: () => run(confirm()) })}
          >
            Confirm <kbd class="wide-only">Ctrl ↵</kbd>
          </button>
        </div>
      </section>
      {questions.length > 0 && (
        <Dialog
          title="Confirm it as it is?"
          onClose={goBack}
          submit={["Confirm anyway", async () => run(confirmAnyway())]}
          cancel="Go back"
        >
          {questions.map((question) => (
            <p key={question}>{question}</p>
          ))}
        </Dialog>
      )}
      {isAddingField && type && (
        <NewFieldDialog
          {...{ desk, type }}
          onClose={() => setAddingField(false)}
          onAdded={(field) => focus(slots().find((slot) => field && fieldName(slot) === fieldName(field)) ?? active)}
        />
      )}
    </>
  );
}
