import { useRead } from "../api";
import { Select } from "../ui";

interface SchedulePickerProps {
  label: string;
  hideLabel?: boolean;
  /** "forecast", or an update's id. */
  value: string;
  onChange: (value: string) => void;
}

/** The project's updates and approved changes, newest first. */
export function useHistory() {
  return useRead("list_schedule_updates", { limit: 2000 });
}

/** Chooses the forecast or one of the imported updates. */
export function SchedulePicker(props: SchedulePickerProps) {
  const updates = useHistory().data?.updates ?? [];
  const options = updates.map(({ update, name, baseline }) => ({
    value: update,
    label: baseline && !/baseline/i.test(name) ? `${name} (baseline)` : name,
  }));
  return <Select {...props} options={[{ value: "forecast", label: "Forecast" }, ...options]} />;
}
