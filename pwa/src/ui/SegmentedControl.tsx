import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { usePendingValue, type ChangeHandler } from "./pendingValue";

interface Props<T> {
  label: string;
  options: readonly { value: T; label: string; icon?: IconName }[];
  value: T;
  onChange: ChangeHandler<T>;
}

/** A radio group styled as adjacent buttons. */
export function SegmentedControl<T extends string>({ label, options, value, onChange }: Props<T>) {
  const name = useId();
  const [selected, select] = usePendingValue(value, onChange);
  return (
    <fieldset class="segmented-control" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === selected} onChange={() => select(option.value)} />
          {option.icon && <Icon name={option.icon} size={20} />}
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
