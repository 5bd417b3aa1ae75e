import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { prefs, savePrefs } from "../../data/prefs";
import type { Prefs } from "../../data/types";
import { Caption } from "../../ui/lists";
import { usePendingValue, type ChangeHandler } from "../../ui/pendingValue";
import { Section } from "../../ui/primitives";
import { showToast } from "../../ui/toast";
import { messages } from "./messages";

export interface LabelProps {
  label: string;
  hint?: string;
}

type PrefName = keyof typeof messages.prefs;

/** `name` selects a preference of type `T`, with its label and default `hint`. */
interface PrefProps<T> {
  name: { [Name in PrefName]: Prefs[Name] extends T ? Name : never }[PrefName];
  hint?: string;
}

const bindPref = <Name extends PrefName>(name: Name) =>
  [prefs.value?.[name], (value: Prefs[Name]) => savePrefs({ [name]: value })] as const;

export function SettingsGroup({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Section title={title}>
      <div class="list">{children}</div>
    </Section>
  );
}

export function SettingRow({ label, hint, children }: LabelProps & { children: ComponentChildren }) {
  return (
    <label class="row setting">
      <Caption title={label}>{hint}</Caption>
      {children}
    </label>
  );
}

export function Switch({ checked = false, onChange }: { checked?: boolean; onChange: ChangeHandler<boolean> }) {
  const [isOn, setOn] = usePendingValue(checked, onChange);
  return <input class="switch" type="checkbox" role="switch" checked={isOn} onChange={() => setOn(!isOn)} />;
}

export function BooleanPref({ name, ...labelProps }: PrefProps<boolean>) {
  const [checked, saveValue] = bindPref(name);
  return (
    <SettingRow {...messages.prefs[name]} {...labelProps}>
      <Switch checked={checked} onChange={saveValue} />
    </SettingRow>
  );
}

type Options<T> = readonly (readonly [value: T, label: string])[];

interface SelectRowProps<T> extends LabelProps {
  options: Options<T>;
  value?: T;
  onChange: ChangeHandler<T>;
}

export function SelectRow<T>({ options, value, onChange, ...labelProps }: SelectRowProps<T>) {
  const [selectedIndex, selectIndex] = usePendingValue(
    options.findIndex(([option]) => option === value),
    (index) => options[index] && onChange(options[index][0]),
  );
  return (
    <SettingRow {...labelProps}>
      <select
        class="input"
        value={String(options[selectedIndex]?.[0])}
        onChange={(event) => selectIndex(event.currentTarget.selectedIndex)}
      >
        {options.map(([option, label]) => (
          <option key={option} value={String(option)}>
            {label}
          </option>
        ))}
      </select>
    </SettingRow>
  );
}

export function SelectPref<Name extends PrefName>({ name, options }: { name: Name; options: Options<Prefs[Name]> }) {
  const [value, saveValue] = bindPref(name);
  const labelProps: LabelProps = messages.prefs[name];
  return <SelectRow {...labelProps} options={options} value={value} onChange={saveValue} />;
}

type InputAttributes = { type: "url" } | { type: "number"; min: 0; step: number; inputMode: "decimal" };

/** Calls `onSave` on the change event. The draft is local state, so that a refetch cannot overwrite it. */
function DraftInput({
  value,
  onSave,
  ...attributes
}: InputAttributes & { value?: string; onSave: ChangeHandler<string> }) {
  const [savedText, saveText] = usePendingValue(value ?? "", onSave);
  const [draft, setDraft] = useState<string>();
  const commitValue = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.checkValidity()) saveText(input.value);
    else showToast(input.validationMessage);
    setDraft(undefined);
  };
  return (
    <input
      class="input"
      {...attributes}
      required
      value={draft ?? savedText}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={commitValue}
    />
  );
}

type NumberFormat = { scale?: number; step?: number };

/** Displays the preference divided by `scale`, with at most one decimal. */
export function NumberPref({ name, scale = 1, step = 1, ...labelProps }: PrefProps<number> & NumberFormat) {
  const [value = 0, saveValue] = bindPref(name);
  const text = String(Number((value / scale).toFixed(1)));
  const saveText = (newText: string) => saveValue(Number(newText) * scale);
  return (
    <SettingRow {...messages.prefs[name]} {...labelProps}>
      <DraftInput type="number" min={0} step={step} inputMode="decimal" value={text} onSave={saveText} />
    </SettingRow>
  );
}

export function UrlPref({ name }: PrefProps<string>) {
  const [value, saveValue] = bindPref(name);
  return (
    <SettingRow {...messages.prefs[name]}>
      <DraftInput type="url" value={value} onSave={saveValue} />
    </SettingRow>
  );
}
