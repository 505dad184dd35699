import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface PickerProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly current: Item;
  readonly text: (item: Item) => string;
  readonly onPick: (item: Item) => void;
}

/** A labelled list to choose from. */
export function Picker<Item>({ label, items, current, text, onPick }: PickerProps<Item>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={items.indexOf(current)}
        onChange={({ currentTarget }) => {
          onPick(items[Number(currentTarget.value)]!);
        }}
      >
        {items.map((item, k) => (
          <option value={k}>{text(item)}</option>
        ))}
      </select>
    </div>
  );
}

/** A labelled search box. */
export function Search({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput: (text: string) => void;
}): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="search"
        value={value}
        onInput={({ currentTarget }) => {
          onInput(currentTarget.value);
        }}
      />
    </label>
  );
}

/** Whether a text holds what was typed in a search box. */
export function matches(text: string, search: string): boolean {
  return text.toLowerCase().includes(search.trim().toLowerCase());
}
