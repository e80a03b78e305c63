import { type Api, useAct } from "../api";
import { ActivityPicker } from "../schedule/ActivityPicker";
import { Checkbox, FormDialog, Select, useFields } from "../ui";
import { className } from "./parts";

/** The element alone, and the wider sets of elements that it stands for. */
function scopesOf(element: Api.ModelElementDetail): Record<string, Api.ModelsSelection> {
  const { guid, model, model_name, storey, system } = element;
  const there = { models: [model], storeys: storey ? [storey] : undefined };
  const where = storey ? ` on ${storey}` : "";
  return {
    "This element": { elements: [guid] },
    ...(system && { [`${system}${where}`]: { ...there, systems: [system] } }),
    [`Every ${className(element.class).toLowerCase()}${where}`]: { ...there, classes: [element.class] },
    [`All of ${model_name}${where}`]: there,
  };
}

export function TieDialog({ element, onClose }: { element: Api.ModelElementDetail; onClose: () => void }) {
  const tie = useAct("tie_elements");
  const scopes = scopesOf(element);
  const fields = useFields({ activity: "", scope: "This element", replace: false });
  const { activity, scope, replace } = fields.values;
  return (
    <FormDialog
      title="Tie to an activity"
      submitLabel="Tie"
      disabled={!activity}
      act={tie}
      onClose={onClose}
      onSubmit={() => tie.run({ activity, selection: scopes[scope], replace })}
    >
      <p>Clashes are ranked by the float of the activities that build their elements.</p>
      <ActivityPicker
        label="Activity"
        single
        value={activity ? [activity] : []}
        onChange={([code = ""]) => fields.set({ activity: code })}
      />
      <Select
        label="It builds"
        options={Object.keys(scopes).map((value) => ({ value, label: value }))}
        {...fields.bind("scope")}
      />
      <Checkbox label="Untie whatever the activity was tied to before" {...fields.bind("replace")} />
    </FormDialog>
  );
}
