import { SegmentedControl } from "../../ui/SegmentedControl";
import { useDogs } from "../dogs/dog";
import { DogPicker } from "../dogs/DogPicker";
import { selectKind, type WalkSelection } from "../dogs/selection";
import { walkKindOptions } from "./kinds";
import { messages } from "./messages";

interface Props {
  selection: WalkSelection;
  /** Shows each dog's minutes today. */
  showsProgress?: boolean;
  onChange: (selection: WalkSelection) => void;
}

/** Selects the dogs on a walk, and its kind. */
export function WalkKindPicker(props: Props) {
  const dogs = useDogs().data ?? [];
  return (
    <>
      <DogPicker dogs={dogs} {...props} />
      <SegmentedControl
        label={messages.kindLabel}
        options={walkKindOptions}
        value={props.selection.kind}
        onChange={(kind) => props.onChange(selectKind(props.selection, kind, dogs))}
      />
    </>
  );
}
