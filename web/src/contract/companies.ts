import { useRead } from "../api";

export function useCompanyName(): (id: string | undefined) => string {
  const companies = useRead("get_project", {}).data?.companies;
  return (id) => (id ? (companies?.find((company) => company.id === id)?.name ?? id) : "Our own crews");
}

/** The project's companies, as the choices of a list. */
export function useCompanyChoices() {
  const companies = useRead("get_project", {}).data?.companies ?? [];
  return companies.map(({ id, name }) => ({ value: id, label: name }));
}
